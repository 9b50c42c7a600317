import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sweep } from '@campus/testing';
import { describe, expect, test } from 'vitest';
import { binary, preloading, start, underWay } from './binary';
import { campus, expectRefusal, json, stdoutOf } from './campus';
import { read, save, scratch } from './scratch';

const SIM = 'war sim --games 3001 --seed 7 --pickup player1-first --max-rounds 900 --cycles';
const ENUMERATE = 'war enumerate --ranks 7 --suits 1';
const FURTHER = '--players 3 --ace-low --at-cap most-cards';

describe('shards', () => {
  const shardOf = async (command, part, name) => save(name, await stdoutOf(`${command} --shard ${part}`));

  test.each([SIM, ENUMERATE, `${SIM} ${FURTHER}`, `${ENUMERATE} --players 3`])(
    'of "%s" merge into its bytes, in any order',
    async (command) => {
      const [a, b, c] = await Promise.all([1, 2, 3].map((i) => shardOf(command, `${i}/3`, `part-${i}.json`)));
      expect(await stdoutOf(`merge ${c} ${a} ${b} --json`)).toBe(await stdoutOf(`${command} --json`));
      expect(await stdoutOf(`merge ${b} ${c} ${a}`)).toBe(await stdoutOf(command));
    },
  );

  test('are found by wildcards that the shell has left alone', async () => {
    const job = 'war sim --games 90 --seed 1';
    mkdirSync(join(scratch, 'results (1)'));
    for (const i of [1, 2]) await shardOf(job, `${i}/2`, `results (1)/shard-${i}.json`);
    for (const pattern of ['shard-*.json', 'shard-?.json']) {
      expect(await json(['merge', join('results (1)', pattern)])).toEqual(await json(job));
      expect(await json(['merge', join(scratch, 'results (1)', pattern)])).toEqual(await json(job));
    }
    await expectRefusal('merge none-*.json', 'Cannot read none-*.json');
    await expectRefusal(['merge', '--report', 'results (1)/shard-1.json', 'results*/*.json'], 'two purposes');
  });

  test.each(['war sim --games 90 --seed 1', ENUMERATE])(
    'of "%s" are refused with a digit lost from the sum',
    async (job) => {
      const [a, b] = await Promise.all([1, 2].map((i) => shardOf(job, `${i}/2`, `sum-${i}.json`)));
      save(b, read(b).replace(/("sum":"\d+)\d/, '$1'));
      await expectRefusal(`merge ${a} ${b}`, 'is damaged: "rounds.sum" does not agree');
    },
  );

  test('that are missing, repeated, truncated or foreign are refused by name', async () => {
    const job = 'war sim --games 90 --seed 1';
    for (const i of [1, 2, 3]) await shardOf(job, `${i}/3`, `${i}.json`);
    await expectRefusal('merge 1.json 3.json', 'Shard 2/3 is missing');
    await expectRefusal(
      `merge 1.json 2.json 3.json ${save('copy.json', read('2.json'))}`,
      'Shard 2/3 is repeated: it is in 2.json and in copy.json',
    );
    await expectRefusal(
      `merge 1.json 2.json ${save('cut.json', read('3.json').slice(0, 900))}`,
      'cut.json: The shard is not whole JSON',
    );
    const stopped = JSON.stringify({
      ...(await json('war sim --games 20 --seed 1')),
      shard: { index: 1, count: 3, total: 90 },
    });
    await expectRefusal(`merge ${save('stopped.json', stopped)} 2.json 3.json`, 'stopped.json: Shard 1/3 is truncated');
    for (const [other, cause] of [
      ['war sim --games 90 --seed 2', 'its seed is "2"'],
      ['war sim --games 91 --seed 1', 'its games is 91'],
      [`${job} --jokers 1`, 'its jokers is 1'],
      [`${job} --ace-low`, 'its aceLow is true, and in 2.json it is not set'],
      [`${job} --pickups as-laid,as-laid`, 'its pickups is ["as-laid","as-laid"]'],
      [ENUMERATE, 'its command is "war enumerate"'],
    ]) {
      await expectRefusal(
        `merge ${await shardOf(other, '1/3', 'odd.json')} 2.json 3.json`,
        `odd.json is a shard of another job: ${cause}`,
      );
    }
    await expectRefusal(
      `merge ${save('whole.json', await stdoutOf(`${job} --json`))}`,
      'whole.json: This is a whole run',
    );
  });
});

describe.skipIf(process.platform === 'win32')('a checkpoint', () => {
  const doneIn = (name) => JSON.parse(read(name)).result.ranges[0].games;

  test('carries a run through kill -9 and Ctrl-C to the bytes of an unbroken one', async () => {
    const job = 'war sim --games 50k --threads 1 --json';
    const command = `${job} --checkpoint run.json`;
    // Saves come by the clock, so this one ticks as it is read. The signal comes with the first save after the opening one.
    const signalling = (signal) =>
      preloading(
        signal,
        `const fs = require('node:fs');
         const { rename } = fs;
         let [time, saves] = [0, 0];
         performance.now = () => (time += 100);
         fs.rename = (from, to, done) =>
           rename(from, to, (error) => (++saves === 2 && process.kill(process.pid, '${signal}'), done(error)));`,
      );

    const killed = start(command, signalling('SIGKILL'));
    const [, seed] = /Seed: (\d+)/.exec((await killed.ended).stderr);
    const afterKill = doneIn('run.json');
    expect([killed.child.signalCode, afterKill > 0]).toEqual(['SIGKILL', true]);

    expect(await start(command, signalling('SIGINT')).ended).toMatchObject({
      status: 130,
      stderr: expect.stringMatching(/Resuming from run\.json[^]*Interrupted/),
    });
    expect(doneIn('run.json')).toBeGreaterThan(afterKill);

    const { stdout } = await campus(`${job} --seed ${seed}`);
    expect(binary(`${command} --threads 2`).stdout).toBe(stdout);
    expect(await stdoutOf(command)).toBe(stdout);
  });

  test('of another job, or any other file, is refused and left alone', async () => {
    expect((await campus(`${ENUMERATE} --checkpoint census.json`)).status).toBe(0);
    expect((await campus(`${ENUMERATE} --checkpoint census.json`)).stderr).toContain('5,040 of 5,040 deals are done');
    const before = read('census.json');
    await expectRefusal(
      `${ENUMERATE} --face-down 1 --checkpoint census.json`,
      'another job: its faceDown is 3, and here it is 1',
    );
    await expectRefusal('war sim --checkpoint census.json', 'its command is "war enumerate"');
    await expectRefusal(`war sim --checkpoint ${save('notes.txt', 'my notes')}`, 'left alone');
    expect([read('census.json'), read('notes.txt')]).toEqual([before, 'my notes']);
  });
});

describe('files beside the summary', () => {
  test('the CSV has a row for each game, in order, on any number of threads', () => {
    const games = sweep(40_000, 120_000);
    const { wins, endless } = JSON.parse(binary(`${SIM} --games ${games} --threads 3 --csv games.csv --json`).stdout);
    const [header, ...rows] = read('games.csv')
      .trim()
      .split('\n')
      .map((line) => line.split(','));
    expect(header.join()).toBe('seed,game,winner,reason,rounds,wars,aces,strength,endless');
    expect(rows.length === games && rows.every((row, i) => row[1] === String(i))).toBe(true);
    expect([rows.filter((row) => row[2] === '1').length, rows.filter((row) => row[8] === 'true').length]).toEqual([
      wins[0],
      endless,
    ]);
  });

  test('a seed stays text in the report and the CSV', async () => {
    await campus('war sim --games 50 --seed <b>"=1+1 --csv seed.csv --report seed.html');
    expect(read('seed.csv').split('\n')[1]).toMatch(/^"<b>""=1\+1",0,/);
    expect(read('seed.html')).toContain('&#60;b&#62;&#34;=1+1');
    expect(read('seed.html')).not.toMatch(/<b>|<script|https?:/);
    expect(read('seed.html').match(/<svg/g)).toHaveLength(4);
  });

  test.skipIf(process.platform === 'win32')('an interrupted run leaves the old file as it was', async () => {
    await campus('war sim --games 1 --csv old.csv');
    const old = read('old.csv');
    const { child, ended } = await underWay('war sim --games 1e9 --seed 1 --threads 1 --json --csv old.csv');
    child.kill('SIGINT');
    const { games } = JSON.parse((await ended).stdout);
    expect([read('old.csv'), read('old.csv.partial').split('\n').length]).toEqual([old, games + 2]);
    expect(readdirSync(scratch).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });
});

test("a holding's longest game replays", async () => {
  const { longest, byAces } = await json('war sim --games 2k --seed 1 --p1-holds A,A,A,AS');
  expect(byAces).toMatchObject([{ aces: 4, games: 2000 }]);
  expect((await json(`war play --seed 1 --p1-holds A,A,A,A --game ${longest.gameIndex}`)).rounds).toBe(longest.rounds);
});

test('compare plays the deals of sim under each value', async () => {
  expect((await json('war compare --vary face-down=1,2 --games 500 --seed 1')).summaries).toEqual(
    await Promise.all([1, 2].map((n) => json(`war sim --face-down ${n} --games 500 --seed 1`))),
  );
  expect(await stdoutOf('war compare --vary pickup --games 500 --seed 1')).toMatch(/winner-first[^]*won-pile/);
});

test.each([
  ['100,200,500', [100, 200, 500]],
  ['100 500 2 500', [100, 500, 2, 500]],
  ['5,10,1000,2k', [5, 10, 1000, 2000]],
])('--vary reads %s', async (list, caps) => {
  const { summaries } = await json(['war', 'compare', '--games', '1', '--vary', `max-rounds=${list}`]);
  expect(summaries.map(({ rules }) => rules.maxRounds)).toEqual(caps);
});

test('a picked seed is a number short enough for a spreadsheet to keep', async () => {
  const { seed } = await json('war sim --games 1 --csv picked.csv');
  expect(seed).toMatch(/^[1-9]\d{8}$/);
  expect(read('picked.csv')).toContain(`\n${seed},0,`);
});

test.each([
  ['war sim --shard 1/2', '--shard needs --seed'],
  ['war sim --seed 1 --shard 0/2', 'from 1 to 2, not 0'],
  ['war sim --seed 1 --shard 2', 'write I/N'],
  ['war sim --seed 1 --games 2 --shard 1/3', 'more than the 2 games'],
  ['war sim --csv a --checkpoint b', 'cannot be used together'],
  ['war sim --games 1e15 --report no/such/folder.html', 'Cannot write no/such/folder.html'],
  ['war sim --games 1e15 --csv .', 'it is a folder'],
  ['war sim --csv same --report ./same', 'two purposes'],
  ['merge --report 1.json 1.json 2.json', '1.json is named for two purposes'],
  ['war sim --seed --json', '--seed needs a value before --json'],
  ['war compare --vary max-rounds=1,500', 'one number or two'],
  ['war compare --vary max-rounds=100,500,2,500', '"2,500" could be one number or two'],
  ['war compare --vary max-rounds=500,100,000', '"100,000" could be one number or two'],
  ['war compare --vary max-rounds=100,500;200,500', '"100,500" could be one number or two'],
  ['war sim --p1-holds A,A,A,A,A', 'the deck has 4'],
  ['war enumerate', 'the limit is 1,000,000,000,000,000'],
  ['war enumerate --ranks 3 --pickup shuffled', 'fixed pickup'],
  ['war compare', '--vary is missing'],
  ['war compare --vary pikup', 'Did you mean "pickup"?'],
  ['war compare --vary jokers', 'needs a list'],
  ['merge nothing.json', 'Cannot read nothing.json'],
])('refuses %s', (command, cause) => expectRefusal(command, cause));
