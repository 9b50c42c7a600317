// For tiny decks, every game that can be played is played, and the checker must refuse just what none of them prints.
import { lastOrAll, sweep } from '@campus/testing';
import { describe, expect, it } from 'vitest';
import { checkTranscript, formatCard, isRandomPickup, PICKUPS, resolveRules, transcript } from '..';
import { createDeck, cut, evenDealing } from '../play/dealing';

const orders = (items) =>
  items.length < 2 ? [items] : items.flatMap((item, i) => orders(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));

/** Every transcript's every start, with the lines that may follow it. */
function everyStart(rules, seeds) {
  const { cards, holds } = evenDealing(createDeck(resolveRules(rules)), rules.players ?? 2);
  const starts = new Map();
  for (const order of orders(cards)) {
    for (let seed = 0; seed < seeds; seed++) {
      let start = '';
      for (const line of transcript({ seed, rules, hands: cut(order, holds) })) {
        starts.set(start, (starts.get(start) ?? new Set()).add(line));
        start += `${line}\n`;
      }
    }
  }
  return { starts, names: [...new Set(cards.map(formatCard))] };
}

/** Tries each card of the deck in a sample of the lines that show one. */
function disagreements(rules, seeds) {
  const { starts, names } = everyStart(rules, seeds);
  const atCards = [...starts].filter(([, next]) => /Card is [^x]/.test([...next][0]));
  const sample = atCards.filter((_, i) => i % Math.ceil(atCards.length / sweep(60, 150)) === 0);
  expect(sample.length).toBeGreaterThan(sweep(20, 40));
  return sample.flatMap(([start, next]) =>
    names.flatMap((name) => {
      const line = [...next][0].replace(/Card is .*/, `Card is ${name}`);
      const passes = /stops (here )?without/.test(checkTranscript(start + line, { rules }).problem);
      return passes === next.has(line) ? [] : [`${passes ? 'passed' : 'refused'}:\n${start}${line}`];
    }),
  );
}

const DECKS = {
  'six cards': { ranks: 3, suits: 2, faceDown: 1, whenShort: 'last-card' },
  'copies of a card': { ranks: 2, suits: 2, jokers: 2, faceDown: 1, whenShort: 'last-card', aceLow: true },
  'three players': { ranks: 3, suits: 2, faceDown: 1, players: 3, lowestBeatsHighest: true },
};

describe.each(lastOrAll(Object.entries(DECKS)))('with %s', (_, deck) => {
  it.each(PICKUPS.filter((pickup) => !isRandomPickup(pickup)))(
    '%s gets the verdict that trying all deals gives',
    (pickup) => {
      expect(disagreements({ ...deck, pickup, maxRounds: 7 }, 1)).toEqual([]);
    },
  );
});

it.each(PICKUPS.filter(isRandomPickup))('%s gets the verdict that trying all deals and shuffles gives', (pickup) => {
  expect(disagreements({ ranks: 2, suits: 2, faceDown: 1, whenShort: 'last-card', pickup, maxRounds: 4 }, 300)).toEqual(
    [],
  );
});
