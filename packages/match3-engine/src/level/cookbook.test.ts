import { readdirSync, readFileSync } from 'node:fs';
import { IS_FULL } from '@campus/testing';
import { expect, test } from 'vitest';
import { replayLevel, shownOf } from '../../test/replay-level';
import { act, chooseAction, parseLevel, playtest, startLevel } from '../index';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const samplesOf = (text) => [...text.matchAll(/```json.*?\n(.*?)```/gs)].map(([, json]) => JSON.parse(json));
const EXAMPLES = '../../../../examples/mechanics/';

const [, ...sections] = read('../../docs/cookbook.md').split('\n## ');
const recipes = sections.map((text) => [/`(\d\d-[\w-]+\.json)`/.exec(text)[1], samplesOf(text)[0]]);

test('there is a recipe for each of the 27 examples', () => {
  expect(recipes).toHaveLength(27);
  expect(recipes.map(([file]) => file)).toEqual(readdirSync(new URL(EXAMPLES, import.meta.url)).sort());
});

test.each(recipes)('%s has the keys of its recipe, and rewards better play', (file, recipe) => {
  const json = JSON.parse(read(EXAMPLES + file));
  expect(json).toEqual({ ...json, ...recipe });
  const level = parseLevel(json);
  const rateOf = (bot, attempts) => playtest({ level, bot, attempts, seed: 1 }).winRate;
  const greedy = rateOf('greedy', 150);
  expect(greedy.low).toBeGreaterThan(rateOf('random', 150).high);
  if (IS_FULL) expect(rateOf('lookahead', 100).value).toBeGreaterThanOrEqual(greedy.value);
});

test.each([
  ['levels', samplesOf(read('../../docs/levels.md'))[0], 'spend swap match clear score goal'],
  ['mechanics', samplesOf(read('../../docs/mechanics.md'))[0], 'belt curtain open finale convert bonus'],
])('the level that opens the page %s is won', (_, json, types) => {
  const told = new Set();
  let attempt = startLevel(parseLevel(json), { seed: 1 });
  while (attempt.status === 'playing') {
    const { attempt: next, events } = act(attempt, chooseAction(attempt, { bot: 'lookahead' }));
    expect(replayLevel(attempt, events)).toEqual(shownOf(next));
    for (const { type } of events) told.add(type);
    attempt = next;
  }
  expect([attempt.status, types.split(' ').filter((type) => !told.has(type))]).toEqual(['won', []]);
});
