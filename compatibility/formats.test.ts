import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const pathOf = (...parts) => join(import.meta.dirname, '..', ...parts);

const textsIn = (folder, pattern) =>
  readdirSync(pathOf(folder), { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(pathOf(folder, name), 'utf8'));

test('every format that the source names has a stored file', () => {
  const sources = ['apps', 'packages']
    .flatMap((group) => readdirSync(pathOf(group)).map((name) => join(group, name, 'src')))
    .filter((folder) => existsSync(pathOf(folder)))
    .flatMap((folder) => textsIn(folder, /(?<!\.test)\.(ts|svelte)$/));
  const named = new Set(sources.join().match(/(?<=')campus-[a-z-]+(?=')/g));
  const stored = textsIn('compatibility/stored', /-v\d+\.json$/).map((text) => JSON.parse(text).format.name);
  expect([...named].sort()).toEqual([...new Set(stored)].sort());
});
