import { readFileSync } from 'node:fs';
import { lastOrAll, sweep } from '@campus/testing';
import { parseSummary, simulate } from '@campus/war-engine';
import { describe, expect, test } from 'vitest';
import { AS_TERMINAL, binary, hurried, start, until } from './binary';
import { campus, json, stdoutOf } from './campus';
import { examples } from './scratch';

describe('the examples', () => {
  const example = (name) => readFileSync(`${examples}/${name}`, 'utf8');

  test('the transcript is that of the deal', async () => {
    expect(await stdoutOf(['war', 'play', '--deal', `${examples}/deal.txt`])).toBe(example('transcript.txt'));
  });

  test('the deal is the one that its comment names', async () => {
    const [, command] = /# .*campus (.*)/.exec(example('deal.txt'));
    expect(await stdoutOf(command)).toBe(example('deal.txt').replace(/^#.*\n/gm, ''));
  });

  test('the parameter file sets the rules', async () => {
    expect((await json(['war', 'sim', '--games', '10', '--config', `${examples}/rules.json`])).rules).toMatchObject({
      maxRounds: 5000,
      pickup: 'won-pile',
    });
  });
});

describe('war play', () => {
  test('plays what war deal prints', async () => {
    const input = await stdoutOf('war deal --seed 9 --game 4 --jokers 2');
    expect(await stdoutOf('war play --deal -', { input })).toBe(
      await stdoutOf('war play --seed 9 --game 4 --jokers 2'),
    );
  });

  test('shows the seed that it picks, and picks none that it does not need', async () => {
    const { stdout, stderr } = await campus('war play');
    expect(await stdoutOf(`war play --seed ${/Seed: (\d+)/.exec(stderr)[1]}`)).toBe(stdout);
    expect((await campus('war play --p1 A --p2 K')).stderr).toBe('');
  });

  const endless = 'war play --p1 3 --p2 2,4 --pickup loser-first';

  test('proves a game endless', async () => {
    expect(await json(`${endless} --max-rounds 1e9`)).toMatchObject({ rounds: 1e9, cycle: { start: 0, period: 2 } });
  });

  test('streams more transcript than its heap holds, and ends quietly when the reader leaves', async () => {
    const [heap, length] = sweep([14, 15e6], [16, 40e6]);
    const { child, output, ended } = start(`${endless} --max-rounds 1e9`, [`--max-old-space-size=${heap}`]);
    child.stdout.on('data', () => output.stdout.length > length && child.stdout.destroy());
    const { status, stdout, stderr } = await ended;
    expect({ status, stderr, isLong: stdout.length > length }).toEqual({ status: 0, stderr: '', isLong: true });
  });
});

describe('war sim', () => {
  test.each(
    lastOrAll([
      [1, 10_000],
      [2, 1e9],
      [3, 10_000],
    ]),
  )("on %i threads with a cap of %i prints the library's bytes", (threads, maxRounds) => {
    const { stdout } = binary(`war sim --games 100001 --seed 7 --threads ${threads} --max-rounds ${maxRounds} --json`);
    expect(stdout).toBe(`${JSON.stringify(simulate({ games: 100_001, seed: 7, rules: { maxRounds } }))}\n`);
  });

  test('prints a summary whose command replays the longest game', async () => {
    const { stdout, stderr } = binary('war sim --games 2k --seed 3 --pickup shuffled');
    const [, rounds, replay] = /Longest game: ([\d,]+) rounds\n {2}campus (.*)/.exec(stdout);
    expect((await json(replay)).rounds).toBe(Number(rounds.replace(',', '')));
    expect(stdout).toMatch(/Who wins[^]*How games end[^]*█[^]*Wars[^]*Aces dealt/);
    expect(stdout + stderr).not.toContain('\x1b');
  });

  test('copes with one game, and with none that ends', async () => {
    expect(await stdoutOf('war sim --games 1 --seed 1')).toContain('War: 1 game,');
    expect(await stdoutOf('war sim --games 9 --seed 1 --max-rounds 1')).toContain('Every game met the round cap.');
  });

  test('colours only when allowed', () => {
    expect(binary('war sim --games 9', { env: { FORCE_COLOR: '1' } }).stdout).toContain('\x1b[');
    expect(binary('war sim --games 9', { env: { FORCE_COLOR: '1', NO_COLOR: '1' } }).stdout).not.toContain('\x1b[');
  });

  async function interrupt(flags) {
    const { child, output, ended } = start(`war sim --games 1e12 --seed 7 --threads 2 ${flags}`, [
      ...AS_TERMINAL,
      ...hurried(),
    ]);
    await until(() => expect(output.stderr).toMatch(/0%.* of 1T .*games\/s .*left/));
    child.kill('SIGINT');
    const { status, stdout } = await ended;
    expect(status).toBe(130);
    return stdout;
  }

  test.skipIf(process.platform === 'win32')('shows progress, and after Ctrl-C the exact summary so far', async () => {
    const partial = JSON.parse(await interrupt('--json'));
    expect(partial.partial).toBe(true);
    expect(parseSummary(partial)).toEqual(simulate({ games: partial.games, seed: 7 }));
    expect(await interrupt('--max-rounds 1e9')).toMatch(
      /^Partial result: stopped after [\d,]+ of 1,000,000,000,000 games/,
    );
  });
});
