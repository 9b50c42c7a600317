import { cardCode, type Card } from '../../card';
import { Pool } from './pool';

/** A pot that was picked up by rank while some of its cards were hidden. Its order comes out as it is played. */
export class SortedPot extends Pool {
  /** A number that rises in the order of picking up. */
  readonly #keyOf: (card: Card) => number;
  /** Where each card may have lain before the sort, which decides among equal ranks. */
  readonly #spans: ReadonlyMap<string, Span>;
  #laidFaceDown: Pool[] = [];

  constructor(unsorted: readonly (Card | Pool)[], keyOf: (card: Card) => number) {
    const spans = spansOf(unsorted);
    super(unsorted);
    this.#spans = spans;
    this.#keyOf = keyOf;
  }

  /** Parts with its next place, unseen. */
  layFaceDown(): Pool {
    const place = new Pool([this]);
    this.#laidFaceDown.push(place);
    return place;
  }

  /** Learns from its next card, once revealed. False if the others cannot be in order around it. */
  sortAround(card: Card): boolean {
    const earlier = this.#laidFaceDown.splice(0);
    return (
      this.narrow((other) => this.#mayPrecede(card, other)) &&
      earlier.every((place) => place.narrow((other) => this.#mayPrecede(other, card)))
    );
  }

  #mayPrecede(a: Card, b: Card): boolean {
    const gap = this.#keyOf(b) - this.#keyOf(a);
    return gap === 0 ? this.#spans.get(cardCode(a))!.first < this.#spans.get(cardCode(b))!.last : gap > 0;
  }
}

interface Span {
  readonly first: number;
  readonly last: number;
}

function spansOf(row: readonly (Card | Pool)[]): Map<string, Span> {
  const spans = new Map<string, Span>();
  for (const source of new Set(row)) {
    const [first, last] = [row.indexOf(source), row.lastIndexOf(source)];
    for (const code of (source instanceof Pool ? source.cards : [source]).map(cardCode)) {
      const span = spans.get(code) ?? { first, last };
      spans.set(code, { first: span.first, last: Math.max(span.last, last) });
    }
  }
  return spans;
}
