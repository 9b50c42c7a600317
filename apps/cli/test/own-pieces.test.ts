// `campus level` on levels that define their own pieces, layers and scoring, and on endless ones.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseLevel, playtest } from '@campus/match3-engine';
import { describe, expect, test } from 'vitest';
import { binary } from './binary';
import { expectRefusal, json, stdoutOf } from './campus';
import { examples, read, save } from './scratch';

const EVERY_KEY = join(examples, '../compatibility/stored/level-v2.json');
const FORMAT = { name: 'campus-level', version: 2 };
/** Of the first release. */
const OLDER_HEADER =
  'file,name,rank,bot,seed,moves,attempts,wins,winRate,winRateLow,winRateHigh,wantedWinRate,movesNeeded,' +
  'scoreP10,scoreMedian,scoreP90,secondStar,thirdStar,mostMissedGoal,shuffles,stuckAttempts';
const saveLevel = (name, level) => save(name, JSON.stringify(level));
const linesOf = (text, pattern) => text.split('\n').filter((line) => pattern.test(line));

/** Its one move is 1 3 right, and its fuse runs out after that. */
const PARLOUR = {
  format: FORMAT,
  colors: 'RGB',
  moves: 3,
  refill: 'none',
  specials: false,
  pieces: [
    { name: 'piano', mark: 'p', size: [2, 2], hits: 12 },
    { name: 'purse', mark: 'u', onHit: [{ do: 'give', item: 'penny', count: 2 }] },
    { name: 'fuse', mark: 'f', matches: true, countdown: 1 },
    { name: 'pillar', mark: 'l', size: [3, 1], hitBy: [] },
  ],
  layers: [
    { name: 'sand', lies: 'under' },
    { name: 'rug', lies: 'under', spreads: true },
  ],
  tiles: ['R R G R l', 'p p u Bf l', 'p p A C l'],
  layerMaps: { sand: ['1...5', '.....', '.....'], rug: ['.1...', '.....', '.....'] },
  buried: [{ name: 'bone', row: 0, col: 0, size: [1, 1] }],
  goals: [{ collect: 'penny', count: 2 }],
};
saveLevel('won.json', PARLOUR);
saveLevel('fuse.json', { ...PARLOUR, goals: [{ clear: 'piano' }, { cover: 'rug' }] });

const ENDLESS = { format: FORMAT, colors: 'RGBY', endless: true, tiles: Array(5).fill('?????'), goals: [] };
saveLevel('zen.json', ENDLESS);
saveLevel('reds.json', { ...ENDLESS, goals: [{ collect: 'R', count: 9 }] });

describe('level play', () => {
  test('draws and explains every kind of piece and layer', async () => {
    expect(await stdoutOf(['level', 'play', EVERY_KEY, '--seed', '1'], { input: 'hammer 6 1' })).toMatchInlineSnapshot(`
      "Every key of version 2
        Tiles fall down
        R- is the row-blaster
        R| is the column-blaster
        R* is the bomb
        R+ is the star
        ░ is a layer of jelly under the cell above
        [R]2 has two layers of lock
        (R)2 has two layers of honey: its tile cannot match; it loses one to a match
            beside it or a blast
        {R}2 has two layers of ice: its tile can match, which takes one; it loses
            one to a blast; it falls with its piece
        ≈ is a layer of sand under the cell above
        = is rug under the cell above: matches and blasts on it spread it
        t2 is the teacup: it falls and swaps; it takes 2 hits from a match beside it
            or a blast
        w6 in a box is the wardrobe: it is fixed and stops rays; it takes 6 hits
            from a match beside it or a blast; when it goes, it becomes t or ?*
        m∞ is the mailbox: it is fixed; it takes endless hits from a match of R
            beside it; each hit gives 2 × letter
        Rf20 is the fuse: it matches as a tile does; the level is lost if it stays
            for 20 more moves; when it goes, it sets off a blast
        a is the acorn: it falls, swaps and leaves at an exit; nothing harms it
        i is the ivy: it is fixed and spreads; it takes 1 hit from a match beside it
            or a blast
        ◆1 is the buried coin: clear the layers on it
        ◆2 is the buried bone: clear the layers on it
        ⌂ marks an exit for the acorn
      Type a row, a column and a direction, such as "2 3 down" or "2 3 d". Or type hint or quit.
      "tap 2 3" sets off a special tile, for a move.
      "hammer 2 3" strikes one cell, for a hammer.

      25 moves left   score 0   1 hammer
      Collect 2 × letter: 2 left
      Clear the wardrobe: 1 left
      Spread the rug: 41 left
      Collect 1 × bone: 1 left
      Collect 1 × acorn: 1 left

            1     2     3     4     5     6     7
        1         G     t2    G     G    {t1}   B

        2   Y     G     B     a     B     G     R

        3   B     R     B     B     G     G    [R]
                  =     =     =     =     =
        4  (G)2   B     G     G     R     R     B
                             ≈=◆1
        5   R     R     B     B     Y     R     G
                        ░≈    ≈≈
        6   m∞    Y     G     Y     Y   ┌w5───────┐
                 ≈≈◆2  ≈≈◆2
        7  Rf12   G     B     R     i   └─────────┘
            ⌂     ⌂     ⌂     ⌂     ⌂     ⌂     ⌂

      Your move: hammer 6 1
      Cannot hammer row 6, column 1: it is a mailbox. A hammer does nothing there.
      Your move: quit
      You left with 0 points.
      "
    `);
  });

  test('tells what was given and dug up, and the points for spare moves', async () => {
    const text = await stdoutOf('level play won.json --seed 1', { input: '1 3 right' });
    expect(text.slice(text.indexOf('3 moves left'))).toMatchInlineSnapshot(`
      "3 moves left   score 0
      Collect 2 × penny: 2 left

            1     2     3     4     5
        1   R     R     G     R   ┌l──┐
            ≈◆    =                 ≈5
        2 ┌p12──────┐   u    Bf1  │   │

        3 └─────────┘   A     C   └───┘


      Your move: 1 3 right
      +250 for damage to the piano, 1 hit, 3 tiles, 1 sand layer, 2 new rug cells and 1 buried thing.
      You get 2 × penny.
      The bone at 1 1 is dug up.
      +1,000 for 2 moves to spare.

      2 moves left   score 1,250
      Collect 2 × penny: done

            1     2     3     4     5
        1   ·     ·     ·     G   ┌l──┐
            =     =     =           ≈5
        2 ┌p10──────┐   ·    Bf1  │   │

        3 └─────────┘   A     C   └───┘


      Won with 1,250 points and 2 moves to spare. ★☆☆
      "
    `);
  });

  test('tells a loss to a countdown', async () => {
    const command = 'level play fuse.json --seed 1 --bot greedy';
    expect(linesOf(await stdoutOf(command), /^Lost/)).toEqual([
      'Lost with 250 points: the countdown of the fuse at 2 4 ran out.',
    ]);
    expect(await json(command)).toMatchObject({ status: 'lost', reason: 'countdown', movesLeft: 2 });
  });

  test('widens all columns for a long sign, with colour as without', async () => {
    const level = saveLevel('wide.json', {
      ...PARLOUR,
      tiles: ['R R G R l', 'p p u Bf(99) l', 'p p A C l'],
      pieces: PARLOUR.pieces.map((piece) => (piece.matches ? { ...piece, countdown: 99 } : piece)),
      locks: ['.....', '...2.', '.....'],
    });
    const command = ['level', 'play', level, '--seed', '1', '--bot', 'random'];
    const [plain, colored] = [await stdoutOf(command), binary(command, { env: { FORCE_COLOR: '1' } }).stdout];
    expect(
      linesOf(plain, /^ +\d /)
        .slice(0, 4)
        .join('\n'),
    ).toMatchInlineSnapshot(`
      "       1       2       3       4       5
        1    R       R       G       R    ┌l────┐
        2 ┌p12──────────┐    u    [Bf99]2 │     │
        3 └─────────────┘    A       C    └─────┘"
    `);
    expect(colored).toContain('\x1b[34m[Bf99]2 \x1b[39m');
    // eslint-disable-next-line no-control-regex -- they are the subject
    expect(colored.replace(/\x1b\[\d+m/g, '').replace(/ +$/gm, '')).toBe(plain);
  });

  test('a person plays an endless level until its goal, or for as long as they like', async () => {
    expect(linesOf(await stdoutOf('level play zen.json --seed 1'), /played|left/)).toEqual([
      '0 moves played   score 0',
      'You left with 0 points.',
    ]);
    const level = saveLevel('pennies.json', { ...PARLOUR, moves: undefined, endless: true });
    expect(await stdoutOf(['level', 'play', level], { input: '13r' })).toContain('Won with 250 points in 1 move. ★☆☆');
  });

  test('a bot plays an endless level only with --moves', async () => {
    await expectRefusal('level play zen.json --bot greedy', 'zen.json is an endless level, so a bot might never stop.');
    const { status, reason, actions } = await json('level play zen.json --bot greedy --moves 4');
    expect([status, reason, actions.length]).toEqual(['playing', null, 4]);
    expect(await json('level play reds.json --bot greedy --moves 1 --seed 1')).toMatchObject({ reason: 'moves' });
  });
});

describe('level sim', () => {
  test('names goals, losses to a countdown, and only what was left', async () => {
    expect(await stdoutOf('level sim fuse.json --seed 1 --attempts 4 --report fuse.html')).toMatchInlineSnapshot(`
      "fuse: 4 attempts by the greedy bot, seed "1"

      Result
        Won in 3 moves        0.00% (0.00 to 48.99%): 0 of 4
        Scores                median 250, middle 80% from 250 to 250
        Winning scores        none
        Shuffles              none
        Lost to a countdown   100.00%

      Goal                missed in   mean left   median   most
        Clear the piano     100.00%         1.0        1      1
        Spread the rug      100.00%         9.0        9      9

      What is left, in % of lost attempts
        any of these            piano                   fuse
           ·   ·   · 100 100       ·   ·   ·   ·   ·       ·   ·   ·   ·   ·
         100 100 100 100 100     100 100   ·   ·   ·       ·   ·   · 100   ·
         100 100 100 100 100     100 100   ·   ·   ·       ·   ·   ·   ·   ·

        pillar                  sand                    cells without rug
           ·   ·   ·   · 100       ·   ·   ·   · 100       ·   ·   · 100   ·
           ·   ·   ·   · 100       ·   ·   ·   ·   ·     100 100 100 100   ·
           ·   ·   ·   · 100       ·   ·   ·   ·   ·     100 100 100 100   ·
      "
    `);
    expect(
      read('fuse.html')
        .match(/(?<=<figcaption>)[^<]+/g)
        .join(),
    ).toBe('any of these,piano,fuse,pillar,sand,cells without rug');
  });

  test('says why it suggests no stars, and what to set', async () => {
    const advice = 'Moves left earn no points, so stars would reward slow play. Set scoring.moveLeft to 500.';
    for (const name of ['old.json', 'older.json']) saveLevel(name, { ...PARLOUR, format: undefined });
    expect(await stdoutOf('level sim old.json --attempts 2')).toMatch(`Suggested stars   none. ${advice}\n`);
    save('stars.csv', `${OLDER_HEADER}\n`);
    const files = 'old.json fuse.json older.json won.json';
    expect(await stdoutOf(`level sim ${files} --seed 1 --attempts 2 --csv stars.csv --report stars.html`))
      .toMatchInlineSnapshot(`
      "4 levels: 2 attempts each by the greedy bot, seed "1"

      Easiest first   moves       won       95% interval   lost to a countdown   most missed
        1. old            3   100.00%   34.24 to 100.00%                 0.00%
        2. older          3   100.00%   34.24 to 100.00%                 0.00%
        3. won            3   100.00%   34.24 to 100.00%                 0.00%
        4. fuse           3     0.00%     0.00 to 65.76%               100.00%   Clear the piano

      No stars are suggested for
        old
        older
      Moves left earn no points, so stars would reward slow play. Set scoring.moveLeft to 500.
      "
    `);
    expect(read('stars.html').split(advice).length).toBe(3);
    expect(
      read('stars.csv')
        .trim()
        .split('\n')
        .map((line) => line.split(',').slice(21, 23).join()),
    ).toEqual(['countdownLosses,suggestedMoveLeft', '0,500', '2,', '0,500', '0,']);
  });

  test.each(['level-v1.json', 'level-v2.json'])('--moves keeps all else of %s', async (name) => {
    const path = join(EVERY_KEY, '..', name);
    const [{ level }] = (await json(['level', 'sim', path, '--moves', '2', '--attempts', '1'])).levels;
    expect(level).toEqual({ ...parseLevel(readFileSync(path, 'utf8')), moves: 2 });
  });

  test('says which budget its stars are for', async () => {
    expect(await stdoutOf('level sim won.json --attempts 2 --win-rate 50%')).toContain(
      '1,250 and 1,250, for 3 moves. Playtest again to find those for 1\n',
    );
    expect(await stdoutOf('level sim won.json --attempts 2 --moves 1')).toContain('250 and 250, for 1 move\n');
  });

  test('refuses an endless level, unless it has goals and gets a budget', async () => {
    const refusal = 'is an endless level, which cannot be playtested. Give it';
    await expectRefusal('level sim reds.json', `reds.json ${refusal} a budget, such as --moves 20.`);
    await expectRefusal('level sim zen.json --moves 5', `zen.json ${refusal} moves and goals.`);
    const level = parseLevel({ ...JSON.parse(read('reds.json')), endless: false, moves: 3 });
    expect((await json('level sim reds.json --moves 3 --seed 1 --attempts 9')).levels).toMatchObject([
      playtest({ level, seed: 1, attempts: 9 }),
    ]);
  });
});
