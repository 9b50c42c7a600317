import { rate } from '@campus/statistics';
import { expect, test } from 'vitest';
import { winRateOver } from './matrix';

/** Of deals that are won twice, split, or lost twice. */
const rateOf = (won, split, lost) =>
  winRateOver(won + split + lost, {
    wins: 2 * won + split,
    draws: 0,
    losses: 2 * lost + split,
    sumOfSquares: 16 * won + 4 * split,
  });

test('a draw counts as half a win', () => {
  expect(winRateOver(2, { wins: 2, draws: 1, losses: 1, sumOfSquares: 17 }).value).toBe(0.625);
});

test('two games that always agree count as one', () => {
  const { low, high } = rate(600, 1000);
  expect(rateOf(600, 0, 400)).toEqual({ value: 0.6, low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

test('deals that the hands decide narrow the interval, but never to nothing', () => {
  expect(rateOf(0, 1000, 0)).toEqual({ value: 0.5, low: expect.closeTo(0.49809, 5), high: expect.closeTo(0.50191, 5) });
});

test.each([
  [5, 0.3, 0.2],
  [30, 0.05, 0.01],
  [100, 0.3, 0.2],
  [100, 0.6, 0.4 - 1e-9],
])('over %i deals, won twice with chance %f and lost twice with %f, it covers the truth', (deals, win, loss) => {
  const truth = win + (1 - win - loss) / 2;
  const factorial = (n) => (n === 0 ? 1 : n * factorial(n - 1));
  const term = (chance, count) => chance ** count / factorial(count);
  let coverage = 0;
  for (let won = 0; won <= deals; won++) {
    for (let lost = 0; won + lost <= deals; lost++) {
      const split = deals - won - lost;
      const { low, high } = rateOf(won, split, lost);
      if (low > truth || high < truth) continue;
      coverage += factorial(deals) * term(win, won) * term(loss, lost) * term(1 - win - loss, split);
    }
  }
  expect(coverage).toBeGreaterThan(0.94);
});
