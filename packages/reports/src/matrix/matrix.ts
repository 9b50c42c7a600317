// Every pickup against every other. Two pickups meet twice on each deal, once from each seat.
import { Z_95, type Rate } from '@campus/statistics';
import type { Pickup, Rules } from '@campus/war-engine';

export const MATRIX_FORMAT = { name: 'campus-war-matrix', version: 1 };

/** A pickup's games against one other, or against all. A game gives 2 points for a win and 1 for a draw. */
export interface Meetings {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** The sum over the deals of the square of each deal's points. */
  readonly sumOfSquares: number;
}

export interface Rated extends Meetings {
  readonly pickup: Pickup;
  /** A draw counts as half a win, so the rates of two opponents add up to 1. */
  readonly winRate: Rate;
}

export interface Matrix {
  readonly format: typeof MATRIX_FORMAT;
  readonly seed: string;
  readonly rules: Omit<Rules<number>, 'pickup' | 'pickups'>;
  /** The cards that player 1 held, as text. */
  readonly p1Holds: string | null;
  readonly deals: number;
  /** Each pickup against all the others, best first, and `against` each of them in the same order. */
  readonly ranking: readonly (Rated & { readonly against: readonly Rated[] })[];
}

/**
 * The games of one deal are not independent: a strong hand wins for whichever pickup holds it. So the interval is that of
 * the mean over deals. As in Agresti and Coull's, about two deals won outright and two lost are added first, which keeps
 * it honest where the deals are few or all alike.
 */
export function winRateOver(deals: number, { wins, draws, losses, sumOfSquares }: Meetings): Rate {
  const games = wins + draws + losses;
  const value = (wins + draws / 2) / games;
  const added = Z_95 ** 2 / 2;
  const count = deals + 2 * added;
  const mean = (value * deals + added) / count;
  const meanSquare = (sumOfSquares / ((2 * games) / deals) ** 2 + added) / count;
  const margin = Z_95 * Math.sqrt((meanSquare - mean ** 2) / count);
  return { value, low: Math.max(0, mean - margin), high: Math.min(1, mean + margin) };
}
