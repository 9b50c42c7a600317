import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseLevel, playtest } from '@campus/match3-engine';
import { describe, expect, test } from 'vitest';
import { binary, underWay } from './binary';
import { campus, expectRefusal, json, stdoutOf } from './campus';
import { examples, filesLike, read, save, scratch } from './scratch';

const CELLAR = JSON.parse(readFileSync(join(examples, 'cellar.json'), 'utf8'));
const saveLevel = (name, more = {}) => save(name, JSON.stringify({ ...CELLAR, ...more }, null, 1));
const played = (more, options) =>
  playtest({ level: parseLevel({ ...CELLAR, ...more }), seed: 1, attempts: 100, ...options });
saveLevel('cellar.json');

/** Its one move wins or loses it, whatever the seed. */
const TINY = {
  colors: 'RGB',
  moves: 2,
  refill: 'none',
  tiles: ['RRGR1', 'A$C*~D'],
  jelly: ['1...2', '.....'],
  exits: [],
  tap: true,
  boosters: { hammer: 1, swap: 1 },
  goals: [{ collect: 'R', count: 3 }],
};
save('tiny.json', JSON.stringify(TINY));

describe('level sim', () => {
  test("gives the library's playtest, on any number of threads", async () => {
    const job = 'level sim cellar.json --seed 1 --attempts 100 --bot random --json';
    const [one, three] = [await stdoutOf(`${job} --threads 1`), binary(`${job} --threads 3`).stdout];
    expect(three).toBe(one);
    expect(JSON.parse(one)).toEqual({
      format: { name: 'campus-level-summary', version: 1 },
      seed: '1',
      bot: 'random',
      levels: [{ file: 'cellar.json', name: 'Cellar', rank: 1, fit: null, ...played({}, { bot: 'random' }) }],
    });
  });

  test('tells one level in full', async () => {
    save(
      'lost.json',
      JSON.stringify({ ...TINY, tiles: ['RRGR1', 'A$#~D'], goals: [{ clear: 'jelly' }, { score: 50 }] }),
    );
    expect(await stdoutOf('level sim lost.json --seed 1 --attempts 10 --win-rate 50')).toMatchInlineSnapshot(`
      "lost: 10 attempts by the greedy bot, seed "1"

      Result
        Won in 2 moves            0.00% (0.00 to 27.75%): 0 of 10
        To win 50%                not reached: it wins 0.00% with 100 moves
        Scores                    median 50, middle 80% from 50 to 50
        Winning scores            none
        Suggested stars           none. Moves left earn no points, so stars would reward slow play. Set scoring.moveLeft to 500.
        Shuffles                  none
        Lost for want of a move   100.00%

      Goal                missed in   mean left   median   most
        Clear the jelly     100.00%         1.0        1      1
        Score 50              0.00%

      What is left, in % of lost attempts
        any of these            jelly                   crates
           ·   ·   ·  60 100       ·   ·   ·   · 100       ·   ·   ·   · 100
           · 100     100  40       ·   ·       ·   ·       ·   ·       ·   ·

        moss                    relics
           ·   ·   ·  60   ·       ·   ·   ·   ·   ·
           ·   ·     100  40       · 100       ·   ·
      "
    `);
  });

  test.each([
    ['40%', 14],
    ['97.5', 100],
  ])('finds the fewest moves that win %s', async (wanted, mostTried) => {
    const { budgets } = played({ moves: 100 });
    const { moves, winRate } = budgets.find(({ wins }) => wins >= parseFloat(wanted));
    const [{ fit, wins }] = (await json(`level sim cellar.json --seed 1 --attempts 100 --win-rate ${wanted}`)).levels;
    expect([fit, wins]).toEqual([{ wanted: parseFloat(wanted) / 100, moves, winRate, mostTried }, budgets[13].wins]);
  });

  test("ranks a folder, and keeps its files' order in JSON and CSV", async () => {
    mkdirSync(join(scratch, 'levels'));
    saveLevel('levels/10.json', { name: '=<b>Ten</b>, "hard"', moves: 5 });
    saveLevel('levels/9.JSON', { name: undefined, moves: 9 });
    saveLevel('levels/11.json', { moves: 20 });
    for (const name of ['level.schema.json', '._9.json', 'notes.txt']) save(`levels/${name}`, '{}');
    const { levels } = await json('level sim levels --seed 1 --attempts 100 --csv ranks.csv --report ranks.html');
    expect(levels.map(({ name, rank, wins }) => [name, rank, wins])).toEqual([
      ['9', 2, played({ moves: 9 }).wins],
      ['=<b>Ten</b>, "hard"', 3, played({ moves: 5 }).wins],
      ['Cellar', 1, played({ moves: 20 }).wins],
    ]);
    const [header, , ten] = read('ranks.csv').split('\n');
    expect(header).toMatch(/^file,name,rank,bot,seed,moves,attempts,wins,winRate,/);
    expect(ten).toContain(
      `10.json,"'=<b>Ten</b>, ""hard""",3,greedy,1,5,100,${levels[1].wins},${levels[1].wins / 100},`,
    );
    expect([...read('ranks.html').matchAll(/<h2>(.*?)<\/h2>/g)].map(([, name]) => name)).toEqual([
      'Cellar',
      '9',
      '=&#60;b&#62;Ten&#60;/b&#62;, &#34;hard&#34;',
    ]);
    expect(read('ranks.html')).not.toMatch(/<b>|NaN|undefined|null/);
    expect(await stdoutOf('level sim levels --seed 1 --attempts 100 --win-rate 50%')).toMatchInlineSnapshot(`
      "3 levels: 100 attempts each by the greedy bot, seed "1"

      Easiest first              moves      won      95% interval   moves for 50%   most missed
        1. Cellar                   20   85.00%   76.72 to 90.69%               9   Clear the jelly
        2. 9                         9   51.00%   41.35 to 60.58%               9   Clear the jelly
        3. =<b>Ten</b>, "hard"       5   15.00%    9.31 to 23.28%               9   Clear the jelly

      No stars are suggested for
        9
      A move left earns only 500, so stars would reward slow play. Set scoring.moveLeft to 1500.

      No stars are suggested for
        =<b>Ten</b>, "hard"
      A move left earns only 500, so stars would reward slow play. Set scoring.moveLeft to 3500.
      "
    `);
    expect(await stdoutOf('level sim cellar.json levels/11.json --seed 1 --attempts 9')).toContain(
      '2. Cellar (cellar.json)',
    );
    await expectRefusal('level sim levels --csv levels/11.json', 'would replace levels/11.json');
  });

  test('of two levels that are always won, the one won sooner ranks as easier, whatever their budgets', async () => {
    const always = (moves, count) =>
      JSON.stringify({ colors: 'RGBY', moves, tiles: Array(7).fill('???????'), goals: [{ collect: 'R', count }] });
    const files = `${save('slow.json', always(200, 60))} ${save('soon.json', always(10, 20))}`;
    const command = `level sim ${files} --seed 1 --attempts 20`;
    const { levels } = await json(`${command} --csv always.csv --report always.html`);
    expect(levels.map(({ wins, rank }) => [wins, rank])).toEqual([
      [20, 2],
      [20, 1],
    ]);
    expect(levels[0].movesPlayed).toBeGreaterThan(levels[1].movesPlayed);
    expect(await stdoutOf(command)).toMatch(/1\. soon .*\n {2}2\. slow /);
    expect(read('always.csv')).toMatch(/slow,2,.*\nsoon.json,soon,1,/);
    expect(read('always.html').match(/(?<=<h2>)\w+/g)).toEqual(['soon', 'slow']);
  });

  test('Ctrl-C gives the first attempts, and leaves an older report as it was', async () => {
    await campus('level sim cellar.json --attempts 1 --report cut.html');
    const old = read('cut.html');
    const run = await underWay(
      'level sim cellar.json cellar.json --seed 1 --attempts 1B --threads 1 --json --report cut.html',
    );
    run.child.kill('SIGINT');
    const { status, stdout } = await run.ended;
    const { partial, levels } = JSON.parse(stdout);
    expect([status, partial, read('cut.html'), filesLike('cut.html')]).toEqual([
      130,
      true,
      old,
      ['cut.html', 'cut.html.partial'],
    ]);
    expect(levels).toMatchObject([played({}, { attempts: levels[0].attempts })]);
  });

  test('names the file and the line of a mistake', async () => {
    save(
      'typo.json',
      '{ // a draft\n"colors": "RGB", "moves": 9, "goals": [{ "score": 1 }],\n"tiles": [\n"????",\n"?x??",\n],\n}',
    );
    await expectRefusal('level sim typo.json', 'typo.json, line 5: tiles, row 1, column 1: "x" is not a piece.');
    await expectRefusal('level play typo.json', '\nRows and columns count from 0.');
    mkdirSync(join(scratch, 'empty'));
    await expectRefusal('level sim empty', 'empty is a folder with no .json file.');
  });

  test.each([
    ['0.4', '--win-rate 0.4 is ambiguous: write 40% or 0.4%.'],
    ['101%', '--win-rate cannot be "101%"'],
  ])('refuses --win-rate %s', (text, cause) => expectRefusal(`level sim cellar.json --win-rate ${text}`, cause));
});

describe('level play', () => {
  test('plays what is typed, counting from 1, and says why not', async () => {
    const input = [
      '1 1 right',
      'tap 2 2',
      'hammer 9 9',
      'shuffle',
      'hammer 1 5',
      'swap 2 1 r',
      'free-swap 2 1 r',
      'hint',
      '14l',
    ].join('\n');
    expect(await stdoutOf('level play tiny.json --seed 1', { input })).toMatchInlineSnapshot(`
      "tiny
        Tiles fall down
        - and | after a letter make a blaster, * a bomb, and @ is a colour bomb
        ░ is a layer of jelly under the cell above
        ▒2▒ is a crate that takes two hits
        ~~~ is moss
        $ is a relic
      Type a row, a column and a direction, such as "2 3 down" or "2 3 d". Or type hint or quit.
      "tap 2 3" sets off a special tile, for a move.
      "hammer 2 3" strikes one cell, for a hammer.
      "free 2 3 down" swaps without a match, for a swap booster.

      2 moves left   score 0   1 hammer   1 free swap
      Collect 3 R: 3 left

            1     2     3     4     5
        1   R     R     G     R    ▒1▒
            ░                       ░░
        2   A     $     C*   ~~~    D


      Your move: 1 1 right
      Cannot swap row 1, column 1 with row 1, column 2: that makes no match.
      Your move: tap 2 2
      Cannot tap row 2, column 2: it is a relic.
      Your move: hammer 9 9
      That is off the board, which has rows 1 to 2 and columns 1 to 5.
      Your move: shuffle
      There is no shuffle booster left.
      Your move: hammer 1 5
      +20 for 1 hit.

      2 moves left   score 20   1 free swap
      Collect 3 R: 3 left

            1     2     3     4     5
        1   R     R     G     R     ·
            ░                       ░░
        2   A     $     C*   ~~~    D


      Your move: swap 2 1 r
      Type "2 3 down" for a move, or "free 2 3 down" to use a swap booster.
      Your move: free-swap 2 1 r

      2 moves left   score 20
      Collect 3 R: 3 left

            1     2     3     4     5
        1   R     R     G     R     ·
            ░                       ░░
        2   $     A     C*   ~~~    D


      Your move: hint
      Try "1 3 right".
      Your move: 14l
      +50 for 3 tiles and 1 jelly layer.

      1 move left   score 70
      Collect 3 R: done

            1     2     3     4     5
        1   ·     ·     ·     G     ·
                                    ░░
        2   $     A     C*   ~~~    D


      Won with 70 points and 1 move to spare. ★☆☆
      "
    `);
  });

  test("a bot's play is that attempt of the playtest", async () => {
    const { status, score, actions } = await json('level play cellar.json --seed 1 --bot greedy --index 7');
    const { wins, scores, movesPlayed } = played({}, { attempts: 1, firstIndex: 7 });
    expect([Number(status === 'won'), score, actions.length]).toEqual([wins, scores.max, movesPlayed]);
  });

  test.each([
    ['tiny.json --json', '--json needs --bot'],
    ['-', 'A level from stdin needs --bot'],
    ['missing.json', 'Cannot read missing.json'],
  ])('refuses %s', (args, cause) => expectRefusal(`level play ${args}`, cause));
});

test("level schema prints the package's", async () => {
  expect(await stdoutOf('level schema')).toBe(readFileSync(join(examples, CELLAR.$schema), 'utf8'));
});

test("the manual's levels can be won, but for the one that is endless", () => {
  const pages = ['levels', 'pieces', 'specials'].map((name) =>
    readFileSync(join(examples, `../packages/match3-engine/docs/${name}.md`), 'utf8'),
  );
  const levels = [...pages.join('').matchAll(/^```json.*\n(\{[^]*?)^```/gm)].map(([, text]) => parseLevel(text));
  const outcomes = levels.map((level) =>
    level.endless ? 'endless' : playtest({ level, seed: 1, attempts: 50 }).wins > 0,
  );
  expect(outcomes).toEqual([true, 'endless', true, true, true, true]);
});
