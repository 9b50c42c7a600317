import { csvText } from '@campus/input';
import { simulate } from '@campus/war-engine';
import { expect, test } from 'vitest';
import { COMPARISON_FORMAT, readResults, reportPage, summaryCharts, summaryCsv } from './index';

const named = (options) => [{ name: 'A', summary: simulate({ games: 2000, seed: 1, ...options }) }];

test('the charts hold the figures of the summary', () => {
  const sets = named({});
  const [lengths, endings, aces] = summaryCharts(sets).map((chart) => chart.series[0].points);
  const total = (points) => points.reduce((sum, point) => sum + point.y, 0);
  expect([total(lengths), total(endings)]).toEqual([expect.closeTo(0.99, 2), expect.closeTo(1)]);
  const { value, low, high } = sets[0].summary.byAces[4].winRates[0];
  expect(aces[4]).toEqual({ x: 4, y: value, low, high });
});

test.each([{ games: 1 }, { rules: { maxRounds: 1 } }, { rules: { ranks: 1, suits: 2 } }, { p1Holds: 'A A A A' }])(
  '%j draws without a bad number',
  (options) => {
    expect(reportPage(named(options), 'War')).not.toMatch(/NaN|Infinity|undefined/);
  },
);

test("users' text stays text", () => {
  const sets = [0, 1].map(() => ({ ...named({ seed: '<b>"=1+1' })[0], name: '=<b>' }));
  expect(reportPage(sets, '<b>')).not.toContain('<b>');
  expect(summaryCsv(sets).split('\n')[1]).toMatch(/^'=<b>,"<b>""=1\+1",winner,player 1,/);
  expect(['-1+1', '@x', ' =1', 'a\nb', '7'].map(csvText)).toEqual(["'-1+1", "'@x", "' =1", '"a\nb"', '7']);
});

const comparison = (fields) =>
  JSON.stringify({
    format: COMPARISON_FORMAT,
    vary: 'faceDown',
    summaries: [1, 2].map((faceDown) => simulate({ games: 9, seed: 1, rules: { faceDown } })),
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
  [{ format: { ...COMPARISON_FORMAT, version: 2 } }, 'from a newer release'],
  [{ format: { name: 'campus-battle-comparison', version: 1 } }, 'but a "campus-battle-comparison"'],
  [{ vary: 'colour' }, 'vary'],
  [{ summaries: [] }, 'has no summaries'],
  [{ summaries: [{}] }, 'This is not a campus-war-summary'],
])('a comparison with %j is refused', (fields, cause) => {
  expect(() => readResults(comparison(fields), 'file')).toThrow(cause);
});
