// No bot sees the tiles to come, and none looks at the moves left. So an attempt with a smaller budget is the same
// attempt, cut short.
import { mixSeed, Random, streamState, type RandomState } from '@campus/random';
import { checker } from '../errors';
import { countBits } from '../field/codes';
import { hasMove } from '../field/moves';
import { actionAt, openToPlay, type Action } from '../level/actions';
import type { Attempt } from '../level/attempt';
import { LevelPlay } from '../level/level-play';
import type { Plan } from '../level/plan';
import { MoveList, playMove } from '../level/turn';
import { Judge } from './judge';

/** The bots, weakest first. */
export const BOTS: readonly BotName[] = ['random', 'greedy', 'lookahead'];
/** `random` picks evenly. `greedy` takes the first step that does most for the goals. `lookahead` searches two moves. */
export type BotName = 'random' | 'greedy' | 'lookahead';

// `lookahead` tries each of its most promising moves in so many futures.
const CANDIDATES = 16;
const FUTURES = 3;
// What it adds for a move that wins, for each special tile that is kept (in smallest shares), and how it weighs the next move.
const WIN = 100;
const KEPT_SPECIAL = 0.4;
const NEXT_MOVE = 0.7;

/** Chooses the moves of one level's attempts. */
export class Bot {
  /** Those that it last chose from. */
  readonly moves = new MoveList();
  readonly #name: BotName;
  readonly #judge: Judge;
  readonly #seed: RandomState;
  readonly #random: Random;
  readonly #replies = new MoveList();
  #attemptSeed: RandomState;

  constructor(plan: Plan, name: BotName, seed: string) {
    this.#name = name;
    this.#judge = new Judge(plan);
    this.#attemptSeed = this.#seed = mixSeed(`bot ${seed}`);
    this.#random = new Random(this.#seed);
  }

  begin(index: number): void {
    this.#attemptSeed = streamState(this.#seed, index);
  }

  /** The index of its choice in `moves`. That depends on the board and the number of the move, and on no earlier choice. */
  choose(state: LevelPlay): number {
    const { count } = this.moves.read(state);
    this.#random.restart(streamState(this.#attemptSeed, state.movesPlayed));
    if (this.#name === 'random') return this.#random.below(count);
    const worths = this.#previews(state, this.moves);
    return this.#pickBest(this.#name === 'greedy' ? worths : this.#search(state, worths));
  }

  #previews(state: LevelPlay, { from, to, count }: MoveList): number[] {
    const worths: number[] = [];
    for (let i = 0; i < count; i++) worths.push(this.#judge.preview(state, from[i]!, to[i]!));
    return worths;
  }

  /** Of equals, any one alike. */
  #pickBest(worths: readonly number[]): number {
    let best = 0;
    for (let i = 1, equals = 1; i < worths.length; i++) {
      if (worths[i]! > worths[best]!) equals = 0;
      if (worths[i]! >= worths[best]! && this.#random.below(++equals) === 0) best = i;
    }
    return best;
  }

  #search(state: LevelPlay, previews: readonly number[]): number[] {
    const candidates = previews
      .map((_, i) => i)
      .sort((a, b) => previews[b]! - previews[a]!)
      .slice(0, CANDIDATES);
    const worths = previews.map((_, i) => (candidates.includes(i) ? 0 : -Infinity));
    const seed = this.#random.state;
    for (let future = 0; future < FUTURES; future++) {
      // Every move meets the same luck, so that they differ by their own merit.
      const luck = streamState(seed, future);
      for (const i of candidates) {
        this.#random.restart(luck);
        worths[i]! += this.#imagine(state, this.moves.from[i]!, this.moves.to[i]!);
      }
    }
    return worths;
  }

  #imagine(state: LevelPlay, from: number, to: number): number {
    const judge = this.#judge;
    const future = new Future(state, judge, this.#random);
    future.worth = judge.worthOfSwap(future, from, to);
    playMove(future, from, to);
    if (future.status !== 'playing') return future.worth + (future.status === 'won' ? WIN : -WIN);
    const specials = future.field.specials.reduce((sum, columns) => sum + countBits(columns), 0);
    const next = Math.max(...this.#previews(future, this.#replies.read(future)));
    return future.worth + NEXT_MOVE * next + KEPT_SPECIAL * judge.smallestShare * specials;
  }
}

/** An attempt as a bot imagines it: with other random tiles, nothing queued, and no end of moves. */
class Future extends LevelPlay {
  /** Of the steps played. */
  worth = 0;
  readonly #judge: Judge;

  constructor(now: LevelPlay, judge: Judge, random: Random) {
    super(now.plan, { field: now.field.copy(), jelly: now.jelly.copy(), locks: now.locks.copy() }, random);
    this.#judge = judge;
    this.score = now.score;
    this.removed = now.removed.slice();
    this.relicsCollected = now.relicsCollected;
    this.relicsWaiting = 0;
    this.queued = now.plan.course.queues.map(({ codes }) => codes.length);
    this.movesLeft = 2;
  }

  override beginStep(): void {
    super.beginStep();
    this.worth += this.#judge.worthOfDoomed(this, this.step);
  }
}

/** The swap or tap that a bot would play now, as it does in a playtest: for a hint, or to watch it. */
export function chooseAction(attempt: Attempt, options: { readonly bot?: BotName | undefined } = {}): Action {
  const state = openToPlay(attempt);
  const check = checker('invalid-option');
  const name = check.choice('bot', check.record('the options', options, ['bot']).bot ?? 'greedy', BOTS);
  const bot = new Bot(state.plan, name, attempt.seed);
  if (!hasMove(state.play)) checker('invalid-attempt').fail('The board has no move: settle it first.');
  bot.begin(attempt.index);
  return actionAt(bot.moves, bot.choose(state));
}
