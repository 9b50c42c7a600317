import { fileNameOf } from './file-name';
import { standInCharm } from './stand-ins';

const PICTURES = import.meta.glob<string>('./charms/*.svg', { eager: true, query: '?url', import: 'default' });

export const charmPictureOf = (name: string): string =>
  PICTURES[`./charms/${fileNameOf(name)}.svg`] ?? standInCharm(name);
