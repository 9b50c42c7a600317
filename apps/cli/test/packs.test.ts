import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { matchFiles } from '../src/level/files/match-files';
import { campus, expectRefusal, json, stdoutOf } from './campus';
import { read, save, scratch } from './scratch';
import { CUPS, OLD, PACK } from './studio-files';

save('game.json', PACK);
const sim = async (operands) => (await json(`level sim ${operands} --seed 1 --attempts 60`)).levels;
const unnamed = (levels) => levels.map(({ file, ...rest }) => [file.split(/[\\/]/).at(-1), rest]);

describe('a pack', () => {
  test('is played in its order, with its wanted rates, its spikes and its curve', async () => {
    expect(await stdoutOf('level sim game.json --seed 1 --attempts 200 --report game.html --csv game.csv'))
      .toMatchInlineSnapshot(`
      "2 levels: 200 attempts each by the greedy bot, seed "1"

      In order     moves   wanted      won      95% interval      spike   most missed
        1. Cups       12      70%   88.00%   82.77 to 91.80%   too easy   Clear the teacup
        2. a-old       9      30%   24.00%   18.61 to 30.37%              Collect 15 R

      No stars are suggested for
        a-old
      Moves left earn no points, so stars would reward slow play. Set scoring.moveLeft to 1500.
      "
    `);
    const page = read('game.html');
    expect(page).toContain('<title>Playtest of Tea</title>');
    expect(page).toMatch(/>Measured<.*>Wanted<.*<circle[^>]*><title>\d\. [\w-]+: too (hard|easy)</);
    expect(
      read('game.csv')
        .split('\n')
        .map((line) => line.split(',')[11]),
    ).toEqual(['wantedWinRate', '0.7', '0.3', undefined]);
  });

  test('gives one level by its file or its number, and its first to a play', async () => {
    const names = async (command) => (await json(`level play ${command} --bot greedy --seed 1`)).name;
    expect(await Promise.all(['game.json/a-old.json', 'game.json/2', 'game.json'].map(names))).toEqual([
      'a-old',
      'a-old',
      'Cups',
    ]);
    await expectRefusal('level play game.json/3', 'game.json has no level "3".');
  });

  test('loses only the level that has a mistake', async () => {
    save('typo.json', PACK.replace('"moves": 9', '"movs": 9'));
    const { status, stdout, stderr } = await campus('level sim typo.json missing.json --seed 1 --attempts 9 --json');
    expect([status, JSON.parse(stdout).levels.map(({ name }) => name)]).toEqual([2, ['Cups']]);
    expect(stderr).toContain(
      'campus: typo.json, line 31: a-old.json: "movs" is unknown in the level. Did you mean "moves"?\n',
    );
    expect(stderr).toContain('campus: Cannot read missing.json');
  });

  test('turns into a folder of whole levels and back, with nothing lost', async () => {
    await stdoutOf('level unpack game.json --out folder');
    expect(readdirSync(join(scratch, 'folder')).sort()).toEqual(['a-old.json', 'b-cups.json', 'pack.jsonc']);
    expect(read('folder/a-old.json')).toBe(`${OLD}\n`);
    expect(read('folder/b-cups.json')).toMatchInlineSnapshot(`
      "// The first cups.
      {
        "format": { "name": "campus-level", "version": 2 },
        "name": "Cups",
        "colors": "RGBYP",
        "moves": 12, // Felt right.
        "tiles": ["??????", "??????", "??????", "?t??t?", "??????", "t?tt?t"],
        "goals": [{ "clear": "teacup" }],
        "meta": { "id": 7.50 }, // From the database.
        "pieces": [{ "name": "teacup", "mark": "t", "falls": true, "swaps": true }],
        "specials": true,
        "scoring": { "moveLeft": 2000 }
      }
      "
    `);
    for (const operands of ['folder', 'folder/*']) {
      expect(unnamed(await sim(operands))).toEqual(unnamed(await sim('game.json')));
    }
    expect((await sim('folder/b-cups.json'))[0].scores).toEqual((await sim('game.json'))[0].scores);
    await stdoutOf('level pack folder --out again.json');
    expect(read('again.json')).toBe(PACK);
  });

  test('is made of a folder, which comes back byte for byte', async () => {
    const files = { '2.json': `${OLD}\n`, '10.jsonc': `// Ten\n${OLD} // end\n` };
    for (const [name, text] of Object.entries(files)) save(`plain/${name}`, text);
    await stdoutOf(`level pack plain --curve ${save('two.csv', 'file,winRate\n10,25%\n')} --out plain.json`);
    expect((await sim('plain.json')).map(({ name, wantedWinRate }) => [name, wantedWinRate])).toEqual([
      ['2', undefined],
      ['10', 0.25],
    ]);
    await stdoutOf('level unpack plain.json --out back');
    for (const [name, text] of Object.entries(files)) expect(read(`back/${name}`)).toBe(text);
  });

  test('gives single levels to a new pack, in the order named and with its line ends', async () => {
    save('windows.json', PACK.replaceAll('\n', '\r\n'));
    await stdoutOf('level pack windows.json/2 windows.json/1 --out picked.json');
    const playsOf = async (file) => (await sim(file)).map(({ level, wantedWinRate }) => [level, wantedWinRate]);
    expect(await playsOf('picked.json')).toEqual((await playsOf('game.json')).reverse());
    expect(read('picked.json')).not.toMatch(/[^\r]\n/);
  });

  test('does not change how a level plays that joins it', async () => {
    const loose = save('loose.json', OLD.replace('{', '{ "format": { "name": "campus-level", "version": 2 },'));
    await stdoutOf(`level pack game.json ${loose} --out longer.json`);
    expect((await sim('longer.json'))[2].level).toEqual((await sim(loose))[0].level);
  });

  test.each([
    ['level pack game.json --out game.json --replace', 'game.json is named for two purposes'],
    [
      `level pack game.json --out ${save('taken.json', CUPS)}`,
      '--out would replace taken.json. Name another place, or add --replace.',
    ],
    [
      `level pack game.json --replace --out ${save('other.json', '{"a": 1}')}`,
      'other.json, which is not a level or a pack',
    ],
    [`level pack game.json ${save('twin/A-OLD.json', OLD)} --out new.json`, 'have the same name'],
    ['level unpack twin/A-OLD.json --out new', 'Name one whole pack to unpack.'],
  ])('%s is refused', (command, cause) => expectRefusal(command, cause));
});

describe('a curve', () => {
  const command = (text) => [
    'level',
    'sim',
    'game.json',
    '--seed',
    '1',
    '--attempts',
    '1',
    '--curve',
    save('curve.csv', text),
  ];

  test.each([
    'file,winRate\nb-cups.json,0.405\na-old.json,0.07\n',
    '\uFEFFsep=;\r\nSpring curve;;\r\n\r\nFile;Note;Win rate\r\nA-OLD;"hard; sorry";7 %\r\nb-cups;;40,5%\r\n;;\r\nMean;;23,75%\r\n',
    'Level\tTarget (%)\nlevels\\b-cups.json\t40,5\na-old\t7\n',
    'file,winRate,target\nb-cups,88%,40.5%\na-old,9%,7%\n',
    'file,winRate,wantedWinRate\nb-cups,0.405,\na-old,0.07,\n',
    '# draft\n"file", "win_rate"\nb-cups.json,"0,405"\na-old.json, 7E-2\na-old.json,7%,\n',
  ])('is read from %j', async (text) =>
    expect((await json(command(text))).levels.map(({ wantedWinRate }) => wantedWinRate)).toEqual([0.405, 0.07]),
  );

  test.each([
    ['file,winRate\nb-cups,0,4\n', 'curve.csv, line 2: It has more cells than the header.'],
    [
      'file,winRate\nb-cups,40\n\na-old,0.5\n',
      'curve.csv, line 4: 0.5 could be 50% or, beside 40 in the same column, 0.5%.',
    ],
    ['file,win rate %\nb-cups,0.4\n', '0.4 could be 40% or, beside the heading "win rate %", 0.4%.'],
    ['file,winRate\nb-cups,140%\n', 'line 2: The win rate cannot be "140%".'],
    ['file,winRate\nb-cups,40%\nb-cups.json,50%\n', 'line 3: "b-cups.json" has another win rate further up.'],
    ['file,winRate\n"b-cups,40%\na-old,5%\n', 'line 2: A quote is not closed.'],
    ['file,winRate\nb-cups,90%\na-old,1\n', 'line 3: 1 could be 100% or 1%.'],
    ['file,winRate\nb-cups,90%\n,5%\na-old,1%\n', 'line 3: It has figures, but names no level.'],
    ['file,winRate\nw1/b-cups,90%\nw2/b-cups,90%\n', '"w1/b-cups" and "w2/b-cups" could both be'],
    ['file,winRate\nb-cups,\n', 'Its column "winRate" has no win rate for any level.'],
    ['file,rate\nb-cups,40%\n', 'It has no column winRate. Its header has "file" and "rate".'],
    ['b-cups,40%\n', 'It has no header.'],
    ['file,winRate\ncups,40%\n', 'It names "cups", but the levels are'],
  ])('is refused as %j', (text, cause) => expectRefusal(command(text), cause));
});

test('a name means the file whose path ends most like it, and never one of two', () => {
  const files = ['w1/01.json', 'w2/01.json', 'w2/02.json'];
  expect([...matchFiles(['C:\\game\\w2\\01.json', 'w1/01', '2', '03.json'], files).values()]).toEqual([
    'w2/01.json',
    'w1/01.json',
    'w2/02.json',
  ]);
  expect([...matchFiles(['w1/01.json', 'w2/01.json'], ['w1/01.json']).keys()]).toEqual(['w1/01.json']);
  expect(() => matchFiles(['01.json'], files)).toThrow('"01.json" could be "w1/01.json" or "w2/01.json".');
});
