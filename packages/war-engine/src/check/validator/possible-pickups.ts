// Where each card may be under each pickup that is still possible, and why a card cannot be a player's next one.
import { listed, plural } from '@campus/input';
import { formatCard, type Card } from '../../cards/card';
import { cut, type Dealing } from '../../play/dealing';
import type { Ranking } from '../../rules/decisions';
import { ORDERS, SORT_SIGNS, type Pickup } from '../../rules/pickups';
import { Fault, theCard } from './fault';
import { isSameCard, SortedPot, UnorderedGroup } from './unordered-group';

/** Follows the cards under several pickups at once, and drops each pickup at the first card that it cannot explain. */
export class PossiblePickups {
  /** The first card that the named pickups could not explain. */
  pickupFault: Fault | null = null;

  readonly #dealing: Dealing;
  readonly #uniform: ReadonlyMap<Pickup, CardTracker>;
  /** A won pile may be shuffled into any order that another pickup gives, so what it cannot explain, none can. */
  readonly #loosest: CardTracker;
  readonly #named: CardTracker;
  readonly #remaining: Set<CardTracker>;

  constructor(dealing: Dealing, ranking: Ranking, named: readonly Pickup[] | null, tried: readonly Pickup[]) {
    const forAll = (pickup: Pickup): CardTracker =>
      new CardTracker(dealing, Array<Pickup>(dealing.holds.length).fill(pickup), ranking);
    this.#dealing = dealing;
    this.#uniform = new Map(tried.map((pickup) => [pickup, forAll(pickup)]));
    this.#loosest = this.#uniform.get('won-pile') ?? forAll('won-pile');
    const alike = named && new Set(named).size === 1 ? this.#uniform.get(named[0]!) : undefined;
    this.#named = named ? (alike ?? new CardTracker(dealing, named, ranking)) : this.#loosest;
    this.#remaining = new Set([this.#named, this.#loosest, ...this.#uniform.values()]);
  }

  /** Those of the pickups tried that explain every card so far. */
  get pickups(): Pickup[] {
    return [...this.#uniform].flatMap(([pickup, tracker]) => (this.#remaining.has(tracker) ? [pickup] : []));
  }

  /** The cards that a player with a won pile would have in hand. */
  inHand(player: number): number {
    return this.#loosest.seats[player - 1]!.hand.length;
  }

  hide(player: number): void {
    for (const tracker of this.#remaining) tracker.hide(player);
  }

  /** Throws once no pickup is left. */
  show(player: number, card: Card, line: number): void {
    for (const tracker of this.#remaining) {
      if (tracker.show(player, card)) continue;
      this.#remaining.delete(tracker);
      if (tracker !== this.#named && tracker !== this.#loosest) continue;
      const why = whyMisplaced(card, player, tracker.seats, this.#dealing);
      const kind = tracker.seats[player - 1]!.pile.at(-1)!.wonAt === null ? 'dealt-card' : 'card';
      const fault = new Fault(kind, line, `player ${player} plays ${theCard(card)}, but ${why}`);
      this.pickupFault ??= fault;
      if (tracker === this.#loosest) throw fault;
    }
  }

  take(player: number, line: number): void {
    for (const tracker of this.#remaining) tracker.take(player, line);
  }
}

/** The place of one card. */
interface Place {
  /** The card, or the group that it is one of. */
  holds: Card | UnorderedGroup;
  /** The line in which it was last won. Null while it lies as dealt. */
  wonAt: number | null;
}

interface TrackedSeat {
  readonly pickup: Pickup;
  readonly hand: Place[];
  readonly discards: Place[];
  pile: Place[];
}

const contents = (places: readonly Place[]): (Card | UnorderedGroup)[] => places.map(({ holds }) => holds);

function mix(places: Place[], group = new UnorderedGroup(contents(places))): Place[] {
  for (const place of places) place.holds = group;
  return places;
}

/** What is known of where the cards are, if the players pick up in these ways. */
class CardTracker {
  readonly seats: readonly TrackedSeat[];
  readonly #ranking: Ranking;

  constructor({ cards, shuffles, holds }: Dealing, pickups: readonly Pickup[], ranking: Ranking) {
    const places = cards.map((card): Place => ({ holds: card, wonAt: null }));
    for (const run of cut(places, shuffles)) mix(run);
    this.seats = cut(places, holds).map((hand, i) => ({ pickup: pickups[i]!, hand, discards: [], pile: [] }));
    this.#ranking = ranking;
  }

  hide(player: number): void {
    const place = this.#lay(player);
    if (place.holds instanceof SortedPot) place.holds = place.holds.layFaceDown();
  }

  /** False if the player's next card cannot be this one. Its place is then the last of the pile, and still unknown. */
  show(player: number, card: Card): boolean {
    const place = this.#lay(player);
    const { holds } = place;
    if (!(holds instanceof UnorderedGroup)) return isSameCard(holds, card);
    if (!holds.reveal(card) || (holds instanceof SortedPot && !holds.sortAround(card))) return false;
    place.holds = card;
    return true;
  }

  take(player: number, line: number): void {
    const { pickup, hand, discards } = this.seats[player - 1]!;
    const pot = this.#orderPot(pickup, player - 1);
    for (const place of pot) place.wonAt = line;
    (pickup === 'won-pile' ? discards : hand).push(...pot);
    for (const seat of this.seats) seat.pile = [];
  }

  #lay(player: number): Place {
    const { hand, discards, pile } = this.seats[player - 1]!;
    if (hand.length === 0) hand.push(...mix(discards.splice(0)));
    const place = hand.shift()!;
    pile.push(place);
    return place;
  }

  #orderPot(pickup: Pickup, winner: number): Place[] {
    const { powerOf } = this.#ranking;
    const piles = this.seats.map(({ pile }) => pile);
    const inOrder = (way: Pickup): Place[] => ORDERS[way](piles, winner, ({ holds }) => powerOf(holds as Card));
    const sign = SORT_SIGNS[pickup];
    if (sign && piles.some((pile) => pile.some(({ holds }) => holds instanceof UnorderedGroup))) {
      const pot = inOrder('winner-first');
      return mix(pot, new SortedPot(contents(pot), (card) => sign * powerOf(card)));
    }
    return pickup === 'shuffled' ? mix(inOrder(pickup)) : inOrder(pickup);
  }
}

const MOST_LISTED = 6;

/** Follows "player 1 plays the 4 of Hearts, but". The seats are those of a tracker that has just refused the card. */
function whyMisplaced(card: Card, player: number, seats: readonly TrackedSeat[], dealing: Dealing): string {
  const copies = dealing.cards.filter((other) => isSameCard(other, card)).length;
  if (copies === 0) return whyUnknown(card, dealing);

  const seat = seats[player - 1]!;
  const { holds, wonAt } = seat.pile.at(-1)!;
  if (!(holds instanceof UnorderedGroup)) {
    const why = wonAt
      ? `the pot won in line ${wonAt} went under the hand ${seat.pickup}`
      : 'that is the next card of the deal';
    return `${theCard(holds)} should come here: ${why}.`;
  }
  if (holds instanceof SortedPot) {
    return `that is not the next card of the pot won in line ${wonAt}, which went under the hand ${seat.pickup}.`;
  }
  const where = copies === 1 ? whereItIs(card, player, seats) : null;
  const why =
    where ??
    (copies === 1
      ? 'it cannot lie there, given the cards that have shown'
      : `none of its ${copies} copies can be there`);
  return `${why}. ${whatShouldCome(card, holds, wonAt, seat)}`;
}

function whyUnknown(card: Card, { cards, shuffles }: Dealing): string {
  const lack = `the ${shuffles.length > 0 ? 'deck' : 'deal'} has no such card`;
  const alike = cards.find(({ rank }) => rank === card.rank);
  if (alike && !(alike.suit && card.suit)) return `${lack}: it has that rank as in "${formatCard(alike)}".`;
  return `${lack}.`;
}

/** Of a card that the game has once. Null if hidden cards leave that open. */
function whereItIs(card: Card, player: number, seats: readonly TrackedSeat[]): string | null {
  const isIt = ({ holds }: Place): boolean => !(holds instanceof UnorderedGroup) && isSameCard(holds, card);
  const mayBeIt = (place: Place): boolean =>
    place.holds instanceof UnorderedGroup ? place.holds.cards.some((other) => isSameCard(other, card)) : isIt(place);

  const layer = seats.findIndex(({ pile }) => pile.some(isIt));
  if (layer >= 0) return `player ${layer + 1} has already laid it in this round`;
  if (seats.some(({ pile }) => pile.some(mayBeIt))) return null;

  const places = seats.map(({ hand, discards }) => [...hand, ...discards].filter(mayBeIt));
  const holders = places.flatMap((held, i) => (held.length > 0 ? [i + 1] : []));
  const [wonAt, ...otherLines] = new Set(places.flat().map((place) => place.wonAt));
  const since = wonAt && otherLines.length === 0 ? `, having been won in line ${wonAt}` : '';
  if (holders.includes(player)) return `it cannot have come round yet${since}`;
  return `it is among player ${listed(holders.map(String))}'s cards${since}`;
}

function whatShouldCome(
  refused: Card,
  group: UnorderedGroup,
  wonAt: number | null,
  { pickup, hand }: TrackedSeat,
): string {
  if (wonAt === null) {
    const left = 1 + hand.filter((place) => place.wonAt === null).length;
    return `This hand still has ${plural(left, 'card')} from the deal, so one that has not shown yet should come.`;
  }
  const names = [...new Set(group.cards.filter((card) => !isSameCard(card, refused)).map(theCard))];
  if (names.length <= MOST_LISTED) return `Only ${listed(names)} can come next.`;
  if (pickup !== 'won-pile') return `A card of the pot won in line ${wonAt} should come.`;
  return `A card that this player won by line ${hand.at(-1)?.wonAt ?? wonAt} should come.`;
}
