// Cards whose places are not known. A pool is some places in the hands, in an unknown order: those of a shuffled deck
// or pot. Each such card is a candidate for every pool that it may have reached, face down or not.
//
// One way of giving each pool as many candidates as it has places is kept at all times. A card can show if that can be
// rearranged to let it (an augmenting path of a bipartite matching), so a card that is needed elsewhere is refused too.
// Nothing of the past is kept: the work for a line depends on the deck, never on the length of the text.
import type { Card } from '../../card';

interface Candidate {
  readonly card: Card;
  readonly pools: Set<Pool>;
  /** Its pool in the arrangement that is kept. Null only while that is being mended. */
  home: Pool | null;
}

export const isSameCard = (a: Card, b: Card): boolean => a.rank === b.rank && a.suit === b.suit;

export class Pool {
  readonly #candidates = new Set<Candidate>();
  #size = 0;

  /** Mixes known cards, and one place of another pool for each time that it is named. */
  constructor(sources: readonly (Card | Pool)[]) {
    const taken = new Map<Pool, number>();
    for (const source of sources) {
      if (source instanceof Pool) taken.set(source, (taken.get(source) ?? 0) + 1);
      else this.#admit({ card: source, pools: new Set(), home: this });
    }
    for (const [pool, places] of taken) {
      let left = places;
      for (const candidate of pool.#candidates) {
        this.#admit(candidate);
        if (candidate.home === pool && left-- > 0) candidate.home = this;
      }
      pool.#shrink(places);
    }
    this.#size = sources.length;
  }

  get size(): number {
    return this.#size;
  }

  /** The cards that may be here. */
  get cards(): Card[] {
    return [...this.#candidates].map(({ card }) => card);
  }

  /** Takes out this card with one place. If it cannot be here, the answer is false and nothing has changed. */
  reveal(card: Card): boolean {
    const copies: Candidate[] = [];
    for (const candidate of this.#candidates) if (isSameCard(candidate.card, card)) copies.push(candidate);
    const shown = copies.find(({ home }) => home === this) ?? this.#bringHome(copies);
    if (!shown) return false;

    // Nobody can tell which copy it was. The best known goes, and each of the others may be where that one might.
    const gone = copies.reduce((a, b) => (b.pools.size < a.pools.size ? b : a));
    shown.home = gone.home;
    for (const pool of gone.pools) {
      if (pool !== this) for (const copy of copies) pool.#admit(copy);
      pool.#candidates.delete(gone);
    }
    this.#shrink(1);
    return true;
  }

  /** Rules out the cards that fail a test. False if no arrangement is left, after which the pools are of no use. */
  narrow(isAllowed: (card: Card) => boolean): boolean {
    let vacancies = 0;
    for (const candidate of this.#candidates) {
      if (isAllowed(candidate.card)) continue;
      this.#candidates.delete(candidate);
      candidate.pools.delete(this);
      if (candidate.home !== this) continue;
      candidate.home = null;
      vacancies++;
    }
    while (vacancies > 0 && Pool.#fillOne([this])) vacancies--;
    return vacancies === 0;
  }

  #admit(candidate: Candidate): void {
    this.#candidates.add(candidate);
    candidate.pools.add(this);
  }

  #shrink(places: number): void {
    this.#size -= places;
    if (this.#size > 0) return;
    for (const candidate of this.#candidates) candidate.pools.delete(this);
    this.#candidates.clear();
  }

  /** Moves one of these candidates here, if other cards can make up for it. */
  #bringHome(copies: readonly Candidate[]): Candidate | undefined {
    const homes = copies.map(({ home }) => home!);
    const filled = Pool.#fillOne(homes, this);
    const copy = filled && copies[homes.indexOf(filled)];
    if (copy) copy.home = this;
    return copy;
  }

  /** Gives one of these pools a further card, by a chain of moves that starts in `donor` or with a homeless card. */
  static #fillOne(wanting: readonly Pool[], donor: Pool | null = null): Pool | undefined {
    type Move = { readonly candidate: Candidate; readonly to: Pool };
    const movesOut = new Map<Pool, Move | undefined>(wanting.map((pool) => [pool, undefined]));
    for (const to of movesOut.keys()) {
      for (const candidate of to.#candidates) {
        const { home } = candidate;
        if (home === donor) {
          for (let move: Move = { candidate, to }; ;) {
            move.candidate.home = move.to;
            const next = movesOut.get(move.to);
            if (!next) return move.to;
            move = next;
          }
        }
        if (home && !movesOut.has(home)) movesOut.set(home, { candidate, to });
      }
    }
    return undefined;
  }
}
