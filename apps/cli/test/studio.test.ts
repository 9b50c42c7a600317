import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { calibrateSkill, parsePack, playtest, tuneLevel } from '@campus/match3-engine';
import { LONG, sweep } from '@campus/testing';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { binary, start, until } from './binary';
import { campus, expectRefusal, json, stdoutOf } from './campus';
import { filesLike, read, save, scratch } from './scratch';
import { OLD, PACK } from './studio-files';

save('game.json', PACK);
const LEVELS = parsePack(PACK).levels.map(({ level }) => level);
const linesNotIn = (text, other) =>
  text
    .split('\n')
    .filter((line) => !other.split('\n').includes(line))
    .map((line) => line.trim());

test("the manual's way from an empty folder to a guarded pack", LONG, () => {
  const page = readFileSync(new URL('../../../packages/match3-engine/docs/studio.md', import.meta.url), 'utf8');
  for (const [, name, table] of page.matchAll(/`(\w+\.csv)`[^`]*```csv\n(.*?)```/gs)) {
    save(`manual/${name}`, table.split('\n').slice(0, sweep(3, 99)).join('\n'));
  }
  const outputs = [...page.matchAll(/^campus (.*?)(?: > (\S+))?$/gm)].map(([, command, file]) => {
    const { status, stdout, stderr } = binary(command, { cwd: join(scratch, 'manual') });
    expect(status, stderr).toBe(0);
    if (file) save(`manual/${file}`, stdout);
    return stdout;
  });
  expect([outputs.length, outputs.at(-1)]).toEqual([
    7,
    expect.stringMatching(/^No change in \d levels for a player of skill 0.3/),
  ]);
});

describe('level tune', () => {
  const job = 'level tune game.json --seed 1 --attempts 400';

  test('changes only what it tells, as the library would, on any number of threads', async () => {
    expect(await stdoutOf(`${job} --out tuned`)).toMatchInlineSnapshot(`
      "2 levels tuned for the greedy bot, seed "1", into tuned

      Level     wanted      won   changes
        Cups       70%   66.50%   moves 12 → 7; stars 6,960 and 10,100
        a-old      30%   25.50%   none

      Mend the scoring, and tune again for the stars of
        a-old
      Moves left earn no points, so stars would reward slow play. Set scoring.moveLeft to 1000.
      "
    `);
    expect([linesNotIn(PACK, read('tuned/game.json')), linesNotIn(read('tuned/game.json'), PACK)])
      .toMatchInlineSnapshot(`
        [
          [
            ""moves": 12, // Felt right.",
            ""meta": { "id": 7.50 } // From the database.",
          ],
          [
            ""moves": 7, // Felt right.",
            ""meta": { "id": 7.50 }, // From the database.",
            ""stars": [6960, 10100]",
          ],
        ]
      `);
    const tuned = (await json('level sim tuned --seed 1 --attempts 1')).levels.map(({ level }) => level);
    expect(tuned).toEqual(
      [0.7, 0.3].map((winRate, i) => tuneLevel(LEVELS[i], { winRate, seed: 1, attempts: 400 }).level),
    );
    binary(`${job} --out threads.json --threads 3`);
    expect([read('threads.json'), read('game.json')]).toEqual([read('tuned/game.json'), PACK]);
  });

  test('takes a curve to a folder, whose pack then wants the same, and keeps line ends', async () => {
    await stdoutOf('level unpack game.json --out folder');
    save('folder/a-old.json', OLD.replaceAll('\n', '\r\n'));
    save('folder/c-broken.json', '{');
    const curve = save('curve.csv', 'file,winRate\na-old,80%\n');
    const { status, stderr } = await campus(`level tune folder --curve ${curve} --seed 1 --attempts 100 --out curved`);
    expect([status, stderr]).toEqual([2, expect.stringContaining('c-broken.json, line 1: Broken JSON')]);
    expect(
      (await json('level sim curved --seed 1 --attempts 1')).levels.map(({ wantedWinRate }) => wantedWinRate),
    ).toEqual([0.7, 0.8]);
    expect(read('curved/a-old.json').replace(/\d+/g, '')).toBe(read('folder/a-old.json').replace(/\d+/g, ''));
  });

  test('says where it cannot get there', async () =>
    expect(
      await stdoutOf('level tune game.json/2 --win-rate 90% --max-moves 3 --seed 1 --attempts 100 --out short'),
    ).toMatch(/^0 of 1 level tuned[^]*\nNot reached\n {2}a-old +As it was, it wins \d+% even with 3 moves\.\n/));

  test('keeps the finished levels after Ctrl-C', LONG, async () => {
    for (let i = 0; i < 300; i++) save(`many/${i}.json`, OLD);
    const run = start('level tune many --win-rate 50% --seed 1 --out cut --json');
    await until(() => expect(read('cut/0.json')).not.toBe(OLD));
    run.child.kill('SIGINT');
    const { status, stdout } = await run.ended;
    const { partial, levels } = JSON.parse(stdout);
    expect([status, partial, readdirSync(join(scratch, 'cut')).length]).toEqual([130, true, levels.length]);
  });

  test.each([
    [`${job} --out . --replace`, '--out would write over game.json, which is an input.'],
    [job, '--out is needed'],
    [`level tune ${save('old.json', OLD)} --out x`, 'No level has a wanted win rate.'],
    [
      `level tune ${save('ansi.json', Buffer.from(`// café\n${OLD}`, 'latin1'))} --win-rate 5% --out x`,
      '--encoding windows-1252',
    ],
  ])('%s is refused', async (command, cause) => {
    await expectRefusal(command, cause);
    expect(filesLike('x')).toEqual([]);
  });
});

test("level generate makes levels of a pack's own pieces, which join it and share them", async () => {
  const { levels } = await json(
    'level generate --like game.json --mechanics Teacup,wall --count 1 --first 3 --rows 8 --cols 7 --win-rate 70% --seed 1 --out more',
  );
  expect(levels).toMatchObject([
    { file: join('more', '003.json'), mechanics: ['teacup', 'walls'], wantedWinRate: 0.7 },
  ]);
  await stdoutOf('level pack game.json more --out longer.json');
  const added = parse(read('longer.json').replace('# No', '// No')).levels[2];
  expect([added.standalone, added.level.pieces, added.level.goals]).toEqual([
    undefined,
    undefined,
    [{ clear: 'teacup' }],
  ]);
});

describe('level calibrate', () => {
  const job = (text) => `level calibrate game.json --seed 1 --attempts 60 --results ${save('results.csv', text)}`;

  test("adds up a level's rows, and gives the library's answer", async () => {
    const { skill, low, high } = calibrateSkill(
      [
        { level: LEVELS[0], attempts: 1200, wins: 400 },
        { level: LEVELS[1], attempts: 300, wins: 90 },
      ],
      { seed: 1, attempts: 60 },
    );
    const text =
      'Export\nDay;Level;Plays;Won\n1;b-cups;1 000;350,00\n1;a-old;300;90\n2;b-cups;200;50\n;Total;1500;490\n';
    expect(await json(job(text))).toMatchObject({ skill, low, high });
    expect(await stdoutOf(job(text))).toMatchInlineSnapshot(`
      "Skill 0.10 (95% interval 0.00 to 1.00), from 1,500 attempts at 2 levels, seed "1"

      Explained worst   attempts   people won   this skill wins   points
        Cups               1,200       33.33%            48.33%    -15.0
        a-old                300       30.00%            16.67%    +13.3

      These results say little. Levels that some players win and some lose say most.
      Use it as --skill 0.10.
      "
    `);
  });

  test.each([
    ['file,attempts,wins\nb-cups,10,11\n', 'results.csv, line 2: It has 11 wins in 10 attempts.'],
    ['file;attempts;wins\nb-cups;1.200;300\n', 'line 2: attempts cannot be "1.200": the point is ambiguous.'],
    ['file,attempts,won %\nb-cups,100,40\n', 'It has no column wins.'],
    ['file,attempts,wins\nb-cups,100,40%\n', 'line 2: wins cannot be "40%"'],
  ])('refuses %j', (text, cause) => expectRefusal(job(text), cause));
});

describe('level check', () => {
  const baseline = async (flags = '') =>
    save('baseline.json', await stdoutOf(`level sim game.json --seed 1 --attempts 200 --json ${flags}`));
  const job = (operands) => `level check ${operands} --baseline baseline.json --seed 2 --attempts 200`;

  test("passes the same levels in a folder, by the baseline's player and starters", async () => {
    await baseline('--skill 0.2 --starters bomb');
    await stdoutOf('level unpack game.json --out moved');
    expect(await campus(job('moved'))).toMatchObject({ status: 0 });
    await expectRefusal(
      `${job('moved')} --bot greedy`,
      'The baseline was played by a player of skill 0.2, not by the greedy bot.',
    );
  });

  test('fails on a change to a shared piece, and tells what is new, gone or never won', async () => {
    await baseline();
    save(
      'next.json',
      PACK.replace('"falls": true', '"hits": 2, "falls": true')
        .replace('a-old', 'c-new')
        .replace('"count": 15', '"count": 999'),
    );
    const { status, stdout } = await campus(job('next.json'));
    expect(status).toBe(1);
    expect(stdout).toMatchInlineSnapshot(`
      "1 of 1 level changed for the greedy bot, seed "2"

      Changed   file                    baseline         now   edited
        Cups    next.json/b-cups.json     88.00%      54.50%   pieces

      New, and not yet guarded     won
        c-new                    0.00%

      Gone
        a-old   game.json/a-old.json

      Never won     won
        c-new     0.00%
      "
    `);
  });

  test.each([
    ['game.json', 'is not whole JSON'],
    [save('cut.json', '{"partial":true,"format":{"name":"campus-level-summary","version":1}}'), 'interrupted'],
    [
      save('none.json', '{"format":{"name":"campus-level-summary","version":1},"bot":"greedy","levels":[]}'),
      'guards none of these',
    ],
  ])('refuses %s as a baseline', (file, cause) => expectRefusal(`level check ./game.json/1 --baseline ${file}`, cause));
});

test('level sim --boosters shows what they are worth, and level play replays its attempts', async () => {
  const level = { ...LEVELS[0], moves: 6, boosters: { hammer: 2, swap: 0, shuffle: 0 } };
  const flags = `${save('hammers.json', JSON.stringify(level))} --skill 0,3 --boosters --seed 1`;
  const played = (more) => playtest({ level, attempts: 50, seed: 1, skill: 0.3, boosters: true, ...more });
  expect((await json(`level sim ${flags} --attempts 50`)).levels).toMatchObject([
    { ...played(), withoutBoosters: played({ boosters: false }).winRate },
  ]);
  expect((await stdoutOf(`level sim ${flags} --attempts 50`)).split('\n').slice(0, 6).join('\n'))
    .toMatchInlineSnapshot(`
    "Cups: 50 attempts by a player of skill 0.3 with boosters, seed "1"

    Result
      Won in 6 moves        76.00% (62.59 to 85.70%): 38 of 50
      Without boosters      54.00% (40.40 to 67.03%): they are worth +22.0 points
      Boosters an attempt   1.94 hammer"
  `);
  expect((await json(`level play ${flags} --index 7`)).score).toBe(played({ attempts: 1, firstIndex: 7 }).scores.max);
});
