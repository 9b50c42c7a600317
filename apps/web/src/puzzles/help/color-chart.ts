// What an encounter's elements do to one another, in the forms in which it is shown.
import type { Color, Encounter } from '@campus/battle';

export type Elements = Encounter['elements'];
type Element = Elements[number];

export const factorOf = ({ deals }: Element, { name }: Element): number =>
  Object.hasOwn(deals, name) ? deals[name]! : 1;

/** Rows of colours in which each does more than the usual damage to the next. Together they tell every such pair once. */
export function chainsOf(elements: Elements): Color[][] {
  const pairs = elements.flatMap((from) =>
    elements.filter((to) => factorOf(from, to) > 1).map((to) => ({ from: from.color, to: to.color })),
  );
  const surplusOf = (color: Color): number =>
    pairs.filter(({ from }) => from === color).length - pairs.filter(({ to }) => to === color).length;
  const chains: Color[][] = [];
  while (pairs.length > 0) {
    // A chain is longest from a colour that more arrows leave than reach.
    const chain = [(pairs.find(({ from }) => surplusOf(from) > 0) ?? pairs[0]!).from];
    for (let next; (next = pairs.findIndex(({ from }) => from === chain.at(-1))) >= 0;) {
      chain.push(pairs.splice(next, 1)[0]!.to);
    }
    chains.push(chain);
  }
  return chains;
}

/** Whether one row of arrows tells it all: damage is doubled along them, halved against them, and else as usual. */
export const isCycle = (elements: Elements): boolean =>
  chainsOf(elements).length === 1 &&
  elements.every((a) =>
    elements.every((b) => [0.5, 1, 2].includes(factorOf(a, b)) && factorOf(a, b) * factorOf(b, a) === 1),
  );
