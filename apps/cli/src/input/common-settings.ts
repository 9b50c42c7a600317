import { availableParallelism } from 'node:os';
import { check } from '../failure';
import { count, toggle, type Setting } from './setting';

const MAX_THREADS = 256;

export const seed: Setting<string> = {
  placeholder: 'text',
  help: 'any text or number; the same seed gives the same games (default: a new one, shown on stderr)',
  parse: (text, name) => text || check.fail(`${name} is empty: give some text or a number, or leave it out.`),
};

export const json = toggle('print one JSON object');

export const threads = count('threads to use; they never change the result (default: all cores)', 1, MAX_THREADS);

export const allCores = (): number => Math.min(availableParallelism(), MAX_THREADS);

export function pickSeed(): string {
  const picked = String(Math.floor(1e11 + 9e11 * Math.random()));
  console.error(`Seed: ${picked}`);
  return picked;
}
