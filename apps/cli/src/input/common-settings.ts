import { availableParallelism } from 'node:os';
import { shown } from '@campus/input';
import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { check } from '../failure';
import { tell } from '../output/tell';
import { count, toggle, type Setting, type Settings, type Values } from './setting';

const MAX_THREADS = 256;

export const seed: Setting<string> = {
  placeholder: 'text',
  help: 'any text or number; the same seed gives the same games (default: a new one, shown on stderr)',
  doesLastCount: true,
  parse: (text, name) => text || check.fail(`${name} is empty: give some text or a number, or leave it out.`),
};

export const encoding: Setting<string> = {
  placeholder: 'name',
  help: 'the encoding of input files that have no BOM, such as windows-1252 (default: utf-8)',
  doesLastCount: true,
  parse: (text, name) =>
    normalizeEncoding(text) ??
    check.fail(`${name} cannot be ${shown(text)}. Use a name such as utf-8, windows-1252 (ANSI) or utf-16le.`),
};

/** What a command is given: its own settings, and `--encoding`, which they all take. */
export type CommandValues<Own extends Settings> = Values<Own> & { encoding?: string };

export const json = toggle('print one JSON object');

export const threads = count('threads to use; they never change the result (default: all cores)', 1, MAX_THREADS);

export const allCores = (): number => Math.min(availableParallelism(), MAX_THREADS);

export function pickSeed(): string {
  // Nine digits, since a spreadsheet would round twelve.
  const picked = String(Math.floor(1e8 + 9e8 * Math.random()));
  tell(`Seed: ${picked}`);
  return picked;
}
