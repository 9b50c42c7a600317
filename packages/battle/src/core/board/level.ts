import { parseLevel, type Level } from '@campus/match3-engine';
import { letterOf } from '../definition/colors';
import type { PieceName } from '../definition/effect';
import type { Encounter } from '../definition/encounter';
import { PIECES } from './pieces';

/** Those that an encounter's abilities and charms can put on the board. Such an effect has its piece's name. */
export const piecesIn = ({ abilities, charms = [] }: Encounter): PieceName[] =>
  [...abilities, ...charms.flatMap(({ rules }) => rules)]
    .flatMap(({ effects = [] }) => effects.map((effect) => effect.do))
    .filter((name): name is PieceName => name in PIECES);

// Each battle of an expedition is a new encounter, but they have few boards between them.
const MAX_REMEMBERED = 256;
const levels = new Map<string, Level>();

/** The level that an encounter's board is, if anything in it puts pieces there or lures a colour. */
export function levelOf(encounter: Encounter, letters: readonly string[]): Level | null {
  const { board, charms = [] } = encounter;
  const lures = charms.flatMap(({ lure }) => lure ?? []);
  if (lures.length === 0 && piecesIn(encounter).length === 0) return null;
  const weights: Record<string, number> = {};
  for (const { color, percent } of lures) weights[letterOf(color)] = (weights[letterOf(color)] ?? 1) + percent / 100;
  const file = JSON.stringify({
    format: { name: 'campus-level', version: 2 },
    // The battle decides when it ends.
    endless: true,
    colors: letters.join(''),
    gravity: 'up',
    refill: board.refill,
    specials: board.specials,
    slide: true,
    tiles: board.layout.map((row) => row.replaceAll('.', '?')),
    weights,
    // None is drawn, so moss spreads only where an effect says.
    spreadOnlyIfDrawn: ['moss'],
  });
  if (levels.size === MAX_REMEMBERED) levels.clear();
  if (!levels.has(file)) levels.set(file, parseLevel(file));
  return levels.get(file)!;
}
