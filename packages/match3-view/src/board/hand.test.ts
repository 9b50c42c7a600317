import { expect, test } from 'vitest';
import { Swapper } from './hand';

const [from, to] = [0, 1].map((col) => ({ row: 0, col }));

test.each([
  [null, [{ type: 'swap', from, to }]],
  ['swap', [{ type: 'free-swap', from, to }]],
  ['hammer', []],
])('with the booster %s in hand, a drag makes %j', (booster, expected) => {
  const actions = [];
  const swapper = new Swapper({ booster: () => booster, onAction: (action) => actions.push(action) });
  swapper.drag({ from, towards: to });
  swapper.drop();
  expect(actions).toEqual(expected);
});
