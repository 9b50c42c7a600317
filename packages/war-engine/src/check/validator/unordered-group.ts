// Cards whose places are not known. A group is some places in the hands, in an unknown order: those of a shuffled deck
// or pot. Each such card is a candidate for every group that it may have reached, face down or not.
//
// One way of giving each group as many candidates as it has places is kept at all times. A card can show if that can be
// rearranged to let it (an augmenting path of a bipartite matching), so a card that is needed elsewhere is refused too.
// Nothing of the past is kept: the work for a line depends on the deck, never on the length of the text.
import { cardCode, type Card } from '../../cards/card';

interface Candidate {
  readonly card: Card;
  readonly groups: Set<UnorderedGroup>;
  /** Its group in the arrangement that is kept. Null only while that is being mended. */
  assigned: UnorderedGroup | null;
}

export const isSameCard = (a: Card, b: Card): boolean => a.rank === b.rank && a.suit === b.suit;

export class UnorderedGroup {
  readonly #candidates = new Set<Candidate>();
  #size = 0;

  /** Mixes known cards, and one place of another group for each time that it is named. */
  constructor(sources: readonly (Card | UnorderedGroup)[]) {
    const taken = new Map<UnorderedGroup, number>();
    for (const source of sources) {
      if (source instanceof UnorderedGroup) taken.set(source, (taken.get(source) ?? 0) + 1);
      else this.#admit({ card: source, groups: new Set(), assigned: this });
    }
    for (const [group, places] of taken) {
      let left = places;
      for (const candidate of group.#candidates) {
        this.#admit(candidate);
        if (candidate.assigned === group && left-- > 0) candidate.assigned = this;
      }
      group.#shrink(places);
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
    const shown = copies.find(({ assigned }) => assigned === this) ?? this.#assignHere(copies);
    if (!shown) return false;

    // Nobody can tell which copy it was. The best known goes, and each of the others may be where that one might.
    const gone = copies.reduce((a, b) => (b.groups.size < a.groups.size ? b : a));
    shown.assigned = gone.assigned;
    for (const group of gone.groups) {
      if (group !== this) for (const copy of copies) group.#admit(copy);
      group.#candidates.delete(gone);
    }
    this.#shrink(1);
    return true;
  }

  /** Rules out the cards that fail a test. False if no arrangement is left, after which the groups are of no use. */
  narrow(isAllowed: (card: Card) => boolean): boolean {
    let vacancies = 0;
    for (const candidate of this.#candidates) {
      if (isAllowed(candidate.card)) continue;
      this.#candidates.delete(candidate);
      candidate.groups.delete(this);
      if (candidate.assigned !== this) continue;
      candidate.assigned = null;
      vacancies++;
    }
    while (vacancies > 0 && UnorderedGroup.#fillOne([this])) vacancies--;
    return vacancies === 0;
  }

  #admit(candidate: Candidate): void {
    this.#candidates.add(candidate);
    candidate.groups.add(this);
  }

  #shrink(places: number): void {
    this.#size -= places;
    if (this.#size > 0) return;
    for (const candidate of this.#candidates) candidate.groups.delete(this);
    this.#candidates.clear();
  }

  /** Moves one of these candidates here, if other cards can make up for it. */
  #assignHere(copies: readonly Candidate[]): Candidate | undefined {
    const assignedGroups = copies.map(({ assigned }) => assigned!);
    const filled = UnorderedGroup.#fillOne(assignedGroups, this);
    const copy = filled && copies[assignedGroups.indexOf(filled)];
    if (copy) copy.assigned = this;
    return copy;
  }

  /** Gives one of these groups a further card, by a chain of moves that starts in `donor` or with an unassigned card. */
  static #fillOne(wanting: readonly UnorderedGroup[], donor: UnorderedGroup | null = null): UnorderedGroup | undefined {
    type Move = { readonly candidate: Candidate; readonly to: UnorderedGroup };
    const movesOut = new Map<UnorderedGroup, Move | undefined>(wanting.map((group) => [group, undefined]));
    for (const to of movesOut.keys()) {
      for (const candidate of to.#candidates) {
        const { assigned } = candidate;
        if (assigned === donor) {
          for (let move: Move = { candidate, to }; ;) {
            move.candidate.assigned = move.to;
            const next = movesOut.get(move.to);
            if (!next) return move.to;
            move = next;
          }
        }
        if (assigned && !movesOut.has(assigned)) movesOut.set(assigned, { candidate, to });
      }
    }
    return undefined;
  }
}

/** A pot that was picked up by rank while some of its cards were hidden. Its order comes out as it is played. */
export class SortedPot extends UnorderedGroup {
  /** A number that rises in the order of picking up. */
  readonly #keyOf: (card: Card) => number;
  /** Where each card may have lain before the sort, which decides among equal ranks. */
  readonly #spans: ReadonlyMap<string, Span>;
  #laidFaceDown: UnorderedGroup[] = [];

  constructor(unsorted: readonly (Card | UnorderedGroup)[], keyOf: (card: Card) => number) {
    const spans = spansOf(unsorted);
    super(unsorted);
    this.#spans = spans;
    this.#keyOf = keyOf;
  }

  /** Parts with its next place, unseen. */
  layFaceDown(): UnorderedGroup {
    const place = new UnorderedGroup([this]);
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

function spansOf(row: readonly (Card | UnorderedGroup)[]): Map<string, Span> {
  const spans = new Map<string, Span>();
  for (const source of new Set(row)) {
    const [first, last] = [row.indexOf(source), row.lastIndexOf(source)];
    for (const code of (source instanceof UnorderedGroup ? source.cards : [source]).map(cardCode)) {
      const span = spans.get(code) ?? { first, last };
      spans.set(code, { first: span.first, last: Math.max(span.last, last) });
    }
  }
  return spans;
}
