import { expect, test } from 'vitest';
import { SwapHandler } from './input-handler';

const [from, to] = [0, 1].map((col) => ({ row: 0, col }));

test.each([
  [null, [{ type: 'swap', from, to }]],
  ['swap', [{ type: 'free-swap', from, to }]],
  ['hammer', []],
])('with the booster %s in hand, a drag makes %j', (booster, expected) => {
  const actions = [];
  const swapHandler = new SwapHandler({ booster: () => booster, onAction: (action) => actions.push(action) });
  swapHandler.drag({ from, towards: to });
  swapHandler.drop();
  expect(actions).toEqual(expected);
});
