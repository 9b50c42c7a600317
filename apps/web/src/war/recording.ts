import { createGame, formatEvent, playRound, type Cycle, type Game, type WarEvent } from '@campus/war-engine';
import type { Setup } from './game-form';

/** The table follows a game this far, which bounds its memory. */
export const MOST_ROUNDS = 100_000;
const MOST_LINES = 600_000;

const SNAPSHOT_EVERY = 100;
const RECENT_ROUNDS = 2 * SNAPSHOT_EVERY;

/** A round's events, and the game after them. Round 0 is the deal. */
export interface Round {
  readonly game: Game<number>;
  readonly events: readonly WarEvent<number>[];
}

export const cardsHeld = (game: Game<number>, player: number): number =>
  game.hands[player - 1]!.length + game.discards[player - 1]!.length;

/** A game played ahead, from which any round can be had again. */
export class Recording {
  /** Each player's cards after every round, until there are none. */
  readonly counts: number[][];
  last: Game<number>;
  readonly #snapshots: Round[] = [];
  readonly #recent = new Map<number, Round>();
  readonly #text: string[] = [];
  #lines = 0;

  constructor(options: Setup['options']) {
    this.last = createGame(options);
    this.counts = this.last.hands.map(() => []);
    this.#keep({ game: this.last, events: [] });
  }

  get isComplete(): boolean {
    return this.last.result !== null || this.last.rounds >= MOST_ROUNDS || this.#lines >= MOST_LINES;
  }

  get transcript(): string {
    return this.#text.join('');
  }

  /** Plays on for about so long. */
  extend(milliseconds: number): void {
    const deadline = performance.now() + milliseconds;
    const lines: string[] = [];
    while (!this.isComplete && performance.now() < deadline) {
      const round = playRound(this.last);
      const added = round.events.flatMap(formatEvent);
      lines.push(...added);
      this.#lines += added.length;
      this.#keep(round);
    }
    if (lines.length > 0) this.#text.push(`${lines.join('\n')}\n`);
  }

  /** The cycle that the recorded rounds show, if any. */
  findCycle(): Cycle | null {
    const { result, rules, rounds } = this.last;
    if (result) return result.cycle;
    // Only a game that meets its cap is searched for one, so the last round is played again as the cap.
    const { game } = playRound({ ...this.round(rounds - 1).game, rules: { ...rules, maxRounds: rounds } });
    return game.result!.cycle;
  }

  round(number: number): Round {
    let from = number;
    while (from % SNAPSHOT_EVERY !== 0 && !this.#recent.has(from)) from--;
    let round = this.#recent.get(from) ?? this.#snapshots[from / SNAPSHOT_EVERY]!;
    while (round.game.rounds < number) {
      round = playRound(round.game);
      this.#recent.set(round.game.rounds, round);
      if (this.#recent.size > RECENT_ROUNDS) this.#recent.delete(this.#recent.keys().next().value!);
    }
    return round;
  }

  #keep({ game, events }: Round): void {
    // Every round comes with a copy of the deal, and one is enough.
    if (game.rounds % SNAPSHOT_EVERY === 0) this.#snapshots.push({ game: { ...game, dealt: this.last.dealt }, events });
    this.last = { ...game, dealt: this.last.dealt };
    this.counts.forEach((held, seat) => held.at(-1) !== 0 && held.push(cardsHeld(game, seat + 1)));
  }
}
