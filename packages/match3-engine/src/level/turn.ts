import { cascade, NO_PLACES } from '../field/cascade';
import { colOf, firstPlaceIn, isColored, isSpecial, NOWHERE, ROW } from '../field/codes';
import { hasMove } from '../field/moves';
import { MOSS } from '../field/pieces';
import { COLUMNS_WITH } from './goals';
import type { LevelPlay } from './level-play';
import { isAtRest } from './rest';
import { shuffleTiles } from './shuffles';

/** Swaps and taps, as two lists of places. A tap is from its cell to the same. Only the first `count` hold. */
export class MoveList {
  readonly from: number[] = [];
  readonly to: number[] = [];
  count = 0;

  /** Lists the swaps that `findMoves` found, which a deal and each action end with, and then the taps. */
  read({ field, plan }: LevelPlay): this {
    const { codes, swapsRight, swapsDown, specials } = field;
    this.count = 0;
    for (let row = 0; row < field.rows; row++) {
      const right = swapsRight[row]!;
      const down = swapsDown[row]!;
      for (let rest = right | down; rest !== 0; rest &= rest - 1) {
        const place = firstPlaceIn(row, rest);
        this.#addSwap(codes, place, place + 1, (right >>> colOf(place)) & 1);
        this.#addSwap(codes, place, place + ROW, (down >>> colOf(place)) & 1);
      }
    }
    for (let row = 0; plan.rules.tap && row < field.rows; row++) {
      for (let rest = specials[row]!; rest !== 0; rest &= rest - 1) {
        this.#add(firstPlaceIn(row, rest), firstPlaceIn(row, rest), 1);
      }
    }
    return this;
  }

  /** Two specials that take areas go off at `to`, so each way is a move of its own. */
  #addSwap(codes: readonly number[], from: number, to: number, times: number): void {
    this.#add(from, to, times);
    if (takesArea(codes[from]!) && times > 0 && takesArea(codes[to]!)) this.#add(to, from, 1);
  }

  /** `times` is 1 or 0. Writing a move that is not kept costs less than a branch that is a toss-up. */
  #add(from: number, to: number, times: number): void {
    this.from[this.count] = from;
    this.to[this.count] = to;
    this.count += times;
  }
}

function takesArea(code: number): boolean {
  return isSpecial(code) && isColored(code);
}

/** Plays a legal swap or tap, which costs a move. */
export function playMove(state: LevelPlay, from: number, to: number): void {
  state.movesLeft--;
  state.movesPlayed++;
  if (from === to) resolve(state, NOWHERE, NOWHERE, [from]);
  else resolve(state, from, to, NO_PLACES);
  conclude(state, !state.hasCutMoss);
}

/** Plays a swap, a blow to some places, or neither, at no cost in moves. */
export function playFree(state: LevelPlay, from: number, to: number, struck = NO_PLACES): void {
  resolve(state, from, to, struck);
  conclude(state, false);
}

/** As `playFree` with nothing to play, but a board that is at rest gets no step. */
export function bringToRest(state: LevelPlay): void {
  if (!isAtRest(state)) resolve(state, NOWHERE, NOWHERE, NO_PLACES);
  conclude(state, false);
}

function resolve(state: LevelPlay, from: number, to: number, struck: readonly number[]): void {
  state.step = 0;
  state.hasCutMoss = false;
  cascade(state.play, from, to, struck);
  state.tracker?.flush();
}

function conclude(state: LevelPlay, maySpread: boolean): void {
  if (isWon(state)) {
    state.status = 'won';
    return;
  }
  if (maySpread && state.plan.hasMoss) spreadMoss(state);
  if (state.movesLeft === 0) state.status = 'lost';
  else if (!hasMove(state.play)) {
    if (state.plan.rules.refill !== 'none' && shuffleTiles(state.play, 'no-moves')) state.shuffles++;
    if (!hasMove(state.play)) state.status = 'lost';
  }
}

function isWon(state: LevelPlay): boolean {
  const { gauges } = state.plan;
  for (let i = 0; i < gauges.length; i++) if (gauges[i]!(state) > 0) return false;
  return true;
}

function spreadMoss(state: LevelPlay): void {
  const { field } = state;
  const prey: number[] = [];
  for (let row = 0, above = 0, here = COLUMNS_WITH.moss(state, 0); row < field.rows; row++) {
    const below = row + 1 < field.rows ? COLUMNS_WITH.moss(state, row + 1) : 0;
    const plain = field.coloredIn(row) & ~field.unusual[row]!;
    for (let rest = (above | (here << 1) | (here >>> 1) | below) & plain; rest !== 0; rest &= rest - 1) {
      prey.push(firstPlaceIn(row, rest));
    }
    above = here;
    here = below;
  }
  if (prey.length === 0) return;
  const place = prey[state.play.random.below(prey.length)]!;
  field.put(place, MOSS);
  state.tracker?.overgrown(place);
}
