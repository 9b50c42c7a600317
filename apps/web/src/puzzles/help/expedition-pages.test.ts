import { EDITIONS } from '@campus/battle';
import { expect, test } from 'vitest';
import { encountersOf, pagesOfEdition } from './expedition-pages';
import { pagesFor } from './topics';

const [FIRST, SECOND] = EDITIONS;
const topicsOf = (edition) => Object.values(pagesOfEdition(edition)).flat();
const textsOf = (edition) => Object.fromEntries(topicsOf(edition).map(({ name, text }) => [name, text]));

test("the pages give their edition's numbers", () => {
  const edition = {
    ...SECOND,
    training: { health: 0.07, amounts: 0.35, mana: 4 },
    pack: { size: 5 },
    realms: [{}, { prices: 1.5 }, {}],
    prizes: { ...SECOND.prizes, boss: { heals: 60, coins: 7, offers: ['spoils', 'recruit'] } },
  };
  expect(textsOf(edition)).toMatchObject({
    Training:
      'Each gives a character 7% more health, and makes its ability 35% stronger and 4 mana cheaper. A character can have 3.',
    Pack: 'It holds 5 charms. With one more, you choose which to leave behind.',
    Shop: expect.stringMatching(/ Prices are ×1\.5 in Valhalla\.$/),
    Boss: expect.stringMatching(/ A win brings a choice of charms, a recruit, 7 coins and healing of 60%\.$/),
  });
});

test('they tell only of what the edition has, and name every charm under its builds', () => {
  const [first, second] = [FIRST, SECOND].map(textsOf);
  const NEW = ['Risk', 'Shop', 'Scars', 'Purse', 'Pack'];
  expect([first, second].map((texts) => NEW.filter((name) => name in texts))).toEqual([[], NEW]);
  expect(SECOND.charms.filter(({ name, builds }) => !builds.every((each) => second[each].includes(name)))).toEqual([]);
  expect(EDITIONS.flatMap(topicsOf).filter(({ picture }) => !picture)).toEqual([]);
  expect([FIRST, SECOND].map((edition) => pagesFor(encountersOf(edition)).Tricks?.map(({ id }) => id))).toEqual([
    undefined,
    ['time-bomb', 'barrel', 'ice', 'chest', 'toadstool', 'curtain', 'belt'],
  ]);
});
