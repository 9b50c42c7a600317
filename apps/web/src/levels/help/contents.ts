import { definitionsInPlay, type InPlay, type Level } from '@campus/match3-engine';
import type { Match3Piece } from '@campus/match3-view/board';
import { effectsOf } from '../things';

/** One idea, in a few sentences and with a picture. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
  readonly picture: Partial<Pick<Match3Piece, 'name' | 'piece' | 'marker' | 'level'>> & {
    readonly icon?: 'clock' | 'speed';
  };
}

/** What a level really has. Every sentence of the help is made from this, so that none speaks of anything else. */
export interface LevelContents extends InPlay {
  readonly level: Level;
  /** The text of all that it draws, queues or drops, or that its pieces become. */
  readonly signs: string;
  /** Whether anything but the hammer blasts. */
  readonly hasBlasts: boolean;
}

const cache = new WeakMap<Level, LevelContents>();

export function contentsOf(level: Level): LevelContents {
  const known = cache.get(level);
  if (known) return known;
  const inPlay = definitionsInPlay(level);
  const effects = effectsOf(inPlay.pieces);
  const signs = [
    ...level.tiles,
    ...level.queues.map(({ tiles }) => tiles),
    ...[...(level.drops ?? []), ...effects].flatMap((each) => ('piece' in each ? each.piece : [])),
  ].join('');
  const hasBlasts = inPlay.specials.length > 0 || effects.some((effect) => effect.do === 'blast');
  return cache.set(level, { ...inPlay, level, signs, hasBlasts }).get(level)!;
}

/** The name of the piece that a sign such as `?*` or `t(2)` stands for. */
export function nameOfSign({ pieces, specials }: LevelContents, sign: string): string {
  const mark = sign.replace(/[A-Z?\s]|\(.*\)/g, '');
  return [...pieces, ...specials].find((each) => mark && each.mark.includes(mark))?.name ?? 'plain';
}
