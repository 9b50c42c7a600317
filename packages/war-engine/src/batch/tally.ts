import { topRank } from '../deck';
import { END_REASONS } from '../events';
import { addTo, emptyTotals, EXACT_ROUNDS, histogramBin, type Job, type Split, type Totals } from '../summary/totals';
import type { Outcomes } from './outcomes';

const CAPPED = END_REASONS.indexOf('round-cap');

/** Counts outcomes in flat arrays, since this loop runs once for every game. */
export class Tally {
  readonly #totals: Totals;
  readonly #firstIndex: number;
  #games = 0;
  readonly #reasons = new Float64Array(END_REASONS.length);
  readonly #lengths = new Float64Array(EXACT_ROUNDS + 1);
  // Three counts for each value: draws, player 1's wins, player 2's wins.
  readonly #byAces: Float64Array;
  readonly #byStrength: Float64Array;

  constructor(job: Job, firstIndex: number) {
    const { ranks, suits, jokers } = job.rules;
    this.#totals = emptyTotals(job);
    this.#firstIndex = firstIndex;
    this.#byAces = new Float64Array(3 * (suits + 1));
    this.#byStrength = new Float64Array(3 * (ranks * suits + jokers) * (topRank(job.rules) + 1));
  }

  /** Takes the next block of games. */
  add({ winners, reasons, rounds, endless, aces, strengths, roundsByDepth }: Outcomes): void {
    const totals = this.#totals;
    const byAces = this.#byAces;
    const byStrength = this.#byStrength;
    const lengths = this.#lengths;
    const blockStart = this.#firstIndex + this.#games;
    let most = totals.longest?.rounds ?? 0;
    let fewest = totals.shortest?.rounds ?? Infinity;
    for (let row = 0; row < winners.length; row++) {
      const length = rounds[row]!;
      byAces[3 * aces[row]! + winners[row]!]!++;
      byStrength[3 * strengths[row]! + winners[row]!]!++;
      this.#reasons[reasons[row]!]!++;
      if (reasons[row] === CAPPED) {
        totals.endless += endless[row]!;
        continue;
      }
      if (length <= EXACT_ROUNDS) lengths[length]!++;
      else this.#addLength(length, 1);
      if (length > most) totals.longest = { gameIndex: blockStart + row, rounds: (most = length) };
      if (length < fewest) totals.shortest = { gameIndex: blockStart + row, rounds: (fewest = length) };
    }
    roundsByDepth.forEach((count, depth) => {
      if (count > 0) totals.roundsByDepth.set(depth, (totals.roundsByDepth.get(depth) ?? 0n) + BigInt(count));
    });
    this.#games += winners.length;
  }

  /** Ends the count. */
  finish(): Totals {
    const totals = this.#totals;
    totals.ranges.push({ firstIndex: this.#firstIndex, games: this.#games });
    END_REASONS.forEach((reason, i) => (totals.endings[reason] = this.#reasons[i]!));
    const lengths = this.#lengths.subarray(0, (totals.longest?.rounds ?? 0) + 1);
    lengths.forEach((count, length) => count > 0 && this.#addLength(length, count));
    copySplits(this.#byAces, totals.byAces);
    copySplits(this.#byStrength, totals.byStrength);
    return totals;
  }

  #addLength(length: number, count: number): void {
    addTo(this.#totals.histogram, histogramBin(length), count);
    this.#totals.roundsSum += BigInt(length) * BigInt(count);
    this.#totals.roundsSumOfSquares += BigInt(length) ** 2n * BigInt(count);
  }
}

function copySplits(counts: Float64Array, splits: Map<number, Split>): void {
  for (let i = 0; i < counts.length; i += 3) {
    if (counts[i]! + counts[i + 1]! + counts[i + 2]! > 0) {
      splits.set(i / 3, [counts[i + 1]!, counts[i + 2]!, counts[i]!]);
    }
  }
}
