import { isEndless } from '../core/definition/encounter';
import { keyOf, type Side, type Unit } from '../core/state/fighter';
import { dealerOf } from './boards';
import { playBattle, type Batch, type BattleRecord } from './play-battle';

/** Whole-number counts by name, so tallies add up exactly in any order. */
export type Tally = Record<string, number>;

export const adderTo =
  (tally: Tally) =>
  (name: string, count = 1): void =>
    void (tally[name] = (tally[name] ?? 0) + count);

/** The ways in which reports group battles: each gives the group of a unit in a lane. */
export const GROUPINGS = {
  unit: ({ name }: Unit): string => name,
  style: ({ style }: Unit): string => style,
  color: ({ color }: Unit, lane: number): string => `${color} in lane ${lane + 1}`,
};

interface Lineup {
  readonly side: Side;
  readonly units: readonly Unit[];
  games: number;
  wins: number;
}

/** Plays some battles of a batch. Where waves never end, the first counts as the win. */
export function tallyBattles(
  batch: Batch & { readonly firstIndex: number; readonly games: number },
  onBattle?: (record: BattleRecord) => void,
): Tally {
  const tally: Tally = {};
  const add = adderTo(tally);
  // Lineups repeat, so each is sorted into its groups only once.
  const lineups = new Map<number, Lineup>();
  // Battles by a number of theirs, which is named only once.
  const [cleared, moves]: [number[], number[]] = [[], []];
  let firstWaveMoves = 0;
  const deal = dealerOf(batch.encounter);
  for (let index = batch.firstIndex; index < batch.firstIndex + batch.games; index++) {
    const record = playBattle(batch, deal, index);
    const { result, wavesCleared, figures } = record;
    const win = Number(isEndless(batch.encounter) ? wavesCleared > 0 : result === 'won');
    onBattle?.(record);
    cleared[wavesCleared] = (cleared[wavesCleared] ?? 0) + 1;
    moves[figures.playerMoves] = (moves[figures.playerMoves] ?? 0) + 1;
    firstWaveMoves += record.firstWaveMoves;
    add(result);
    if (result === 'won' && figures.playerMoves <= 1) add('firstMoveWins');
    for (const side of ['player', 'computer'] as const) {
      const units = record.lineups[side];
      const key = units.reduce(keyOf, 0);
      const lineup = lineups.get(key) ?? { side, units, games: 0, wins: 0 };
      if (lineup.games++ === 0) lineups.set(key, lineup);
      lineup.wins += win;
    }
  }
  cleared.forEach((games, waves) => add(`cleared ${waves}`, games));
  moves.forEach((games, count) => add(`moves ${count}`, games));
  add('firstWaveMoves', firstWaveMoves);
  for (const { side, units, games, wins } of lineups.values()) {
    for (const [grouping, groupOf] of Object.entries(GROUPINGS)) {
      // A style that is twice in a team still fought only one battle.
      for (const group of new Set(units.map(groupOf))) {
        add(`games ${side} ${grouping} ${group}`, games);
        add(`wins ${side} ${grouping} ${group}`, wins);
      }
    }
  }
  return tally;
}

export function mergeTallies(tallies: readonly Tally[]): Tally {
  const merged: Tally = {};
  const add = adderTo(merged);
  for (const [name, count] of tallies.flatMap((tally) => Object.entries(tally))) add(name, count);
  return merged;
}
