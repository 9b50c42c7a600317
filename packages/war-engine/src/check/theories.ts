import type { Card } from '../card';
import type { Dealing } from '../dealing';
import type { Ranking } from '../ranking';
import { PICKUPS, type Pickup } from '../rules/rule-table';
import { whyMisplaced } from './misplaced';
import { Mistake, theCard } from './mistake';
import { Tracker } from './tracker';

/** Follows the cards under every pickup at once, and drops each pickup at the first card that it cannot explain. */
export class Theories {
  /** The first card that the named pickups could not explain. */
  mistake: Mistake | null = null;

  readonly #dealing: Dealing;
  readonly #uniform: ReadonlyMap<Pickup, Tracker>;
  /** A won pile may be shuffled into any order that another pickup gives, so what it cannot explain, none can. */
  readonly #loosest: Tracker;
  readonly #named: Tracker;
  readonly #standing: Set<Tracker>;

  constructor(dealing: Dealing, ranking: Ranking, named: readonly Pickup[] | null) {
    const forAll = (pickup: Pickup): Pickup[] => dealing.holds.map(() => pickup);
    this.#dealing = dealing;
    this.#uniform = new Map(PICKUPS.map((pickup) => [pickup, new Tracker(dealing, forAll(pickup), ranking)]));
    this.#loosest = this.#uniform.get('won-pile')!;
    if (!named) this.#named = this.#loosest;
    else if (new Set(named).size === 1) this.#named = this.#uniform.get(named[0]!)!;
    else this.#named = new Tracker(dealing, named, ranking);
    this.#standing = new Set([this.#named, ...this.#uniform.values()]);
  }

  /** The pickups that explain every card so far. */
  get pickups(): Pickup[] {
    return PICKUPS.filter((pickup) => this.#standing.has(this.#uniform.get(pickup)!));
  }

  hide(player: number): void {
    for (const tracker of this.#standing) tracker.hide(player);
  }

  /** Throws once no pickup is left. */
  show(player: number, card: Card, line: number): void {
    for (const tracker of this.#standing) {
      if (tracker.show(player, card)) continue;
      this.#standing.delete(tracker);
      if (tracker !== this.#named && tracker !== this.#loosest) continue;
      const why = whyMisplaced(card, player, tracker.seats, this.#dealing);
      const mistake = new Mistake(line, `player ${player} plays ${theCard(card)}, but ${why}`);
      this.mistake ??= mistake;
      if (tracker === this.#loosest) throw mistake;
    }
  }

  take(player: number, line: number): void {
    for (const tracker of this.#standing) tracker.take(player, line);
  }
}
