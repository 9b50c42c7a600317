// Endless games, found in constant memory: one remembered position is compared with those that follow (Brent).
import type { Card } from '../cards/card';
import type { Hands } from '../cards/hands';
import { isFixed } from '../rules/rules';
import type { Cycle } from './events';
import { resolveRound } from './round';
import { createTable, handsOf, type Table } from './table';

interface Landmark {
  readonly hands: Hands<number>;
  readonly rounds: number;
  readonly wars: number;
  readonly roundsByDepth: readonly number[];
}

function landmarkOf({ seats, rounds, wars, roundsByDepth }: Table): Landmark {
  return { hands: seats.map(({ hand }) => [...hand]), rounds, wars, roundsByDepth: [...roundsByDepth] };
}

const haveSameRanks = (a: readonly Card[], b: readonly Card[]): boolean =>
  a.length === b.length && a.every((card, i) => card.rank === b[i]!.rank);

const isAtPosition = ({ seats }: Table, hands: Hands<number>): boolean =>
  seats.every((seat, i) => haveSameRanks(seat.hand, hands[i]!));

/** Plays until the game ends or a position comes round again; in that case, returns the earlier visit. */
function playUntilRepeat(table: Table): Landmark | null {
  let landmark = landmarkOf(table);
  for (resolveRound(table); !table.ending; resolveRound(table)) {
    if (isAtPosition(table, landmark.hands)) return landmark;
    if (table.rounds >= 2 * landmark.rounds) landmark = landmarkOf(table);
  }
  return null;
}

/** Plays to the end. If that shows a cycle, its laps are counted without being played, and the answer is true. */
export function playToEnd(table: Table): boolean {
  const earlier = isFixed(table.rules) ? playUntilRepeat(table) : null;
  if (earlier) {
    const period = table.rounds - earlier.rounds;
    const laps = Math.floor((table.rules.maxRounds - 1 - table.rounds) / period);
    table.rounds += laps * period;
    table.wars += laps * (table.wars - earlier.wars);
    table.roundsByDepth.forEach((count, depth) => {
      table.roundsByDepth[depth] = count + laps * (count - (earlier.roundsByDepth[depth] ?? 0));
    });
  }
  while (!table.ending) resolveRound(table);
  return earlier !== null;
}

/** The cycle that a game had been round by the time it met the cap, if any. */
export function findCycle(table: Table): Cycle | null {
  const { maxRounds } = table.rules;
  if (table.ending?.reason !== 'round-cap' || !isFixed(table.rules)) return null;
  const uncapped = (hands: Hands<number>): Table =>
    createTable({ ...table.rules, maxRounds: Infinity }, { hands }, table.chance);

  // If there is such a cycle, the last position lies on it.
  const lap = uncapped(handsOf(table));
  do {
    if (lap.ending || lap.rounds === maxRounds) return null;
    resolveRound(lap);
  } while (!isAtPosition(lap, handsOf(table)));
  const period = lap.rounds;

  // Two replays, a lap apart, first meet where the cycle starts.
  const [behind, ahead] = [uncapped(table.dealt), uncapped(table.dealt)];
  while (ahead.rounds < period) resolveRound(ahead);
  while (!isAtPosition(ahead, handsOf(behind))) {
    if (ahead.rounds === maxRounds) return null;
    resolveRound(behind);
    resolveRound(ahead);
  }
  return { start: behind.rounds, period };
}
