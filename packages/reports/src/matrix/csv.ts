import { csvText } from '@campus/input';
import { csvOf } from '../csv-table';
import type { Matrix, Rated } from './matrix';

export const MATRIX_HEADER = 'seed,pickup,against,deals,wins,draws,losses,winRate,winRateLow,winRateHigh';

/** A row for each pickup against `all`, and against each other pickup. */
export function matrixCsv({ seed, deals, ranking }: Matrix): string {
  const lines = ranking.flatMap((entry) => {
    const line = (opponent: string, { wins, draws, losses, winRate: { value, low, high } }: Rated): string =>
      [csvText(seed), entry.pickup, opponent, deals, wins, draws, losses, value, low, high].join();
    return [line('all', entry), ...entry.against.map((other) => line(other.pickup, other))];
  });
  return csvOf(MATRIX_HEADER, lines);
}
