import { simulate } from '@campus/war-engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { fileOf, fixture } from '../../test/fixtures';
import { openTab } from '../../test/tabs';
import { finishAll, stubWorkers } from '../../test/workers';
import { newForm, readForm } from './form';
import { filesOf } from './result-actions';

let workers;

const open = async () => (await openTab(() => import('./experiment.svelte'))).experiment;
const batchesOf = (changes) => readForm({ ...newForm(), seed: '7', ...changes }).batches;

const finish = (running) => Promise.all([running, finishAll(workers)]);

beforeEach(() => {
  workers = stubWorkers(simulate);
  vi.spyOn(navigator, 'hardwareConcurrency', 'get').mockReturnValue(3);
});

test('a cancelled run holds the first games with no gap, and its files are marked', async () => {
  const experiment = await open();
  void experiment.run(batchesOf({ games: '1M' }));
  await workers[2].finish();
  expect(experiment.played).toBe(0);
  await workers[0].finish();
  experiment.cancel();

  const [json, csv] = filesOf(experiment.results, 0);
  expect(json.text()).toBe(`${JSON.stringify({ partial: true, ...simulate({ games: 8, seed: 7 }) })}\n`);
  expect([json.name, csv.name]).toEqual(['summary-seed-7.json', 'summary-seed-7.csv.partial']);
  expect(experiment.gaps).toEqual(['Partial result: the first 8 games of its batch.']);
  await finishAll(workers);
  expect(experiment.played).toBe(8);
  expect((await open()).results).toEqual(experiment.results);
});

test('a comparison is whole in any order of chunks, and its sides have names of their own', async () => {
  const experiment = await open();
  await finish(experiment.run(batchesOf({ games: '500', isComparing: true })));
  const files = [0, 1].flatMap((i) => filesOf(experiment.results, i));
  expect(files.map(({ name }) => name)).toEqual([
    'summary-seed-7-1-winner-first.json',
    'summary-seed-7-1-winner-first.csv',
    'summary-seed-7-2-won-pile.json',
    'summary-seed-7-2-won-pile.csv',
  ]);
  expect(files[2].text()).toBe(`${JSON.stringify(simulate({ games: 500, seed: 7, rules: { pickup: 'won-pile' } }))}\n`);
});

test.each([
  ['is cancelled', (experiment) => experiment.cancel(), 'Cancelled. These are the games played so far.'],
  ['fails', () => workers[0].fail('Out of memory.'), 'The run failed: Out of memory.'],
])('a comparison that %s during A says that B never ran, also after a reload', async (_, end, cause) => {
  const partial = 'Partial result of “A: winner-first”: the first 8 games of its batch.';
  const never = '“B: won-pile” never ran.';
  const experiment = await open();
  void experiment.run(batchesOf({ isComparing: true }));
  await workers[0].finish();
  expect(experiment.gaps).toEqual([partial, '“B: won-pile” is still to come.']);
  expect((await open()).gaps).toEqual([partial, never]);
  end(experiment);
  await new Promise(setImmediate);
  expect([experiment.status, ...experiment.gaps]).toEqual([`${cause} ${never}`, partial, never]);
  expect((await open()).gaps).toEqual([partial, never]);
});

test('a comparison that is cancelled between A and B has A whole, and says that B never ran', async () => {
  const experiment = await open();
  void experiment.run(batchesOf({ games: '8', isComparing: true }));
  await workers[0].finish();
  await new Promise(setImmediate);
  experiment.cancel();
  expect(experiment.gaps).toEqual(['“B: won-pile” never ran.']);
});

test("the CLI's comparison says so if it was cut short", async () => {
  const experiment = await open();
  const whole = JSON.parse(fixture('comparison-v1.json'));
  await experiment.open([fileOf('cut.json', JSON.stringify({ partial: true, ...whole }))]);
  expect(experiment.gaps).toEqual([
    `Partial result of “pickup won-pile”: the first ${whole.summaries[1].games} games of its batch.`,
    'Any rule set after “pickup won-pile” in cut.json never ran.',
  ]);
  await experiment.open([fileOf('whole.json', JSON.stringify(whole))]);
  expect(experiment.gaps).toEqual([]);
});

test.each([
  [1, []],
  [2, ['Partial result of “A: winner-first”: the first 8 games of its batch.', '“B: won-pile” never ran.']],
])('results that were stored in version %i open', async (version, gaps) => {
  const text = fixture(`lab-results-v${version}.json`);
  sessionStorage.setItem('campus-lab-results', text);
  const experiment = await open();
  expect(experiment.results.map(({ summary }) => summary.games)).toEqual([JSON.parse(text).results[0].summary.games]);
  expect(experiment.gaps).toEqual(gaps);
});

test('files of one name are told apart, and a partial one stays so', async () => {
  const experiment = await open();
  const summary = simulate({ games: 9, seed: 1 });
  await experiment.open([summary, { partial: true, ...summary }].map((each) => fileOf('a.json', JSON.stringify(each))));
  expect(experiment.results).toEqual([
    { name: '1: a', summary, isPartial: false },
    { name: '2: a', summary, isPartial: true },
  ]);
  expect(experiment.gaps).toEqual(['Partial result of “2: a”: the first 9 games of its batch.']);
});

test("a file's error lasts until the next run, and a run cancelled at once claims no games", async () => {
  const experiment = await open();
  await experiment.open([fileOf('notes.json', '[]')]);
  expect(experiment.fileError).toMatch(/^notes\.json: /);
  void experiment.run(batchesOf({}));
  experiment.cancel();
  expect([experiment.fileError, experiment.status]).toEqual(['', 'Cancelled before any result.']);
});

test('a slow file does not replace what was asked for after it', async () => {
  const experiment = await open();
  let arrive;
  const slow = experiment.open([
    fileOf('slow.json', fixture('summary-v1.json'), new Promise((done) => (arrive = done))),
  ]);
  await experiment.open([fileOf('both.json', fixture('comparison-v1.json'))]);
  arrive();
  await slow;
  expect(experiment.results.map(({ name }) => name)).toEqual(['pickup winner-first', 'pickup won-pile']);
});

test('a form with a mistake in either rule set gives no batch', () => {
  const second = { ...newForm().second, ranks: '0' };
  expect([batchesOf({ second }).length, batchesOf({ second, isComparing: true })]).toEqual([1, undefined]);
});

test('a kept form of three players against two runs, and its results outlive a reload', async () => {
  sessionStorage.setItem('campus-lab-form', fixture('lab-form-v2.json'));
  const { savedForm } = await openTab(() => import('./form'));
  await finish((await open()).run(readForm(savedForm.current).batches));
  const three = { players: 3, pickups: ['high-first', 'as-laid', 'won-pile'], aceLow: true };
  expect((await open()).results.map(({ summary }) => summary)).toEqual(
    [three, { pickup: 'won-pile' }].map((rules) => simulate({ games: 20, seed: 'kept', rules, cycles: true })),
  );
});

test.each([
  [{ aceLow: 'true' }, ['A', 'B: ace low']],
  [{ players: '4', atCap: 'most-cards' }, ['A: players 2, at the cap draw', 'B: players 4, at the cap most-cards']],
  [{ pickups: 'as-laid,shuffled' }, ['A', 'B: as-laid / shuffled']],
])('rule sets that differ by %o are named by it', (changes, names) => {
  const second = { ...newForm().first, ...changes };
  expect(batchesOf({ second, isComparing: true }).map(({ name }) => name)).toEqual(names);
});

test('more players than cards is a mistake of the rule set that has them', () => {
  const second = { ...newForm().second, players: '5', ranks: '1' };
  expect(readForm({ ...newForm(), second, isComparing: true })).toEqual({
    errors: { secondPlayers: 'The deck has 4 cards, too few for 5 players.' },
  });
});
