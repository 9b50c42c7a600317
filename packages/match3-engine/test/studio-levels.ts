import { readFileSync } from 'node:fs';
import { parseLevel, playtest } from '../src/index';

const fileOf = (path) => JSON.parse(readFileSync(new URL(`../../../examples/${path}`, import.meta.url), 'utf8'));

/** One of the repository's levels, with some keys replaced. */
export const example = (path, more = {}) => parseLevel({ ...fileOf(path), ...more });

export const gate = (more) => example('levels/06-the-old-gate.json', more);
export const pond = (more) => example('levels/13-lily-pond.json', more);

/** On a seed that nothing was tuned on. */
export const rateOf = (level, player = {}, attempts = 1500) =>
  playtest({ level, attempts, seed: 'anew', ...player }).winRate.value;
