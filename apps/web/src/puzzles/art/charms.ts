import { emblemOf } from './emblems';
import { fileNameOf } from './file-name';

const PICTURES = import.meta.glob<string>('./charms/*.svg', { eager: true, query: '?url', import: 'default' });

export const charmPictureOf = (name: string): string =>
  PICTURES[`./charms/${fileNameOf(name)}.svg`] ?? emblemOf('charm');
