import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { STAGE_IDS, STAGE_SCHEMA } from '@campus/battle';
import { sweep } from '@campus/testing';
import { describe, expect, test } from 'vitest';
import { campus, expectRefusal, json, stdoutOf } from './campus';
import { examples, read, save } from './scratch';

const page = readFileSync(new URL('../../../docs/stages.md', import.meta.url), 'utf8');
const [tower, charmsShown] = [...page.matchAll(/^```json.*\n([^]*?)^```/gm)].map(([, block]) => block);

test.each([...sweep(['atlantis-3', 'valhalla-4', 'underwild-4'], STAGE_IDS), 'classic'])(
  'the file of %s gives exactly the results of its id',
  async (id) => {
    const file = save(`${id}.json`, await stdoutOf(`battle stage ${id}`));
    const commands = [`battle sim --games ${sweep(1, 6)} --bot greedy --threads 1 --json`];
    if (id === 'valhalla-4') commands.push('battle play --bot random');
    for (const command of commands) {
      const [fromId, fromFile] = await Promise.all(
        [id, file].map((stage) => campus(`${command} --seed 1 --stage ${stage}`)),
      );
      expect([fromId.status, fromFile.stdout]).toEqual([0, fromId.stdout]);
      expect(fromFile.stderr).not.toContain('Note');
    }
  },
);

test("the manual's stage is the example's, and its mistake is told as the manual says", async () => {
  expect(JSON.parse(tower)).toEqual(JSON.parse(readFileSync(join(examples, 'tower.json'), 'utf8')));
  const [, message] = /`(tower\.json, line[^`]*)`/.exec(page);
  await expectRefusal(
    `battle stage ${save('tower.json', tower.replace('"Thunder Roc", "Reef', '"Thunder Rock", "Reef'))}`,
    message,
  );
});

test("the manual's charms are the example's, which a person is told of and a bot plays", async () => {
  const file = join(examples, 'jailer.json');
  expect(readFileSync(file, 'utf8')).toContain(charmsShown);
  const { stdout } = await campus(['battle', 'play', '--stage', file, '--seed', '1'], { input: 'charms\n' });
  const charms = `Lucky Coal, held by your team
  Red falls in 20% more often.
  With a match of four or more in red: makes a bomb.
Key Ring, held by Jailer
  After enemy moves 1, 3, 5 and so on: marks 4 cells to be locked (2 hits to break).
`;
  expect(stdout.split(charms).length).toBe(3);
  expect(stdout).toMatch(/^\[▲ R\]2 has two layers of lock.*\n▒2▒ is a crate.*\n!▲ R! is marked/m);

  const flags = ['--stage', file, '--bot', 'lookahead', '--enemy-health', '3'];
  expect(await json(['battle', 'play', ...flags, '--seed', '1/0'])).toMatchObject({ won: true, stars: 0 });
  expect((await json(['battle', 'sim', ...flags, '--seed', '1', '--games', '1'])).stages).toMatchObject([{ wins: 1 }]);
});

test("the manual's belt and curtain are the example's, which the terminal draws and explains", async () => {
  const file = join(examples, 'barge.json');
  const [curtain] = JSON.parse(readFileSync(file, 'utf8')).board.curtains;
  expect(JSON.parse(/`(\{.*"opens".*)`/.exec(page)[1])).toEqual(curtain);
  const { stdout } = await campus(['battle', 'play', '--stage', file, '--seed', '1'], { input: '' });
  expect(stdout).toContain('A belt carries 5 cells on after each move, from row 1, column 1 to row 1, column 5.');
  expect(stdout).toContain('That at row 6, column 5 opens once 9 yellow tiles are cleared.');
  const board = stdout.slice(stdout.lastIndexOf('Wave 1 of 1'));
  expect([board.match(/\/\/\//g).length, board.match(/\+. [A-Z]\+/g).length]).toEqual([4, 3]);
  const played = await campus(['battle', 'play', '--stage', file, '--seed', '1', '--bot', 'random']);
  expect(played.stdout).toMatch(/1 barrel goes off\.\nCargo hits C1/);
});

test('the manual has every effect, moment and fact of the schema', () => {
  const names = JSON.stringify(STAGE_SCHEMA.properties.charms)
    .match(/(?<="enum":)\[.*?\]/g)
    .flatMap((list) => JSON.parse(list));
  expect(names).toEqual(expect.arrayContaining(['moss', 'kill', 'rainbow']));
  expect(names.filter((name) => name !== 'target' && !page.includes(`\`${name}\``))).toEqual([]);
});

test('a file as people save it, from stdin or from beside a parameter file, is the same stage', async () => {
  const full = await stdoutOf(`battle stage ${save('plain.json', tower)}`);
  const typed = tower
    .replace('"par": 20,', '// About right\n"par": 20,')
    .replace('"........."\n', '".........",\n')
    .replaceAll('\n', '\r\n');
  expect(await stdoutOf(`battle stage ${save('notepad', Buffer.from(`\uFEFF${typed}`, 'utf16le'))}`)).toBe(full);
  expect(await stdoutOf('battle stage -', { input: full })).toBe(full);

  save('design/den.json', tower);
  const idOf = async (stage) =>
    (await json(`battle sim --games 1 --config ${save(`design/job-${stage[0]}.json`, JSON.stringify({ stage }))}`))
      .stages[0].id;
  expect(await Promise.all(['den.json', 'Atlantis 2'].map(idOf))).toEqual(['The Storm Tower', 'atlantis-2']);
});

test.each([
  [tower.replace('"par"', '"name"'), 'bad.json, line 17: "name" is set twice'],
  [tower.replace('"health": 240, ', ''), 'bad.json, line 24: enemies[0].health is missing.'],
  [
    tower.replace('"tiles"', '"Tiles"'),
    'bad.json, line 30: "Tiles" is unknown in abilities[0].effects[0]. Did you mean "tiles"?',
  ],
  [tower.slice(0, 500), 'Broken JSON'],
  [`{"name": ${'['.repeat(1000)}${']'.repeat(1000)}}`, 'nested too deeply'],
  ['{"games": 5}', 'This is not a campus-stage'],
  [Buffer.from(tower.replace('The Storm', 'Thé Storm'), 'latin1'), '--encoding windows-1252'],
  [tower + ' '.repeat(2 ** 20), 'limit of 1 MB'],
])('a bad file is refused (%#)', (text, cause) => expectRefusal(`battle sim --stage ${save('bad.json', text)}`, cause));

test('what cannot be a stage is refused, and a stage is never written over', async () => {
  await expectRefusal('battle stage valhala-1', 'Did you mean "valhalla-1"?');
  await expectRefusal('battle stage all', 'Name one stage');
  await expectRefusal('battle sim --stage none.json', 'Cannot read none.json');
  await expectRefusal('battle play --stage -', 'needs --bot');
  await expectRefusal(`battle sim --stage ${save('kept.json', tower)} --csv kept.json`, 'two purposes');
  expect(read('kept.json')).toBe(tower);
});

describe("a stage's own element", () => {
  const SIM = 'battle sim --stage own.json --games 2 --seed 1';

  test.each([
    ['storm', 'storm-health'],
    ['Dark Matter', 'dark-matter-health'],
    ['éclair, bleu', null],
  ])('%s is varied, and has a flag and a key', async (element, flag) => {
    save('own.json', tower.replaceAll('"storm"', JSON.stringify(element)));
    const key = `${element}Health`;
    const varying = [...SIM.split(' '), '--csv', 'own.csv', '--vary', `${flag ?? key}=1,2`];
    const { vary, summaries } = await json(varying);
    expect([vary, summaries[1].stages[0].rules.tweaks]).toEqual([key, { [key]: 2 }]);
    expect(await json(`${SIM} --config ${save('tweak.json', JSON.stringify({ [key]: 2 }))}`)).toEqual(summaries[1]);
    if (flag) {
      expect(await json(`${SIM} --${flag} 2`)).toEqual(summaries[1]);
      expect(await stdoutOf(`battle play --stage own.json --${flag}=2`)).toContain(`--${flag} 2 in place of 1`);
    } else expect(read('own.csv')).toMatch(`\uFEFFseed,stage,"${key}",game,`);
    expect((await campus(varying)).status).toBe(0);
  });

  test.each([
    [
      `${SIM} --strom-health 2`,
      'own.json: --strom-health names no style or element of this stage. Did you mean "--storm-health"?',
    ],
    [`${SIM} --vary strom-health=1,2`, 'Did you mean "storm-health"?'],
    [`${SIM} --rows 7`, 'own.json: This stage has holes or stones'],
    ['battle sim --enmy-health 2', 'Did you mean "--enemy-health"?'],
    ['battle sim --storm-health 2', 'classic: --storm-health names no style or element'],
    ['battle sim --expedition --storm-health 2', 'cannot be used together'],
  ])('%s is refused', (command, cause) => {
    save('own.json', tower);
    return expectRefusal(command, cause);
  });
});

test("a character's name that is not ASCII gives the CSV a BOM", async () => {
  const command = `battle sim --stage ${save('jose.json', tower.replaceAll('Lamplighter', 'José'))} --games 9 --seed 1`;
  await campus(`${command} --csv jose.csv`);
  expect(read('jose.csv')).toMatch(/^\uFEFFseed,[^]*José/);
  await campus(`${command} --csv jose.csv --team tide-oracle,coral-lancer,kelp-warden`);
  expect(read('jose.csv')).toMatch(/^seed,/);
});

test('a definition that is not used gets a note', async () => {
  const renamed = (await stdoutOf('battle stage atlantis-1')).replace('"name": "Magma Crab"', '"name": "Lava Crab"');
  expect((await campus(`battle stage ${save('renamed.json', renamed)}`)).stderr).toBe(
    'Note: the stage defines "Lava Crab", but does not use it.\n',
  );
});

test('battle schema prints the schema', async () =>
  expect(JSON.parse(await stdoutOf('battle schema'))).toEqual(STAGE_SCHEMA));
