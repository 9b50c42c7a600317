import { LIMITS } from '../limits';
import type { Dealing } from '../play/dealing';
import { END_REASONS } from '../rules/decisions';
import { addTo, emptyTotals, EXACT_ROUNDS, histogramBin, type Job, type Split, type Totals } from '../summary/totals';
import { CAPPED, strengthsOf, type Outcomes } from './engine';

/** Counts outcomes in flat arrays, since this loop runs once for every game. */
export class Tally {
  readonly #totals: Totals;
  readonly #firstIndex: number;
  #games = 0;
  readonly #reasons = new Float64Array(END_REASONS.length);
  readonly #lengths = new Float64Array(EXACT_ROUNDS + 1);
  /** How many counts there are for each value: those of a `Split`. */
  readonly #width: number;
  readonly #byAces: Float64Array;
  readonly #byStrength: Float64Array;
  readonly #leastStrength: number;

  constructor(job: Job, { cards, holds }: Dealing, firstIndex: number) {
    const held = holds[0]!;
    const strengths = cards.map(strengthsOf(job.rules, cards).strengthOf).sort((a, b) => a - b);
    const strengthFrom = (start: number): number => strengths.slice(start, start + held).reduce((a, b) => a + b, 0);
    this.#totals = emptyTotals(job);
    this.#firstIndex = firstIndex;
    this.#width = holds.length + 1;
    this.#leastStrength = strengthFrom(0);
    this.#byAces = new Float64Array(this.#width * (held + 1));
    this.#byStrength = new Float64Array(this.#width * (strengthFrom(cards.length - held) - this.#leastStrength + 1));
  }

  /** Takes the next block of games. */
  add({ winners, reasons, rounds, endless, aces, strengths, roundsByDepth }: Outcomes): void {
    const totals = this.#totals;
    const byAces = this.#byAces;
    const byStrength = this.#byStrength;
    // Whole numbers, since each game adds to the cell that the last one did, and a double would make it wait.
    const byReason = new Int32Array(END_REASONS.length);
    const lengths = this.#lengths;
    const width = this.#width;
    const leastStrength = this.#leastStrength;
    const blockStart = this.#firstIndex + this.#games;
    let most = totals.longest?.rounds ?? 0;
    let fewest = totals.shortest?.rounds ?? LIMITS.rounds + 1;
    for (let row = 0; row < winners.length; row++) {
      const length = rounds[row]!;
      const winner = winners[row]!;
      const reason = reasons[row]!;
      byAces[Math.imul(width, aces[row]!) + winner]!++;
      byStrength[Math.imul(width, strengths[row]! - leastStrength) + winner]!++;
      byReason[reason]!++;
      if (reason === CAPPED) {
        if (endless[row] && totals.endless++ === 0) totals.firstEndless = blockStart + row;
        continue;
      }
      if (length <= EXACT_ROUNDS) lengths[length]!++;
      else this.#addLength(length, 1);
      if (length > most) totals.longest = { gameIndex: blockStart + row, rounds: (most = length) };
      if (length < fewest) totals.shortest = { gameIndex: blockStart + row, rounds: (fewest = length) };
    }
    byReason.forEach((count, reason) => (this.#reasons[reason]! += count));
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
    copySplits(this.#byAces, this.#width, 0, totals.byAces);
    copySplits(this.#byStrength, this.#width, this.#leastStrength, totals.byStrength);
    return totals;
  }

  #addLength(length: number, count: number): void {
    addTo(this.#totals.histogram, histogramBin(length), count);
    this.#totals.roundsSum += BigInt(length) * BigInt(count);
    this.#totals.roundsSumOfSquares += BigInt(length) ** 2n * BigInt(count);
  }
}

function copySplits(counts: Float64Array, width: number, leastValue: number, splits: Map<number, Split>): void {
  for (let cell = 0; cell < counts.length; cell++) {
    if (counts[cell] === 0) continue;
    const row = Math.floor(cell / width);
    splits.set(leastValue + row, [...counts.subarray(row * width, (row + 1) * width)]);
    cell = (row + 1) * width - 1;
  }
}
