import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { STAGE_IDS, STAGE_SCHEMA } from '@campus/battle';
import { expect, test } from 'vitest';
import { campus, examples, expectRefusal, json, read, save, scratch } from './campus';

const page = readFileSync(new URL('../../../docs/stages.md', import.meta.url), 'utf8');
const blockOf = (language) => new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'm').exec(page)[1];
const tower = blockOf('json');

test.each([...STAGE_IDS, 'classic'])('the file of %s gives exactly the results of its id', (id) => {
  const file = save(`${id}.json`, campus(`battle stage ${id}`).stdout);
  const commands = ['battle sim --games 6 --bot greedy --threads 1 --json'];
  if (id === 'valhalla-4') commands.push('battle play --bot random');
  for (const command of commands) {
    const [fromId, fromFile] = [id, file].map((stage) => campus(`${command} --seed 1 --stage ${stage}`));
    expect([fromId.status, fromFile.stdout]).toEqual([0, fromId.stdout]);
    expect(fromFile.stderr).not.toContain('Note');
  }
});

test("the manual's example plays, and gives the manual's figures", () => {
  save('tower.json', tower);
  const [play, sim] = blockOf('sh')
    .trim()
    .split('\n')
    .map((line) => campus(line.replace('campus', ''), { input: '' }));
  expect(play.stdout).toMatch(/The Storm Tower[^]*C1 Lamplighter[^]*★ Y/);
  expect(sim.stdout).toBe(blockOf('text'));
  const [, message] = /`(tower\.json, line[^`]*)`/.exec(page);
  expectRefusal(
    `battle stage ${save('tower.json', tower.replace('"Thunder Roc", "Reef', '"Thunder Rock", "Reef'))}`,
    message.replace('\n', ' '),
  );
});

test("the manual's charms are the example's, which a person is told of and a bot plays", () => {
  const file = join(examples, 'jailer.json');
  expect(page).toContain(`\`\`\`json\n${readFileSync(file, 'utf8')}\`\`\``);
  const { stdout } = campus(['battle', 'play', '--stage', file, '--seed', '1'], { input: 'charms\n' });
  const charms = `Lucky Coal, held by your team
  Red falls in 20% more often.
  With a match of four or more in red: makes a bomb.
Key Ring, held by Jailer
  After every second enemy move: marks 4 cells to be locked.
`;
  expect(stdout.split(charms).length).toBe(3);
  expect(stdout).toMatch(/^\[▲ R\]2 has two layers of lock.*\n▒2▒ is a crate.*\n!▲ R! is marked/m);

  const flags = ['--stage', file, '--bot', 'lookahead', '--enemy-health', '3'];
  expect(json(['battle', 'play', ...flags, '--seed', '1/0'])).toMatchObject({ won: true, stars: 0 });
  expect(json(['battle', 'sim', ...flags, '--seed', '1', '--games', '1']).stages).toMatchObject([{ wins: 1 }]);
});

test('the manual has every effect, moment and fact of the schema', () => {
  const names = JSON.stringify(STAGE_SCHEMA.properties.charms)
    .match(/(?<="enum":)\[.*?\]/g)
    .flatMap((list) => JSON.parse(list));
  expect(names).toEqual(expect.arrayContaining(['moss', 'kill', 'rainbow']));
  expect(names.filter((name) => name !== 'target' && !page.includes(`\`${name}\``))).toEqual([]);
});

test('a file as people save it, from stdin or from beside a parameter file, is the same stage', () => {
  const full = campus(`battle stage ${save('plain.json', tower)}`).stdout;
  const typed = tower
    .replace('"par": 20,', '// About right\n"par": 20,')
    .replace('"........."\n', '".........",\n')
    .replaceAll('\n', '\r\n');
  expect(campus(`battle stage ${save('notepad', Buffer.from(`\uFEFF${typed}`, 'utf16le'))}`).stdout).toBe(full);
  expect(campus('battle stage -', { input: full }).stdout).toBe(full);

  mkdirSync(join(scratch, 'design'));
  save('design/den.json', tower);
  const idOf = (stage) =>
    json(`battle sim --games 1 --config ${save('design/job.json', JSON.stringify({ stage }))}`).stages[0].id;
  expect(['den.json', 'Atlantis 2'].map(idOf)).toEqual(['The Storm Tower', 'atlantis-2']);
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

test('what cannot be a stage is refused, and a stage is never written over', () => {
  expectRefusal('battle stage valhala-1', 'Did you mean "valhalla-1"?');
  expectRefusal('battle stage all', 'Name one stage');
  expectRefusal('battle sim --stage none.json', 'Cannot read none.json');
  expectRefusal('battle play --stage -', 'needs --bot');
  expectRefusal(`battle sim --stage ${save('kept.json', tower)} --csv kept.json`, 'two purposes');
  expect(read('kept.json')).toBe(tower);
});

test('a definition that is not used gets a note', () => {
  const renamed = campus('battle stage atlantis-1').stdout.replace('"name": "Magma Crab"', '"name": "Lava Crab"');
  expect(campus(`battle stage ${save('renamed.json', renamed)}`).stderr).toBe(
    'Note: the stage defines "Lava Crab", but does not use it.\n',
  );
});

test('battle schema prints the schema', () => expect(JSON.parse(campus('battle schema').stdout)).toEqual(STAGE_SCHEMA));
