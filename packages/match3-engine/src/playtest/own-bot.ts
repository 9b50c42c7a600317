import { mixSeed, Random, restartStream, type RandomState } from '@campus/random';
import type { Piece } from '../board';
import { checker, Match3Error } from '../errors';
import { toBoard } from '../field/convert';
import { perform, type Action } from '../level/actions';
import { toAttempt, type Attempt } from '../level/attempt';
import type { Boosters } from '../level/level';
import type { LevelPlay } from '../level/level-play';

/**
 * A bot of your own: it gives the action to play, which may be a booster. `random` gives numbers from 0 up to 1 that depend
 * only on the seed and the attempt. The pieces have new ids each time.
 */
export type OwnBot = (attempt: Attempt, random: () => number) => Action;

/** Plays what a caller's function chooses. */
export class OwnPlayer {
  readonly #choose: OwnBot;
  readonly #seed: string;
  readonly #base: RandomState;
  readonly #random: Random;
  #index = 0;

  constructor(choose: OwnBot, seed: string) {
    this.#choose = choose;
    this.#seed = seed;
    this.#base = mixSeed(`bot ${seed}`);
    this.#random = new Random(this.#base);
  }

  begin(index: number): void {
    this.#index = index;
    restartStream(this.#random, this.#base, index);
  }

  /** Gives the boosters that are then left. */
  play(state: LevelPlay, boosters: Boosters): Boosters {
    const kept = { seed: this.#seed, index: this.#index, boosters: { ...boosters }, ...toBoard<Piece>(state.field, 0) };
    const action = this.#choose.call(undefined, toAttempt(state, kept), () => this.#random.fraction());
    try {
      // Waits alone might never end an attempt.
      if ((action?.type as string) === 'wait') checker('invalid-move').fail('A bot cannot wait: its pace is its time.');
      return perform(state, boosters, action);
    } catch (error) {
      if (!(error instanceof Match3Error)) throw error;
      const place = `In attempt ${this.#index}, after ${state.movesPlayed} moves, the bot's action was refused.`;
      throw new Match3Error(error.code, `${place} ${error.message}`);
    }
  }
}
