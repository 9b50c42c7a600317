import { recipeAt, encounterOf, compile, type Expedition, type Site, type Unit } from '@campus/battle';
import { portraitOf } from '../art/portraits';

const PICTURES = import.meta.glob<string>('./art/*/*.svg', { eager: true, query: '?url', import: 'default' });

/** Of an offer's topic, or of a run's end: `victory` or `defeat`. */
export const sceneOf = (name: string): string => PICTURES[`./art/scenes/${name}.svg`]!;

export function bossAt(expedition: Expedition, row: number, { id }: Site): Unit {
  const enemies = compile(encounterOf(recipeAt(expedition, id, row))).waves.flat();
  return enemies.find(({ isBoss }) => isBoss)!;
}

export const sitePictureOf = (expedition: Expedition, row: number, site: Site): string =>
  site.kind === 'boss' ? portraitOf(bossAt(expedition, row, site)) : PICTURES[`./art/sites/${site.kind}.svg`]!;
