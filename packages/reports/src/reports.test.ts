import { csvText } from '@campus/input';
import { createGame, playRound, simulate } from '@campus/war-engine';
import { expect, test } from 'vitest';
import {
  comparisonOf,
  figureRows,
  isReplayable,
  readResults,
  reportPage,
  ruleText,
  summaryCharts,
  summaryCsv,
} from './index';

const named = (options) => [{ name: 'A', summary: simulate({ games: 2000, seed: 1, ...options }) }];

test('the charts hold the figures of the summary', () => {
  const sets = named({});
  const [lengths, endings, aces] = summaryCharts(sets).map((chart) => chart.series[0].points);
  const total = (points) => points.reduce((sum, point) => sum + point.y, 0);
  expect([total(lengths), total(endings)]).toEqual([expect.closeTo(0.99, 2), expect.closeTo(1)]);
  const { value, low, high } = sets[0].summary.byAces[4].winRates[0];
  expect(aces[4]).toEqual({ x: 4, y: value, low, high });
});

test.each([
  { games: 1 },
  { rules: { maxRounds: 1 } },
  { rules: { ranks: 1, suits: 2 } },
  { p1Holds: 'A A A A' },
  { rules: { players: 52 } },
])('%j draws without a bad number', (options) => {
  expect(reportPage(named(options), 'War')).not.toMatch(/NaN|Infinity|undefined/);
});

test("users' text stays text", () => {
  const sets = [0, 1].map(() => ({ ...named({ seed: '<b>"=1+1' })[0], name: '=<b>' }));
  expect(reportPage(sets, '<b>')).not.toContain('<b>');
  expect(summaryCsv(sets).split('\n')[1]).toMatch(/^'=<b>,"<b>""=1\+1",winner,player 1,/);
  expect(['-1+1', '@x', ' =1', 'a\nb', '7'].map(csvText)).toEqual(["'-1+1", "'@x", "' =1", '"a\nb"', '7']);
});

const comparison = (fields) =>
  JSON.stringify({
    ...comparisonOf(
      'faceDown',
      [1, 2].map((faceDown) => simulate({ games: 9, seed: 1, rules: { faceDown } })),
    ),
    ...fields,
  });

test('of a comparison that was cut short, only the last summary is partial', () => {
  const results = readResults(comparison({ partial: true }), 'file');
  expect(results.map(({ name, summary, isPartial }) => [name, summary.rules.faceDown, isPartial])).toEqual([
    ['faceDown 1', 1, false],
    ['faceDown 2', 2, true],
  ]);
});

test.each([
  [{ format: { name: 'campus-war-comparison', version: 3 } }, 'from a newer release'],
  [{ format: { name: 'campus-battle-comparison', version: 1 } }, 'but a "campus-battle-comparison"'],
  [{ vary: 'colour' }, 'vary'],
  [{ summaries: [] }, 'has no summaries'],
  [{ summaries: [{}] }, 'This is not a campus-war-summary'],
])('a comparison with %j is refused', (fields, cause) => {
  expect(() => readResults(comparison(fields), 'file')).toThrow(cause);
});

test.each([
  ['faceDown', { faceDown: 1 }, 'faceDown 1'],
  ['pickup', { pickup: 'as-laid' }, 'pickup as-laid'],
  ['aceLow', { aceLow: false }, 'aceLow false'],
  ['pickups', { pickups: ['shuffled', 'won-pile'] }, 'pickups shuffled,won-pile'],
])('a comparison by %s of %j has the newest version, and opens', (vary, rules, name) => {
  const stored = comparisonOf(vary, [simulate({ games: 9, seed: 1, rules })]);
  expect(stored.format.version).toBe(2);
  expect(readResults(JSON.stringify(stored), 'file')).toEqual([
    { name, summary: stored.summaries[0], isPartial: false },
  ]);
});

const figures = (sets) => Object.fromEntries(figureRows(sets).map(([label, ...cells]) => [label, cells]));

test('every player has a row, a bar and a line of CSV', () => {
  const sets = [...named({}), ...named({ rules: { players: 3 } })];
  const { wins } = sets[1].summary;
  expect(figures(sets)['Player 3 wins']).toEqual(['', expect.stringContaining(`${(wins[2] / 20).toFixed(2)}% (`)]);
  expect(summaryCharts(sets)[0].series[1].points.map(({ x, y }) => [x, y])).toEqual(
    wins.map((won, seat) => [seat + 1, won / 2000]),
  );
  expect(summaryCsv(sets)).toContain(`A,1,winner,player 3,${wins[2]},2000,`);
});

test('the rules are told in full, and a pickup that is replaced is not', () => {
  const rules = { players: 3, pickups: ['as-laid', 'shuffled', 'low-first'], aceLow: true, atCap: 'most-cards' };
  expect(figures([...named({}), ...named({ rules })]).Rules).toEqual([
    '13 ranks in 4 suits, 3 face down, pickup winner-first, when short most-cards, at most 10,000 rounds',
    '13 ranks in 4 suits, 3 face down, when short most-cards, 3 players, pickup for each player as-laid / shuffled / ' +
      'low-first, ace low, at the cap most-cards, at most 10,000 rounds',
  ]);
});

test('the first endless game is named', () => {
  const sets = named({ seed: 7, cycles: true, rules: { pickup: 'player1-first' } });
  expect(figures(sets)['First endless game']).toEqual([`game ${sets[0].summary.firstEndless}`]);
  expect(figures(named({}))).not.toHaveProperty('First endless game');
});

test('a function is told by its trace, and neither it nor a game in mid-play can be replayed from text', () => {
  const [own] = named({ games: 2, rules: { pickups: [({ cards }) => cards, 'as-laid'] } });
  const [opened] = readResults(JSON.stringify(own.summary), 'file');
  expect(ruleText(own.summary.rules, 'pickups')).toMatch(/^function [\da-f]+,as-laid$/);
  expect(ruleText(opened.summary.rules, 'pickups')).toBe(ruleText(own.summary.rules, 'pickups'));
  const [begun] = named({ from: playRound(createGame({ hands: ['A 2 3', 'K 5 6'] })).game });
  expect(figures([begun])['Started from']).toEqual(['1 round played, with 4 and 2 cards held']);
  expect([opened, begun, ...named({})].map(({ summary }) => isReplayable(summary))).toEqual([false, false, true]);
});

test('a CSV has a BOM only where its text is not ASCII', () => {
  const starts = ['Jose', 'José'].map((seed) => summaryCsv(named({ games: 1, seed })).split(',', 1)[0]);
  expect(starts).toEqual(['rules', '\uFEFFrules']);
});
