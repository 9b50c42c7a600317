// The counts that a batch keeps, and the reports that are read from them.
import { meanAndDeviation, percentile, rate, Z_95, type Histogram, type Rate } from '@campus/statistics';
import { LANES, type Encounter } from '../core/definition/encounter';
import { compile } from '../core/rules/compile';
import { kindOf, type Side, type Unit } from '../core/state/fighter';

/** Whole-number counts by name, so tallies add up exactly in any order. */
export type Tally = Record<string, number>;

export const adderTo =
  (tally: Tally) =>
  (name: string, count = 1): void =>
    void (tally[name] = (tally[name] ?? 0) + count);

export function mergeTallies(tallies: readonly Tally[]): Tally {
  const merged: Tally = {};
  const add = adderTo(merged);
  for (const [name, count] of tallies.flatMap((tally) => Object.entries(tally))) add(name, count);
  return merged;
}

/** The ways in which reports group battles: each gives the group of a unit in a lane. */
export const GROUPINGS = {
  unit: ({ name }: Unit): string => name,
  style: ({ style }: Unit): string => style,
  color: ({ color }: Unit, lane: number): string => `${color} in lane ${lane + 1}`,
};

export interface Wins {
  readonly games: number;
  readonly wins: number;
  readonly winRate: Rate;
}

/** The battles in which a team had some unit, style or colour, and how often the player won them. */
export type Group = Wins & { readonly name: string };

interface Groups {
  readonly byUnit: readonly Group[];
  readonly byStyle: readonly Group[];
  /** A random team may well have every colour, so a colour is told apart by its lane. */
  readonly byColor: readonly Group[];
}

/** Of an encounter whose waves never end. Its groups are of first waves. */
interface RunsReport {
  readonly games: number;
  /** Runs stopped at `maxMoves`. The waves that they had cleared count. */
  readonly capped: number;
  readonly firstWave: { readonly wins: number; readonly winRate: Rate; readonly meanPlayerMoves: number };
  /** `low` and `high` are the mean's 95% interval. */
  readonly wavesCleared: {
    readonly mean: number;
    readonly low: number;
    readonly high: number;
    readonly max: number;
    readonly histogram: Histogram;
  };
  readonly characters: Groups;
  readonly enemies: Groups;
}

/** Of an encounter that can be won. */
interface WinsReport extends Wins {
  /** Over battles won and lost. */
  readonly medianPlayerMoves: number;
  readonly firstMoveWins: number;
  readonly capped: number;
  readonly byCharacter: readonly Group[];
}

export function runsReportOf(encounter: Encounter, tally: Tally): RunsReport {
  const histogram = histogramOf(tally, 'cleared');
  const moment = (power: bigint): bigint =>
    histogram.reduce((sum, [waves, count]) => sum + BigInt(waves) ** power * BigInt(count), 0n);
  const { games } = winsIn(tally);
  const { mean, sd } = meanAndDeviation(games, moment(1n), moment(2n));
  const margin = (Z_95 * sd) / Math.sqrt(games);
  const wins = games - (tally['cleared 0'] ?? 0);
  const { character, enemy } = compile(encounter).units;
  return {
    games,
    capped: tally.capped ?? 0,
    firstWave: { wins, winRate: rate(wins, games), meanPlayerMoves: tally.firstWaveMoves! / games },
    wavesCleared: { mean, low: Math.max(0, mean - margin), high: mean + margin, max: histogram.at(-1)![0], histogram },
    characters: groupsOf(tally, 'player', [...character.values()]),
    enemies: groupsOf(tally, 'computer', [...enemy.values()]),
  };
}

export function winsReportOf({ characters }: Encounter, tally: Tally): WinsReport {
  return {
    ...winsIn(tally),
    medianPlayerMoves: percentile(histogramOf(tally, 'moves'), 50)!,
    firstMoveWins: tally.firstMoveWins ?? 0,
    capped: tally.capped ?? 0,
    byCharacter: characters.map(({ name }) => groupOf(tally, 'player unit', name)).filter((group) => group.games > 0),
  };
}

const winsOf = (games = 0, wins = 0): Wins => ({ games, wins, winRate: rate(wins, games) });

export const winsIn = ({ won = 0, lost = 0, capped = 0 }: Tally): Wins => winsOf(won + lost + capped, won);

/** The counts named `name 0`, `name 1`, ... */
export function histogramOf(tally: Tally, name: string): Histogram {
  return Object.entries(tally)
    .filter(([key]) => key.startsWith(`${name} `))
    .map(([key, count]) => [Number(key.split(' ')[1]), count] as const)
    .sort((a, b) => a[0] - b[0]);
}

type Grouping = `${Side} ${keyof typeof GROUPINGS}` | 'charm' | 'foe';

export function groupOf(tally: Tally, grouping: Grouping, name: string): Group {
  return { name, ...winsOf(tally[`games ${grouping} ${name}`], tally[`wins ${grouping} ${name}`]) };
}

function groupsOf(tally: Tally, side: Side, units: readonly Unit[]): Groups {
  const styles = new Set(units.map(GROUPINGS.style).filter(Boolean));
  const colors = new Set(
    units.flatMap((unit) => Array.from({ length: LANES }, (_, lane) => GROUPINGS.color(unit, lane))),
  );
  return {
    byUnit: units.map((unit) => ({
      ...groupOf(tally, `${side} unit`, unit.name),
      name: `${unit.name} (${kindOf(unit)})`,
    })),
    byStyle: [...styles].map((style) => groupOf(tally, `${side} style`, style)),
    byColor: [...colors].map((color) => groupOf(tally, `${side} color`, color)),
  };
}
