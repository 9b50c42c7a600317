// No bot sees the tiles to come, and none looks at the moves or the time left. So an attempt with a smaller budget is the same
// attempt, cut short.
import { mixSeed, Random, restartStream, streamState, type RandomState } from '@campus/random';
import { actionOf, perform } from '../attempt/actions';
import { openToPlay, type Attempt } from '../attempt/attempt';
import { cellOf, countBits, isFreeTile, isSwappable } from '../field/codes';
import type { Field } from '../field/field';
import {
  findMoves,
  fromOf,
  hasMove,
  listedMove,
  listedMoves,
  mayListMore,
  packMove,
  toOf,
  unpackMove,
} from '../field/moves';
import { BY_BLAST } from '../field/pieces';
import type { CompiledLevel } from '../level/compile/compiled-level';
import type { Action, Boosters } from '../level/format/level';
import type { LevelPlay } from '../level/rules/level-play';
import { canShuffle } from '../level/rules/shuffle';
import { checker } from '../model/errors';
import { playMove } from '../play/cascade';
import { MoveScorer } from './move-scorer';
import { BOTS, PLAYER_KEYS, readPlayer, skillOf, type BotName, type Player, type PlayerOptions } from './players';

// `lookahead` tries each of its most promising moves in so many futures.
const CANDIDATES = 16;
const FUTURES = 3;
// What it adds for a move that wins, and how it weighs the next move.
const WIN = 100;
const NEXT_MOVE = 0.7;

/** Chooses the moves of one level's attempts. */
export class Bot {
  /** A skill of 0.4 is 0.8 of the way from the first bot to the second, so the second makes that share of the moves. */
  readonly #rank: number;
  readonly #usesBoosters: boolean;
  readonly #scorer: MoveScorer;
  readonly #seed: RandomState;
  readonly #random: Random;
  #attemptSeed: RandomState;
  /** Decides which of two bots makes a move. Being apart, it leaves each bot's own choices as they are. */
  readonly #turnSeed: RandomState;
  #attemptTurnSeed: RandomState;
  /** Where it imagines. */
  #future: LevelPlay | undefined;
  /** Of the steps that it has imagined for the move at hand. */
  #imagined = 0;
  readonly #addStep = (future: LevelPlay): void => {
    this.#imagined += this.#scorer.worthOfStruck(future, future.play.step);
  };

  constructor(compiled: CompiledLevel, player: Player, seed: string) {
    this.#rank = (BOTS.length - 1) * skillOf(player);
    this.#attemptTurnSeed = this.#turnSeed = mixSeed(`skill ${seed}`);
    this.#usesBoosters = player.boosters === true;
    this.#scorer = new MoveScorer(compiled);
    this.#attemptSeed = this.#seed = mixSeed(`bot ${seed}`);
    this.#random = new Random(this.#seed);
  }

  begin(index: number): void {
    this.#attemptSeed = streamState(this.#seed, index);
    if (!Number.isInteger(this.#rank)) this.#attemptTurnSeed = streamState(this.#turnSeed, index);
  }

  /** Null if it would rather make a move. It leaves the swaps counted. */
  chooseBooster(state: LevelPlay, stock: Boosters): Action | null {
    if (!this.#usesBoosters || stock.hammer + stock.swap + stock.shuffle === 0) return null;
    const booster = bestBooster(state, stock, this.#scorer);
    findMoves(state.field);
    return booster;
  }

  /** Takes a turn on a board whose swaps are counted, and gives the boosters that are then left. */
  play(state: LevelPlay, stock: Boosters, swapCount: number): Boosters {
    const booster = this.chooseBooster(state, stock);
    if (booster) return perform(state, stock, booster);
    const move = this.choose(state, swapCount);
    playMove(state.play, fromOf(move), toOf(move));
    return stock;
  }

  /**
   * Takes a board whose swaps `findMoves` has counted, and gives a packed move. That depends on the board and the number of
   * the move, and on no earlier choice.
   */
  choose(state: LevelPlay, swapCount: number): number {
    const random = this.#random;
    const name = this.#botFor(state.movesPlayed);
    restartStream(random, this.#attemptSeed, state.movesPlayed);
    if (name === 'greedy') return this.#scorer.pickBest(state, random);
    if (name === 'random' && !mayListMore(state.play)) return listedMove(state.field, random.below(swapCount));
    const moves = listedMoves(state.field, state.compiled.rules);
    if (name === 'random') return moves[random.below(moves.length)]!;
    return moves[this.#pickBest(this.#search(state, moves, this.#scorer.weighAll(state, moves)))]!;
  }

  #botFor(move: number): BotName {
    if (Number.isInteger(this.#rank)) return BOTS[this.#rank]!;
    restartStream(this.#random, this.#attemptTurnSeed, move);
    return BOTS[Math.floor(this.#rank + this.#random.fraction())]!;
  }

  /** Of equals, any one alike. */
  #pickBest(worths: Float64Array): number {
    let best = 0;
    for (let i = 1, equals = 1; i < worths.length; i++) {
      if (worths[i]! > worths[best]!) equals = 0;
      if (worths[i]! >= worths[best]! && this.#random.below(++equals) === 0) best = i;
    }
    return best;
  }

  #search(state: LevelPlay, moves: readonly number[], previews: Float64Array): Float64Array {
    const candidates = [...previews.keys()].sort((a, b) => previews[b]! - previews[a]!).slice(0, CANDIDATES);
    const worths = new Float64Array(moves.length).fill(-Infinity);
    for (const i of candidates) worths[i] = 0;
    const seed = this.#random.state;
    for (let future = 0; future < FUTURES; future++) {
      // Every move meets the same luck, so that they differ by their own merit.
      const luck = streamState(seed, future);
      for (const i of candidates) {
        this.#random.restart(luck);
        worths[i]! += this.#imagine(state, fromOf(moves[i]!), toOf(moves[i]!));
      }
    }
    return worths;
  }

  #newFuture(state: LevelPlay): LevelPlay {
    const future = state.copy(this.#random);
    future.isImagined = true;
    future.beforeDamage = this.#addStep;
    return future;
  }

  /** Plays a move with other random tiles, nothing waiting to enter, and no end of moves. */
  #imagine(state: LevelPlay, from: number, to: number): number {
    const scorer = this.#scorer;
    const future = (this.#future ??= this.#newFuture(state));
    const { queues } = state.compiled.routes;
    future.reset(state);
    future.supplyLeft = 0;
    for (let i = 0; i < queues.length; i++) future.queued[i] = queues[i]!.codes.length;
    future.movesLeft = 2;
    this.#imagined = scorer.worthOfSwap(future, from, to);
    playMove(future.play, from, to);
    if (future.ensureMove() < 0) return this.#imagined + (future.status === 'won' ? WIN : -WIN);
    let specials = 0;
    for (const columns of future.field.specials) specials += countBits(columns);
    const next = scorer.worthOfBest(future);
    return this.#imagined + NEXT_MOVE * next + scorer.worthOfSpecial * specials;
  }
}

/** What a player would do now, as in a playtest: for a hint, or to watch it. */
export function chooseAction(attempt: Attempt, options: PlayerOptions = {}): Action {
  const state = openToPlay(attempt);
  const check = checker('invalid-option');
  const player = readPlayer(check, check.record('the options', options, PLAYER_KEYS));
  const bot = new Bot(state.compiled, player, attempt.seed);
  if (!hasMove(state.play)) checker('invalid-attempt').fail('The board has no move: settle it first.');
  bot.begin(attempt.index);
  return bot.chooseBooster(state, attempt.boosters) ?? actionOf(bot.choose(state, findMoves(state.field)));
}

/** What a booster must gain, of a goal's smallest share. What only prepares a goal is worth less. */
const LEAST_PROGRESS = 0.9;
/** How many times the best move's worth a booster must have, unless it finishes the level. */
const BOOSTER_GAIN = 2;

/** Each as a tap, which the scorer weighs as a strike on its cell. */
const hammersOn = (field: Field): number[] =>
  field.placesWhere((code) => (field.pieces.hitByOf(code) & BY_BLAST) !== 0).map((place) => packMove(place, place));

function swapsOn(field: Field): number[] {
  const { codes, pieces } = field;
  const takes = (a: number, b: number): boolean => !pieces.isColorBomb(codes[a]!) || isFreeTile(codes[b]!);
  return field.placesWhere(isSwappable).flatMap((from) =>
    field
      .neighbours(from)
      .filter((to) => to > from && isSwappable(codes[to]!))
      .filter((to) => takes(from, to) && takes(to, from))
      .map((to) => packMove(from, to)),
  );
}

/** What is left of the goals, on the scorer's scale, where each is worth 1 at the start. */
function workLeft(state: LevelPlay): number {
  const { goals, entities, layerGrid } = state.compiled;
  return goals.reduce((sum, goal) => {
    const whole = 'count' in goal ? goal.count : entities.all.countIn(layerGrid, goal.entity) || 1;
    return sum + goal.leftIn(state) / whole;
  }, 0);
}

/** A bot spends one where it does far more than any move, or to finish the level. */
function bestBooster(state: LevelPlay, stock: Boosters, scorer: MoveScorer): Action | null {
  const { field } = state;
  const least = LEAST_PROGRESS * scorer.smallestShare;
  findMoves(field);
  const ofMove = scorer.worthOfBest(state);
  const tries = [...(stock.hammer > 0 ? hammersOn(field) : []), ...(stock.swap > 0 ? swapsOn(field) : [])];
  const worths = scorer.weighAll(state, tries);
  const worth = Math.max(0, ...worths);
  if (worth < least) return ofMove < least && stock.shuffle > 0 && canShuffle(state.play) ? { type: 'shuffle' } : null;
  const finishes = ofMove + (stock.hammer + stock.swap) * worth >= workLeft(state);
  if (worth < BOOSTER_GAIN * ofMove && !finishes) return null;
  const best = tries[worths.indexOf(worth)]!;
  return fromOf(best) === toOf(best)
    ? { type: 'hammer', cell: cellOf(fromOf(best)) }
    : { type: 'free-swap', ...unpackMove(best) };
}
