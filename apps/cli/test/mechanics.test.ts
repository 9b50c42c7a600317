// How `campus level` draws and tells walls, belts, squares, seekers, drops, curtains, starters and a finale.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseLevel, playtest } from '@campus/match3-engine';
import { sweep } from '@campus/testing';
import { describe, expect, test } from 'vitest';
import { campus, expectRefusal, json, stdoutOf } from './campus';
import { examples, read, save } from './scratch';

const MECHANICS = join(examples, 'mechanics');
const exampleOf = (name) => readFileSync(join(MECHANICS, name), 'utf8');
const cell = (row, col) => ({ row, col });
const saveLevel = (name, level) =>
  save(name, JSON.stringify({ format: { name: 'campus-level', version: 2 }, ...level }));
const KITE = { name: 'kite', mark: '^', colored: false, match: { shapes: ['square'] }, takes: ['x'], seeks: 1 };

saveLevel('built.json', {
  colors: 'RGBY',
  moves: 9,
  specials: ['bomb', KITE],
  pieces: [{ name: 'acorn', mark: 'a', falls: true, exits: true, hitBy: [] }],
  tiles: ['R R G R Y', 'G ^ Y B G', 'Y B G Y B', '2 G B R Y'],
  jelly: ['.....', '.....', '.1...', '1....'],
  locks: ['.....', '.....', '.....', '....1'],
  walls: [
    { from: cell(2, 2), to: cell(2, 1) },
    { from: cell(1, 4), to: cell(2, 4) },
  ],
  belts: [[cell(1, 2), cell(1, 3), cell(2, 3)]],
  drops: [
    { piece: '%', least: 2, most: 2, entries: [cell(0, 0), cell(0, 1)] },
    { piece: 'a', chance: 0.001 },
  ],
  curtains: [
    { ...cell(3, 0), size: [1, 1], opens: { collect: 'R', count: 3 } },
    { ...cell(3, 4), size: [1, 1], opens: { collect: 'B', count: 50 } },
  ],
  goals: [{ clear: 'crates' }],
});

/** The lines between a typed move and the next board. */
async function toldOf(file, move) {
  const text = await stdoutOf(`level play ${file} --seed 1`, { input: move });
  return /Your move: .*\n([^]*?)\n\n/.exec(text)[1].split('\n');
}

test('every example of a mechanic plays to its end in the terminal, and gets a report', async () => {
  const flags = `--seed 1 --bot greedy${sweep(' --moves 4 --seconds 10', '')}`.split(' ');
  const { levels } = await json(['level', 'sim', MECHANICS, ...flags, '--attempts', '1', '--report', 'all.html']);
  expect(levels.length).toBe(readdirSync(MECHANICS).filter((name) => name.endsWith('.json')).length);
  for (const { file, wins, scores } of levels) {
    const { status, stdout } = await campus(['level', 'play', file, ...flags]);
    const [, outcome, score] = /\n(Won|Lost) with ([\d,]+) points.*\n$/.exec(stdout);
    expect([status, outcome, Number(score.replace(',', ''))], file).toEqual([0, wins ? 'Won' : 'Lost', scores.max]);
    expect(stdout, file).not.toMatch(/undefined|NaN|null|…/);
  }
  expect(read('all.html').match(/aria-label="The board/g).length).toBe(levels.length);
  expect(read('all.html')).not.toMatch(/undefined|NaN|null/);
});

describe('level play', () => {
  test('draws and explains what is built into a board, and tells what it does', async () => {
    expect(await stdoutOf('level play built.json --seed 1', { input: '1 3 right' })).toMatchInlineSnapshot(`
      "built
        Tiles fall down
        R* is the bomb
        ^ is the kite: it has no colour, and goes off when it is swapped; a 2 × 2
            square of one colour is a match, and leaves it; it flies to the cell that
            helps the goals most
        ░ is a layer of jelly under the cell above
        [R]2 has two layers of lock
        ▒2▒ is a crate that takes two hits
        % is a stone
        a is the acorn: it falls and leaves at an exit; nothing harms it
        ⌂ marks an exit for the acorn
        ┃ and ━ are walls: nothing swaps, falls, spreads or is hit by a match across
            one
        ⇒ is a belt: after each move, it carries what the cell above holds that way;
            ↷2,3 carries it to row 2, column 3
        The stone drops in at ▽: it comes for certain while the board has fewer than
            2; it stops at 2 on the board
        The acorn drops in wherever tiles enter: it takes the place of 0.1% of new
            tiles
        //1// is a curtain. To open it: Collect 3 R
        //2// is a curtain. To open it: Collect 50 B
      Type a row, a column and a direction, such as "2 3 down" or "2 3 d". Or type hint or quit.

      9 moves left   score 0
      Clear the crates: 1 left
      To open curtain 1: Collect 3 R: 3 left
      To open curtain 2: Collect 50 B: 50 left

            1     2     3     4     5
        1   R     R     G     R     Y
            ▽     ▽
        2   G     ^     Y     B     G
                        ⇒     ⇓
                                  ━━━━━
        3   Y     B  ┃  G     Y     B
                  ░  ┃       ↷2,3
        4 //1//   G     B     R   //2//
            ⌂     ⌂     ⌂     ⌂     ⌂

      Your move: 1 3 right
      +30 for 3 tiles.
      That opens curtain 1.
      The belt moves on.
      2 stones drop in.

      8 moves left   score 30
      Clear the crates: 1 left
      To open curtain 2: Collect 50 B: 50 left

            1     2     3     4     5
        1   %     %     B     G     Y
            ▽     ▽
        2   G     ^     Y     Y     G
                        ⇒     ⇓
                                  ━━━━━
        3   Y     B  ┃  G     B     B
                  ░  ┃       ↷2,3
        4  ▒2▒    G     B     R   //2//
            ░⌂    ⌂     ⌂     ⌂     ⌂

      Your move: quit
      You left with 30 points.
      "
    `);
  });

  test('tells a square, and a flight with what it carries', async () => {
    const level = { colors: 'RGB', moves: 5, refill: 'none', specials: ['bomb', KITE], goals: [{ clear: 'crates' }] };
    saveLevel('kite.json', { ...level, tiles: ['R R A # #', 'R B R # #', '^ G* C # 5'] });
    expect(await toldOf('kite.json', '2 2 right')).toMatchInlineSnapshot(`
      [
        "+40 for 4 tiles.",
        "A square matches at 1 1.",
      ]
    `);
    expect(await toldOf('kite.json', '3 1 right')).toMatchInlineSnapshot(`
      [
        "+100 for 2 blasts, 1 hit and 5 tiles.",
        "The kite flies from 3 2 to 3 5, carrying the bomb.",
      ]
    `);
    expect(await toldOf('kite.json', '3 1 up')).toMatchInlineSnapshot(`
      [
        "+30 for 2 blasts, 1 hit and 1 tile.",
        "The kite flies from 2 1 to 3 5.",
      ]
    `);
  });

  test('sums up a finale, in lines whose points add up to the score', async () => {
    const level = { colors: 'RGBYP', moves: 30, finale: ['bomb', 'row-blaster'], goals: [{ collect: 'R', count: 3 }] };
    saveLevel('finale.json', { ...level, tiles: ['RRGR?', '?????', '?????', '?????'] });
    const lines = await toldOf('finale.json', '1 3 right');
    expect(lines).toMatchInlineSnapshot(`
      [
        "+30 for 3 tiles.",
        "The finale turns 29 moves into 15 × bomb and 14 × row-blaster.",
        "+46,330 for 29 blasts and 216 tiles.",
        "+14,500 for 29 moves to spare.",
      ]
    `);
    const points = lines.map((line) => Number(/^\+([\d,]+)/.exec(line)?.[1].replace(',', '') ?? 0));
    expect(await stdoutOf('level play finale.json --seed 1', { input: '1 3 right' })).toContain(
      `Won with ${points.reduce((sum, each) => sum + each).toLocaleString('en')} points`,
    );
  });
});

test("the report's board and heat maps have the walls, belts and curtains", async () => {
  await campus('level sim built.json --seed 1 --attempts 3 --moves 1 --report built.html');
  const pictures = read('built.html').match(/<svg[^>]*aria-label="(The board|What is left).*?<\/svg>/g);
  const wallsIn = (svg) => svg.match(/(?<=<path d=")[^"]+/g);
  expect(pictures.slice(0, 2).map(wallsIn)).toEqual([
    ['M88 88v44', 'M176 88h44'],
    ['M64 64v32', 'M128 64h32'],
  ]);
  for (const svg of pictures) {
    expect([svg.match(/stroke="#14909c"/g).length, svg.match(/stroke-dasharray/g).length]).toEqual([3, 2]);
  }
  expect(read('built.html')).toContain('<li>//2// is a curtain. To open it: Collect 50 B</li>');
});

describe('--starters', () => {
  const file = save('fireworks.json', exampleOf('26-starters-and-finale.json'));

  test("follow the level's own, in a sim and in its replay", async () => {
    const starters = ['color-bomb', 'bomb', 'row-blaster', 'bomb'];
    const level = parseLevel({ ...parseLevel(read(file)), starters });
    const flags = '--seed 1 --bot greedy --starters RowBlaster,bomb';
    expect(await json(`level sim ${file} ${flags} --attempts 5 --csv bought.csv`)).toMatchObject({
      starters: ['row-blaster', 'bomb'],
      levels: [playtest({ level, seed: 1, attempts: 5 })],
    });
    expect(read('bought.csv')).toMatch(/,"color-bomb,bomb,row-blaster,bomb",,,\n$/);
    const { scores } = playtest({ level, seed: 1, attempts: 1, firstIndex: 3 });
    expect(await json(`level play ${file} ${flags} --index 3`)).toMatchObject({ starters, score: scores.max });
    expect(await stdoutOf(`level sim ${file} ${file} ${flags} --attempts 1`)).toContain(
      'Each level also starts with 1 × row-blaster and 1 × bomb.',
    );
  });

  test('are placed and explained in a level whose matches leave none', async () => {
    const plain = { colors: 'RGBY', moves: 5, specials: false, tiles: Array(5).fill('?????'), goals: [{ score: 900 }] };
    const command = `level play ${saveLevel('plain.json', plain)} --seed 1 --bot greedy`;
    expect(await stdoutOf(command)).not.toContain('@ is a colour bomb');
    expect(await stdoutOf(`${command} --starters bomb`)).toContain('@ is a colour bomb');
  });

  test("may spoil a lesson's move", async () => {
    const move = { type: 'swap', from: { row: 0, col: 0 }, to: { row: 0, col: 1 } };
    const level = { colors: 'RGBY', moves: 5, tiles: ['RGRR?', '?????'], goals: [{ score: 900 }], lesson: { move } };
    const { levels } = await json(
      `level sim ${saveLevel('taught.json', level)} --seed 1 --attempts 1 --starters color-bomb`,
    );
    expect(levels[0].level.starters).toEqual(['color-bomb']);
  });

  test.each([
    ['kite', 'fireworks.json has no special tile "kite". It has color-bomb, bomb, row-blaster and column-blaster.'],
    ['bomb,', '--starters cannot be "bomb,"'],
    [Array(50).fill('bomb').join(), 'there are 52, but only 49 plain tiles have room for one.'],
  ])('are refused: %#', (names, cause) => expectRefusal(`level sim ${file} --starters ${names}`, cause));
});
