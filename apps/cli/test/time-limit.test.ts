// `campus level` on levels with a time limit.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { act, parseLevel, playtest, startLevel } from '@campus/match3-engine';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { personPlayer } from '../src/level/play/play';
import { campus, expectRefusal, json, stdoutOf } from './campus';
import { examples, read, save } from './scratch';

const exampleOf = (name) => JSON.parse(readFileSync(join(examples, 'mechanics', name), 'utf8'));
/** A belt's step may have nothing to tell, and takes its time all the same. */
const BELT = exampleOf('21-conveyor-belt.json');
const TIMED = { ...BELT, name: 'Timed', moves: undefined, seconds: 30 };
/** Its one move, 1 3 right, has one step and wins. A hammer at 2 1 takes a step too. */
const TINY = {
  format: BELT.format,
  colors: 'RGB',
  seconds: 10,
  refill: 'none',
  tiles: ['RRGR', '2ABC'],
  boosters: { hammer: 1 },
  goals: [{ collect: 'R', count: 3 }],
};
save('timed.json', JSON.stringify(TIMED));
save('counted.json', JSON.stringify({ ...BELT, name: 'Counted' }));
save('quick.json', JSON.stringify(TINY));

const PACE = { move: 1.3, step: 0.7 };
const FLAGS = '--seed 1 --move-seconds 1.3 --step-seconds 0.7s';
const played = (more, options) =>
  playtest({ level: parseLevel({ ...TIMED, ...more }), seed: 1, attempts: 20, pace: PACE, ...options });

describe('level sim', () => {
  test("gives the library's playtest, and finds the fewest seconds for a win rate", async () => {
    const { seconds, winRate } = played({ seconds: 100 }).budgets.find(({ wins }) => wins >= 15);
    const command = `level sim timed.json ${FLAGS} --attempts 20 --seconds 20 --win-rate 75%`;
    const [result] = (await json(`${command} --csv timed.csv --report timed.html`)).levels;
    expect(result).toMatchObject(played({ seconds: 20 }));
    expect(result.fit).toEqual({ wanted: 0.75, moves: null, seconds, winRate, mostTried: 100 });
    const [header, row] = read('timed.csv')
      .split('\n', 2)
      .map((line) => line.split(','));
    expect(Object.fromEntries(header.map((name, i) => [name, row[i]]))).toMatchObject({
      moves: '',
      movesNeeded: '',
      suggestedMoveLeft: '',
      seconds: '20',
      secondsNeeded: String(seconds),
      suggestedSecondLeft: result.suggestedMoveLeft.toString(),
      moveSeconds: '1.3',
      stepSeconds: '0.7',
    });
    expect(read('timed.html')).toContain('<h3>Win rate by seconds</h3>');
  });

  test('tells a level in seconds, with the pace', async () => {
    expect(await stdoutOf(`level sim quick.json ${FLAGS} --attempts 2 --win-rate 50%`)).toMatchInlineSnapshot(`
      "quick: 2 attempts by the greedy bot, seed "1"

      Result
        Won in 10 seconds   100.00% (34.24 to 100.00%): 2 of 2
        To win 50%          2 seconds, at which it wins 100.00% (34.24 to 100.00%)
        The bot's pace      1.3 seconds for a move, and 0.7 seconds for each of its steps
        Scores              median 1,850, middle 80% from 1,850 to 1,850
        Winning scores      median 1,850, middle 80% from 1,850 to 1,850
        Suggested stars     1,850 and 1,850, for 10 seconds. Playtest again to find those for 2
        Shuffles            none

      With seconds       won       95% interval
        2            100.00%   34.24 to 100.00%   ████████████████████████████████████████
      "
    `);
  });

  test('ranks both kinds together, and a flag changes the budget of its own kind alone', async () => {
    save('one.json', JSON.stringify({ ...TINY, seconds: undefined, moves: 50 }));
    const command = `level sim quick.json one.json ${FLAGS} --attempts 2`;
    const { stdout, stderr } = await campus(`${command} --moves 7 --win-rate 50%`);
    expect(stdout).toMatchInlineSnapshot(`
      "2 levels: 2 attempts each by the greedy bot, seed "1"

      Easiest first       budget       won       95% interval   budget for 50%   most missed
        1. one           7 moves   100.00%   34.24 to 100.00%           1 move
        2. quick      10 seconds   100.00%   34.24 to 100.00%        2 seconds
        Against a time limit, the bot takes 1.3 seconds for a move, and 0.7 seconds for each of its steps.
      "
    `);
    expect(stderr).toContain('--moves leaves alone 1 level with a time limit. Add --seconds for that kind.');
    const budgetsWith = async (flags) =>
      (await json(`${command} ${flags}`)).levels.map(({ level }) => [level.moves, level.seconds]);
    expect(await budgetsWith('--seconds 4')).toEqual([
      [0, 4],
      [50, undefined],
    ]);
    expect(await budgetsWith('--seconds 4 --moves 3')).toEqual([
      [0, 4],
      [3, undefined],
    ]);
  });

  test('gives an endless level a time limit', async () => {
    save('open.json', JSON.stringify({ ...TINY, seconds: undefined, endless: true }));
    expect((await json('level sim open.json --seconds 9 --attempts 1')).levels[0].budgets.length).toBe(9);
  });

  test.each([
    ['sim timed.json --moves 5', 'timed.json has a time limit, so --moves does not apply. Use --seconds.'],
    ['play counted.json --seconds 5', 'counted.json has no time limit, so --seconds does not apply. Use --moves.'],
    ['sim timed.json quick.json --moves 5', 'Each of these levels has a time limit'],
    ['sim timed.json --move-seconds 0', '--move-seconds cannot be "0": write a number of seconds from 0.1'],
    ['sim timed.json --step-seconds 0,5', '--step-seconds cannot be "0,5"'],
  ])('refuses %s', (args, cause) => expectRefusal(`level ${args}`, cause));
});

describe('level play', () => {
  test("a bot's play is that attempt of the playtest, to the second", async () => {
    const reasons = new Set();
    for (const index of [0, 1, 2, 3, 4, 5]) {
      const run = await json(`level play timed.json ${FLAGS} --bot greedy --index ${index}`);
      const { scores, movesPlayed, budgets } = played({}, { attempts: 1, firstIndex: index });
      const moves = run.actions.filter(({ type }) => type !== 'wait').length;
      const wonWith = budgets.filter(({ wins }) => wins > 0).length;
      expect([run.score, moves, Math.ceil(run.secondsLeft), run.pace]).toEqual([
        scores.max,
        movesPlayed,
        wonWith,
        PACE,
      ]);
      const start = startLevel(parseLevel(TIMED), { seed: 1, index });
      expect(run.actions.reduce((attempt, action) => act(attempt, action).attempt, start).score).toBe(run.score);
      reasons.add(run.reason);
    }
    expect([...reasons].sort()).toEqual(['goals', 'time']);
  });

  test('a pipe takes the pace for each action that is played, and may wait', async () => {
    const linesWith = async (...input) =>
      (await stdoutOf('level play quick.json', { input: input.join('\n') })).match(/^.*seconds? (left|to).*|^Lost.*/gm);
    expect(await linesWith('1 1 r', 'hint', 'hammer 2 1', 'wait', 'wait 1.25', '1 3 r')).toEqual([
      '10 seconds left   score 0   1 hammer',
      '8 seconds left   score 20',
      'Give the seconds to wait, such as "wait 5" or "wait 0.5".',
      '6.8 seconds left   score 20',
      '+1,000 for 5 seconds to spare.',
      '4.3 seconds left   score 1,070',
      'Won with 1,070 points and 5 seconds to spare. ★☆☆',
    ]);
    expect((await linesWith('wait 8', '1 3 r')).at(-1)).toBe('Lost with 0 points: out of time.');
  });

  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });

  test('a person has the real clock from Enter on, and it ends the game by itself', async () => {
    const keys = Object.assign(new PassThrough(), { isTTY: true });
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(keys);
    vi.spyOn(process, 'stdout', 'get').mockReturnValue(new PassThrough());
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    const after = (seconds, line, pending) => {
      vi.advanceTimersByTime(1000 * seconds);
      keys.write(line);
      return pending;
    };
    const start = startLevel(parseLevel(TINY), { seed: 1 });
    const player = personPlayer(start, PACE);
    expect(await after(60, '\n', player.begin())).toBe(true);
    const { attempt } = await after(3.5, 'hammer 2 1\n', player.turn(start));
    expect(attempt.secondsLeft).toBe(6.5);
    const { events } = await after(6.5, '', player.turn(attempt));
    expect(events.at(-1)).toMatchObject({ type: 'end', reason: 'time' });
  });
});
