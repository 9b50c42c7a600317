import { Blob, File } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { act, chooseAction, describe, readStage, STAGES } from '@campus/battle';
import { expect, test, vi } from 'vitest';
import jailerFile from '../../../../../examples/jailer.json';
import towerFile from '../../../../../examples/tower.json';
import { fixture } from '../../../test/fixtures';
import { parseQuery } from '../../ui/links';
import { gameText } from '../game/game';
import { replayHash, sealed } from '../replay/link';
import { gameAt, readAddress } from '../replay/recording';
import { briefingOf, packStage, readLink } from './link';
import { newFileGame } from './mode';
import { readFiles } from './read-files';

// jsdom's own has no stream.
vi.stubGlobal('Blob', Blob);

const [tower, jailer] = [towerFile, jailerFile].map((file) => readStage(file));
const text = /```json.*\n([^]*?)```/.exec(readFileSync('../../docs/stages.md', 'utf8'))[1];
const open = (content, name = 'tower.json') => readFiles([new File([content], name)]);
const CUT = 'It has been cut short or altered. Ask for the whole link again.';

const DOTTED = readStage({
  format: { name: 'campus-stage', version: 1 },
  id: 'atlantis-1',
  name: '<b>Dr. No & Co.</b>',
  rules: { enemyDamage: 5 },
  endless: ['Ash Bat', 'Magma Crab', 'Reef Serpent'],
  characters: ['Dr. No', 'A.B.', '1'].map((name) => ({ name, element: 'ice', strength: 99, agility: 99, health: 99 })),
});

async function playedOut(stage) {
  let game = newFileGame('7', { stage, file: await packStage(stage) }, stage.encounter.roster.slice(0, 3).reverse());
  while (game.battle.turn) {
    const { battle, events } = act(game.battle, chooseAction(game.battle, 'random'));
    game = { ...game, battle, log: [...game.log, ...events.flatMap(describe)] };
  }
  return game;
}

test.each([
  ['as the docs give it', text],
  ['with a BOM and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  [
    'with comments and trailing commas',
    `// Mine\n${text.replace('"par": 20,', '"par": 20, /* hard */').replace('"Spore Scout"', '$&,')}`,
  ],
])('the Storm Tower opens %s', async (_, content) => {
  expect(await open(content)).toEqual(tower);
});

test.each([
  [
    text.replace('"Thunder Roc", "Reef', '"Thunder Rock", "Reef'),
    'tower.json, line 20: waves[1][1] cannot be "Thunder Rock". Did you mean "Thunder Roc"?',
  ],
  [text.replace('"par": 20,', '"par": 20').replaceAll('\n', '\r'), 'tower.json, line 18: Broken JSON (comma expected)'],
  [fixture('level-v2.json'), 'tower.json is a level. Open it with Import, in the Workshop.'],
  [fixture('backup-v1.json'), 'tower.json is a backup. Open it with Restore, on the home screen.'],
  [new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0]), 'tower.json: It is not a text file'],
  ['', 'tower.json: It is empty.'],
  [text.padEnd(2 ** 21), 'tower.json: It is larger than 1 MB.'],
])('a bad file is refused with its cause: %#', async (content, cause) => {
  await expect(open(content)).rejects.toThrow(cause);
});

test('of several files, none is guessed at', async () => {
  await expect(readFiles([new File([text], 'a'), new File([text], 'b')])).rejects.toThrow('one stage file at a time');
});

test('a stage comes back whole from its link', async () => {
  for (const { id, name, idea, encounter } of [tower, jailer, DOTTED, ...STAGES]) {
    const stage = { id, name, idea, encounter };
    expect((await readLink(parseQuery(briefingOf(await packStage(stage))))).stage).toEqual(stage);
  }
});

const link = parseQuery(fixture('stage-link-v1.txt').trim());

test.each([
  [{ file: link.file.slice(0, -4) }, CUT],
  [{ file: `${link.file.slice(0, 500)}AAAA${link.file.slice(504)}` }, CUT],
  [{ file: '' }, 'It holds no stage'],
  [{ v: '2' }, 'It is from a newer release.'],
])('a bad link is refused: %#', async (changes, cause) => {
  await expect(readLink({ ...link, ...changes })).rejects.toThrow(cause);
});

test.each([tower, jailer, DOTTED])('the link of a replay holds all of $name', async (stage) => {
  const game = await playedOut(stage);
  const { recording } = await readAddress(parseQuery(replayHash(game)));
  expect(gameAt(recording, game.battle.actions.length)).toEqual(game);
  expect(gameText(game)).toBe(`${stage.name}, after ${game.battle.figures.playerMoves} moves.`);
});

test('a defeat has a score only where the waves never end', async () => {
  const stage = await open(text.replace('"enemyDamage": 0.8', '"enemyDamage": 99'));
  expect([(await playedOut(stage)).log.at(-1).text, (await playedOut(DOTTED)).log.at(-1).text]).toEqual([
    'Defeat: all your characters have fallen.',
    'Defeat: all your characters have fallen. You cleared 0 waves.',
  ]);
});

test('the links that were shared earlier open', async () => {
  expect((await readLink(link)).stage.encounter.waves[1]).toEqual(['Rime Spider', 'Thunder Roc', 'Reef Serpent']);
  const { sum, ...fields } = parseQuery(fixture('replay-link-file-v2.txt').trim());
  const { recording } = await readAddress({ ...fields, sum });
  expect([recording.stage, recording.frames.at(-1).battle.turn]).toEqual(['file:The Storm Tower', null]);
  expect(await readAddress(sealed({ ...fields, team: '0.1.99' }))).toEqual({
    problem: 'Its team is not of this stage.',
  });
});
