// One game, moved on by the cards that a text tells. rules/decisions.ts says what they lead to.
import { listed, plural } from '@campus/input';
import type { Card } from '../../cards/card';
import type { Dealing } from '../../play/dealing';
import {
  afterTie,
  bestOf,
  cardsInWar,
  endingAfterRound,
  endingAtCap,
  fewestForWar,
  hasCards,
  rankingOf,
  stillIn,
  type Ending,
  type Ranking,
} from '../../rules/decisions';
import type { Pickup } from '../../rules/pickups';
import type { AnyRules } from '../../rules/rule-table';
import type { GameCase } from '../verdict';
import { theCard } from './fault';
import { PossiblePickups } from './possible-pickups';

/** What is known of a game before its text is read. */
export interface KnownSetup {
  readonly rules: AnyRules;
  readonly dealing: Dealing;
  /** Null if the cap was not given. */
  readonly cap: number | null;
  /** Each player's pickup, or null if they were not given. */
  readonly named: readonly Pickup[] | null;
}

export interface FollowedSeat {
  readonly player: number;
  /** The cards in hand and in the won pile. */
  held: number;
  /** The cards still to be laid before the next comparison, the face-up one included. */
  due: number;
  /** The last card turned up. Null if the text hid it. */
  shown: Card | null;
  /** Whether, in this round, the player has had no card, or too few for a whole war. */
  hasRunShort: boolean;
}

export class FollowedGame {
  readonly seats: readonly FollowedSeat[];
  readonly pickups: PossiblePickups;
  /** The cases that have been played through. */
  readonly cases = new Set<GameCase>();
  /** `between` lasts from a round's last card to the next round's first. A war that breaks off is `broken` for good. */
  stage: 'between' | 'opening' | 'war' | 'broken' = 'between';
  /** Those who began the round. */
  playing: readonly FollowedSeat[];
  /** Those who lay cards now, or did so last. */
  rivals: readonly FollowedSeat[] = [];
  /** Those whose cards tied, if the last that were compared did. */
  tied: readonly FollowedSeat[] = [];
  /** Who won the round that has just ended. */
  taker: FollowedSeat | null = null;
  /** The line to which messages date that win. */
  takenAt = 0;
  ending: Ending | null = null;
  rounds = 0;
  /** The ties of the latest round, and of the game. */
  depth = 0;
  wars = 0;
  /** The cards that each player has laid, if nobody has gone out. */
  laidEach = 0;

  readonly #known: KnownSetup;
  readonly #ranking: Ranking;
  #pot = 0;

  constructor(known: KnownSetup, tried: readonly Pickup[]) {
    const { rules, dealing, named } = known;
    this.#known = known;
    this.#ranking = rankingOf(rules, dealing.cards);
    this.pickups = new PossiblePickups(dealing, this.#ranking, named, tried);
    this.seats = dealing.holds.map((held, i) => ({ player: i + 1, held, due: 0, shown: null, hasRunShort: false }));
    this.playing = this.seats;
  }

  /** How the game ends if the cap comes here. */
  get endingAtCap(): Ending {
    return endingAtCap(this.#known.rules, this.playing);
  }

  /** Whether the dealt cards are used up, or too few for a war, and no won card has been played. */
  get isAtEndOfDeal(): boolean {
    const left = Math.min(...this.#known.dealing.holds) - this.laidEach;
    return left >= 0 && left < (this.stage === 'war' ? cardsInWar(this.#known.rules) : 1);
  }

  openRound(): void {
    if (this.taker) this.pickups.take(this.taker.player, this.takenAt);
    this.countWars();
    this.playing = stillIn(this.playing);
    for (const seat of this.playing) [seat.due, seat.hasRunShort] = [1, false];
    this.stage = 'opening';
    this.rivals = this.playing;
    this.tied = [];
    this.taker = null;
    this.depth = 0;
    this.laidEach++;
  }

  /** Notes the wars of the last round as cases, once all that the text says of them has been read. */
  countWars(): void {
    if (this.taker && this.depth > 0) this.cases.add('war');
    if (this.taker && this.depth > 1) this.cases.add('double-war');
  }

  /** Null is a hidden card. True if it was the last before a comparison, which has then been made. */
  lay(seat: FollowedSeat, card: Card | null, line: number): boolean {
    if (card) this.pickups.show(seat.player, card, line);
    else this.pickups.hide(seat.player);
    seat.due--;
    if (this.stage === 'broken') return false;
    seat.shown = card;
    seat.hasRunShort ||= seat.held === 1;
    seat.held--;
    this.#pot++;
    if (!this.rivals.every(({ due, shown }) => due === 0 && shown)) return false;
    const best = bestOf(this.#ranking, this.rivals, ({ shown }) => shown!);
    this.#settle(best, line);
    return true;
  }

  /** Ends a war whose cards the text hides: with one winner, or with another tie. */
  decideUnseen(best: readonly FollowedSeat[], line: number): void {
    for (const seat of this.rivals) while (seat.due > 0) this.lay(seat, null, line);
    this.#settle(best, line);
  }

  #settle(best: readonly FollowedSeat[], line: number): void {
    if (best.length === 1) {
      this.tied = [];
      return this.#award(best[0]!, line);
    }
    const { rules } = this.#known;
    this.tied = best;
    this.depth++;
    this.wars++;
    const next = afterTie(rules, this.playing, best);
    for (const seat of best) {
      // A text may lay the cards of a war that breaks off.
      seat.due = next.kind === 'unopposed' ? 0 : Math.min(cardsInWar(rules), seat.held);
      seat.hasRunShort ||= seat.held < cardsInWar(rules);
    }
    switch (next.kind) {
      case 'war':
        this.stage = 'war';
        this.rivals = next.fighters;
        break;
      case 'unopposed':
        this.rivals = best.filter(hasCards);
        this.#award(next.winner, line);
        break;
      case 'short':
        this.stage = 'broken';
        this.rounds++;
        this.ending = next.ending;
    }
  }

  #award(taker: FollowedSeat, line: number): void {
    const { rules, cap } = this.#known;
    taker.held += this.#pot;
    this.laidEach += this.depth * cardsInWar(rules);
    this.#pot = 0;
    this.stage = 'between';
    this.taker = taker;
    this.takenAt = line;
    this.rounds++;
    this.ending = endingAfterRound(rules, stillIn(this.playing), this.rounds === cap);
  }

  /** `player 1 has 3 cards and player 2 has 47 cards` */
  describeCounts(): string {
    const left = this.stage === 'between' ? stillIn(this.playing) : this.playing;
    if (left.length > 4) return `${left.length} players have cards`;
    return listed(
      left.map(({ player, held }) => `player ${player} has ${plural(held, 'card')}`),
      'and',
    );
  }

  /** What the cards that were compared last decide, or who has still to lay one. `loser` is the one that matters most. */
  describeCards(loser?: number): string {
    const nameOf = ({ player, shown }: FollowedSeat): string => (shown ? theCard(shown) : `player ${player}'s card`);
    const waiting = this.rivals.find(({ due }) => due > 0);
    if (this.stage === 'opening') return `player ${waiting!.player} has yet to turn up a card`;
    const isUntouched = this.rivals.every(({ due, held }) => due >= cardsInWar(this.#known.rules) || due === held);
    if (this.stage === 'war' && waiting && !isUntouched) {
      return `player ${waiting.player} has yet to lay ${plural(waiting.due, 'card')} of the war`;
    }
    if (!this.taker) return `${listed(this.tied.map(nameOf), 'and')} tie`;
    if (this.tied.length > 0) return `only player ${this.taker.player} is left in the war`;
    const others = this.rivals.filter((rival) => rival !== this.taker);
    const beaten = others.some(({ player }) => player === loser) ? [this.seats[loser! - 1]!] : others;
    return `${nameOf(this.taker)} beats ${beaten.length > 2 ? 'the other cards' : listed(beaten.map(nameOf), 'and')}`;
  }

  /** Why the game is over, or why it is not. */
  describeState(): string {
    const { rules, cap } = this.#known;
    const counts = this.describeCounts();
    switch (this.ending?.reason) {
      case 'out-of-cards':
        return `player ${this.taker!.player} has all ${this.taker!.held} cards`;
      case 'short-in-war':
        return `the war takes ${plural(fewestForWar(rules), 'card')} of each player, and ${counts}`;
      case 'round-cap':
        return `round ${this.rounds} is the last that the cap allows, and ${counts}`;
      default: {
        const toCap = cap === null ? '' : `, and the cap is ${plural(cap, 'round')}`;
        const when =
          this.stage === 'war' ? `in the war of round ${this.rounds + 1}` : `after ${plural(this.rounds, 'round')}`;
        const state = `${when}, ${counts}${toCap}`;
        if (this.stage === 'opening') return `${this.describeCards()} in round ${this.rounds + 1}`;
        if (!this.playing.every(hasCards) && this.stage === 'war') return `a war is not over: ${this.describeCards()}`;
        return `${this.playing.length === 2 ? 'both' : 'several'} players still have cards (${state})`;
      }
    }
  }
}
