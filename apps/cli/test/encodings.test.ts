import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { campus, expectRefusal, json, stdoutOf } from './campus';
import { examples, save } from './scratch';

const SEED = 'Bob’s € game';
const ansi = (text) => Buffer.from(text.replaceAll('’', '\x92').replaceAll('€', '\x80'), 'latin1');
const wide = (text) => Buffer.from(text, 'utf16le');

const NOTEPAD = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16LE': (text) => wide(`\uFEFF${text}`),
  'UTF-16BE': (text) => wide(`\uFEFF${text}`).swap16(),
  ANSI: ansi,
};

describe.each([
  ['deal.txt', 'war play --deal', '# Zoé’s deal'],
  ['rules.json', 'war play --seed 1 --config', '// Zoé’s rules'],
])('examples/%s, with a comment', (name, command, comment) => {
  const clean = readFileSync(`${examples}/${name}`, 'utf8');
  test.each(Object.entries(NOTEPAD))('reads the same when saved as %s', async (_, encode) => {
    const expected = await json(`${command} ${save(name, clean)}`);
    expect(await json(`${command} ${save(name, encode(`${comment}\n${clean}`.replaceAll('\n', '\r\n')))}`)).toEqual(
      expected,
    );
  });
});

test('bytes that are not UTF-8 do no harm in a title or a label', async () => {
  const file = save('names.txt', ansi('Café €\nPlayer 1’s hand: AS 2C\nZoé: KH'));
  expect(await json(`war play --deal ${file}`)).toEqual(await json('war play --p1 AS,2C --p2 KH'));
});

test('in a value they are refused, and the advice works', async () => {
  const command = `war deal --config ${save('ansi.json', ansi(`{"seed": "${SEED}"}`))}`;
  await expectRefusal(command, 'try --encoding windows-1252');
  expect((await json(`${command} --encoding windows-1252`)).seed).toBe(SEED);

  const deal = `war deal --deal ${save('spaces.txt', ansi('AS\xA02C\nKH'))}`;
  await expectRefusal(deal, 'try --encoding windows-1252');
  expect(await stdoutOf(`${deal} --encoding cp1252`)).toBe('Player 1: AS 2C\nPlayer 2: KH\n');
});

test('so it is with a shard', async () => {
  const job = ['war', 'sim', '--games', '9', '--seed', SEED];
  const command = `merge ${save('shard.json', ansi(await stdoutOf([...job, '--shard', '1/1'])))}`;
  await expectRefusal(command, 'try --encoding windows-1252');
  expect(await json(`${command} --encoding windows-1252`)).toEqual(await json(job));
});

test('a seed that really has the replacement character is kept', async () => {
  const shard = await stdoutOf('war sim --games 9 --seed caf\uFFFD --shard 1/1');
  expect((await json(`merge ${save('true.json', shard)}`)).seed).toBe('caf\uFFFD');
});

test.each([
  ['utf-16le', wide],
  ['utf-16be', (text) => wide(text).swap16()],
])('%s without a BOM is refused until it is named', async (encoding, encode) => {
  const command = `war deal --config ${save('bare.json', encode(`{"seed": "${SEED}"}`))}`;
  await expectRefusal(command, 'try --encoding utf-16le or utf-16be');
  expect((await json(`${command} --encoding ${encoding}`)).seed).toBe(SEED);
});

test('a BOM beats --encoding, and a checkpoint is not read by it', async () => {
  const config = save('marked.json', `\uFEFF{"seed": "${SEED}"}`);
  const command = `war sim --games 9 --config ${config} --encoding windows-1252 --checkpoint own.json`;
  expect([(await json(command)).seed, (await json(command)).seed]).toEqual([SEED, SEED]);
});

test.each([
  ['iso-8859-16', [0xaa], 'Ș'],
  [' SJIS', [0x82, 0xa0], 'あ'],
  ['x-mac-cyrillic', [0x80], 'А'],
])('--encoding takes the label "%s"', async (label, bytes, seed) => {
  const config = save('label.json', Buffer.from([...Buffer.from('{"seed": "'), ...bytes, ...Buffer.from('"}')]));
  expect((await json(['war', 'deal', '--config', config, '--encoding', label])).seed).toBe(seed);
});

test.each([
  ['level sim folder', readFileSync(`${examples}/cellar.json`, 'utf8').replace('"Cellar"', '"Café"')],
  ['battle stage folder/ansi.json', readFileSync(`${examples}/jailer.json`, 'utf8').replaceAll('Key Ring', 'Clé')],
  ['war deal --config folder/ansi.json', '{"seed": "Café"}'],
  ['war deal --deal folder/ansi.json', 'AS 2é\nKH'],
  ['merge folder/ansi.json', '{"seed": "Café"}'],
  ['war sim --checkpoint folder/ansi.json', '{"format": {"name": "campus-war-checkpoint", "version": 2}, "job": "é"}'],
])('%s names the file that is not UTF-8, once', async (command, text) => {
  save('folder/ansi.json', ansi(text));
  const { status, stderr } = await campus(command);
  expect([status, stderr.split('ansi.json').length]).toEqual([2, 2]);
  expect(stderr).toMatch(/^campus: folder.ansi\.json[:,] [^]*save it as UTF-8/);
});
