// Files that users have stored must open in every later release.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { act, formatLayers, legalActions, mergePlaytests, parseLevel } from '@campus/match3-engine';
import { parseSummary } from '@campus/war-engine';
import { expect, test } from 'vitest';
import { campus, json, save } from './campus';

const pathOf = (name) => fileURLToPath(new URL(`../../../compatibility/stored/${name}`, import.meta.url));
const read = (name) => readFileSync(pathOf(name), 'utf8');
const summary = JSON.parse(read('summary-v1.json'));
const census = JSON.parse(read('census-v1.json'));

test('a parameter file gives its summary, and the summary opens whole', () => {
  expect(json(['war', 'sim', '--config', pathOf('parameters.json')])).toMatchObject(summary);
  expect(parseSummary(read('summary-v1.json'))).toMatchObject(summary);
});

test.each([
  ['summary', summary],
  ['census', census],
])('the shards of a %s merge', (kind, whole) => {
  expect(json(['merge', ...[1, 2].map((i) => pathOf(`${kind}-shard-${i}-v1.json`))])).toMatchObject(whole);
});

test('a half-finished checkpoint carries on', () => {
  const { stdout, stderr } = campus([
    'war',
    'sim',
    '--config',
    pathOf('parameters.json'),
    '--json',
    '--checkpoint',
    save('old.json', read('checkpoint-v1.json')),
  ]);
  expect(stderr).toContain('20 of 40 games are done');
  expect(JSON.parse(stdout)).toMatchObject(summary);
});

test('a stage file opens whole, and plays', () => {
  expect(JSON.parse(campus(['battle', 'stage', pathOf('stage-v1.json')]).stdout)).toMatchObject(
    JSON.parse(read('stage-v1.json')),
  );
  expect(json(['battle', 'play', '--stage', pathOf('stage-v1.json'), '--bot', 'greedy', '--seed', '1'])).toMatchObject({
    playerMoves: 30,
    damageDealt: 2744,
    damageTaken: 3841,
  });
});

test('a level opens whole and gives its playtest, which merges', () => {
  const playtest = JSON.parse(read('playtest-v1.json'));
  expect(parseLevel(read('level-v1.json'))).toMatchObject(JSON.parse(read('level-v1.json')));
  expect(json(['level', 'sim', pathOf('level-v1.json'), '--seed', 'kept', '--attempts', '20']).levels).toMatchObject([
    playtest,
  ]);
  expect(mergePlaytests([playtest])).toMatchObject(playtest);
});

test('an attempt plays on', () => {
  let attempt = JSON.parse(read('attempt-v1.json'));
  while (attempt.status === 'playing') attempt = act(attempt, legalActions(attempt)[0]).attempt;
  expect([attempt.score, formatLayers(attempt).tiles.join(' ')]).toEqual([
    590,
    '#GY.GY YRRGYR GGR$RR GRY+Y%Y ~~~~~Y ~~BR~G',
  ]);
});
