import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { campus, examples, expectRefusal, json, save } from './campus';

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
  test.each(Object.entries(NOTEPAD))('reads the same when saved as %s', (_, encode) => {
    const expected = json(`${command} ${save(name, clean)}`);
    expect(json(`${command} ${save(name, encode(`${comment}\n${clean}`.replaceAll('\n', '\r\n')))}`)).toEqual(expected);
  });
});

test('bytes that are not UTF-8 do no harm in a title or a label', () => {
  const file = save('names.txt', ansi('Café €\nPlayer 1’s hand: AS 2C\nZoé: KH'));
  expect(json(`war play --deal ${file}`)).toEqual(json('war play --p1 AS,2C --p2 KH'));
});

test('in a value they are refused, and the advice works', () => {
  const command = `war deal --config ${save('ansi.json', ansi(`{"seed": "${SEED}"}`))}`;
  expectRefusal(command, 'try --encoding windows-1252');
  expect(json(`${command} --encoding windows-1252`).seed).toBe(SEED);

  const deal = `war deal --deal ${save('spaces.txt', ansi('AS\xA02C\nKH'))}`;
  expectRefusal(deal, 'try --encoding windows-1252');
  expect(campus(`${deal} --encoding cp1252`).stdout).toBe('Player 1: AS 2C\nPlayer 2: KH\n');
});

test('so it is with a shard', () => {
  const job = ['war', 'sim', '--games', '9', '--seed', SEED];
  const command = `merge ${save('shard.json', ansi(campus([...job, '--shard', '1/1']).stdout))}`;
  expectRefusal(command, 'try --encoding windows-1252');
  expect(json(`${command} --encoding windows-1252`)).toEqual(json(job));
});

test('a seed that really has the replacement character is kept', () => {
  const shard = campus('war sim --games 9 --seed caf\uFFFD --shard 1/1').stdout;
  expect(json(`merge ${save('true.json', shard)}`).seed).toBe('caf\uFFFD');
});

test.each([
  ['utf-16le', wide],
  ['utf-16be', (text) => wide(text).swap16()],
])('%s without a BOM is refused until it is named', (encoding, encode) => {
  const command = `war deal --config ${save('bare.json', encode(`{"seed": "${SEED}"}`))}`;
  expectRefusal(command, 'try --encoding utf-16le or utf-16be');
  expect(json(`${command} --encoding ${encoding}`).seed).toBe(SEED);
});

test('a BOM beats --encoding, and a checkpoint is not read by it', () => {
  const config = save('marked.json', `\uFEFF{"seed": "${SEED}"}`);
  const command = `war sim --games 9 --config ${config} --encoding windows-1252 --checkpoint own.json`;
  expect([json(command).seed, json(command).seed]).toEqual([SEED, SEED]);
});
