// The pictures that only the Expedition's screens show.
import { foeOf, type Edition, type Foe, type Site } from '@campus/battle';
import { portraitOf } from '../art/pictures';

const URLS = import.meta.glob<string>('../art/{scenes,sites}/*.svg', { eager: true, query: '?url', import: 'default' });

/** `file` is such as `sites/camp`. */
export const pictureOf = (file: string): string | undefined => URLS[`../art/${file}.svg`];

/** Topics that have the scene of another. */
const BORROWED: Readonly<Record<string, string>> = { 'full-pack': 'spoils' };

/** Of an offer's topic, or of a run's end: `victory` or `defeat`. */
export const sceneOf = (name: string): string => pictureOf(`scenes/${BORROWED[name] ?? name}`)!;

export function bossPictureOf({ base }: Edition, { enemies }: Foe): string {
  const { name, style, element } = enemies.find(({ boss }) => boss)!;
  const { color } = base.elements.find((each) => each.name === element)!;
  return portraitOf({ name, style: style!, element, color, role: 'enemy', isBoss: true });
}

export const sitePictureOf = (edition: Edition, { kind, id }: Site): string =>
  kind === 'boss' ? bossPictureOf(edition, foeOf(edition, id)) : pictureOf(`sites/${kind}`)!;
