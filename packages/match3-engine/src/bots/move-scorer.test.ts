import { mixSeed, Random } from '@campus/random';
import { LONG, sweep } from '@campus/testing';
import { expect, test } from 'vitest';
import { randomLevel, randomTurns } from '../../test/random-levels';
import { seeds } from '../../test/small-levels';
import { findMoves, listedMoves } from '../field/moves';
import { findRuns } from '../field/runs';
import { openAttempt } from '../attempt/attempt';
import { MoveScorer } from './move-scorer';

/** Of equals, any one alike. */
function pickPlainly(worths, random) {
  let best = 0;
  for (let i = 1, equals = 1; i < worths.length; i++) {
    if (worths[i] > worths[best]) equals = 0;
    if (worths[i] >= worths[best] && random.below(++equals) === 0) best = i;
  }
  return best;
}

test('passing over the moves whose upper bounds are low changes no choice', LONG, () => {
  for (const seed of seeds(sweep(300, 3000))) {
    for (const { before } of randomTurns(randomLevel(seed), seed)) {
      const state = openAttempt(before);
      state.play.mayHaveRuns = findRuns(state.field);
      findMoves(state.field);
      const moves = listedMoves(state.field, state.compiled.rules);
      const scorer = new MoveScorer(state.compiled);
      const worths = scorer.weighAll(state, moves);
      expect(scorer.worthOfBest(state)).toBe(Math.max(...worths));
      const [random, twin] = [new Random(mixSeed(seed)), new Random(mixSeed(seed))];
      expect(scorer.pickBest(state, random)).toBe(moves[pickPlainly(worths, twin)]);
    }
  }
});
