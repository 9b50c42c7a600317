import type { Card } from '../../cards/card';
import type { Dealing } from '../../play/dealing';
import type { Ranking } from '../../rules/decisions';
import type { Pickup } from '../../rules/pickups';
import { CardTracker, whyMisplaced } from './card-tracker';
import { Fault, theCard } from './fault';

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
      new CardTracker(
        dealing,
        dealing.holds.map(() => pickup),
        ranking,
      );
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
