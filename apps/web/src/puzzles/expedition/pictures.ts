import { type Edition, type Foe, foeOf, type Site } from '@campus/battle';
import { portraitOf } from '../art/portraits';

const PICTURES = import.meta.glob<string>('./art/*/*.svg', { eager: true, query: '?url', import: 'default' });

/** Topics that have the scene of another. */
const BORROWED: Readonly<Record<string, string>> = { 'full-pack': 'spoils' };

/** Of an offer's topic, or of a run's end: `victory` or `defeat`. */
export const sceneOf = (name: string): string => PICTURES[`./art/scenes/${BORROWED[name] ?? name}.svg`]!;

export function bossPictureOf({ base }: Edition, { enemies }: Foe): string {
  const { name, style, element } = enemies.find(({ boss }) => boss)!;
  const { color } = base.elements.find((each) => each.name === element)!;
  return portraitOf({ name, style: style!, element, color, role: 'enemy', isBoss: true });
}

export const sitePictureOf = (edition: Edition, { kind, id }: Site): string =>
  kind === 'boss' ? bossPictureOf(edition, foeOf(edition, id)) : PICTURES[`./art/sites/${kind}.svg`]!;
