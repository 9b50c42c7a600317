import { meanAndDeviation, rate, Z_95, type Histogram, type Rate } from '@campus/statistics';
import type { Unit } from '@campus/unit-factory';
import { CHARACTERS, ENEMIES, FACTORIES } from '../factories';
import type { Side } from '../fighter';
import type { Job, Tally } from './tally';

/** The first waves in which a team had some unit, style or colour, and how often the player won them. */
export interface Group {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly winRate: Rate;
}

interface Groups {
  readonly byUnit: readonly Group[];
  readonly byStyle: readonly Group[];
  /** Every random team has all three colours, so a colour is told apart by its lane. */
  readonly byColor: readonly Group[];
}

export interface Report extends Job {
  readonly format: { readonly name: string; readonly version: number };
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

/** The counts named `name 0`, `name 1`, ... */
export function histogramOf(tally: Tally, name: string): Histogram {
  return Object.entries(tally)
    .filter(([key]) => key.startsWith(`${name} `))
    .map(([key, count]) => [Number(key.split(' ')[1]), count] as const)
    .sort((a, b) => a[0] - b[0]);
}

export function groupOf(tally: Tally, key: string, name: string): Group {
  const [games, wins] = [tally[`${key} games`] ?? 0, tally[`${key} wins`] ?? 0];
  return { name, games, wins, winRate: rate(wins, games) };
}

export function reportOf({ seed, bot, rules, maxMoves }: Job, tally: Tally): Report {
  const histogram = histogramOf(tally, 'cleared');
  const moment = (power: bigint): bigint =>
    histogram.reduce((sum, [waves, count]) => sum + BigInt(waves) ** power * BigInt(count), 0n);
  const games = Number(moment(0n));
  const { mean, sd } = meanAndDeviation(games, moment(1n), moment(2n));
  const margin = (Z_95 * sd) / Math.sqrt(games);
  const wins = games - (tally['cleared 0'] ?? 0);
  return {
    format: { name: 'campus-battle-summary', version: 1 },
    seed,
    bot,
    rules,
    maxMoves,
    games,
    capped: tally.capped ?? 0,
    firstWave: { wins, winRate: rate(wins, games), meanPlayerMoves: tally.firstWaveMoves! / games },
    wavesCleared: { mean, low: Math.max(0, mean - margin), high: mean + margin, max: histogram.at(-1)![0], histogram },
    characters: groupsOf(tally, 'player'),
    enemies: groupsOf(tally, 'computer'),
  };
}

function groupsOf(tally: Tally, side: Side): Groups {
  const group = (key: string, name = key): Group => groupOf(tally, `${side} ${key}`, name);
  const units: readonly Unit[] = side === 'player' ? CHARACTERS : ENEMIES;
  const colors = [...new Set(units.map((unit) => unit.color))];
  return {
    byUnit: units.map(({ name, style, element }) => group(name, `${name} (${style} ${element})`)),
    byStyle: FACTORIES.map(({ style }) => group(style)),
    byColor: colors.flatMap((color) =>
      [0, 1, 2].map((lane) => group(`${color} ${lane}`, `${color} in lane ${lane + 1}`)),
    ),
  };
}
