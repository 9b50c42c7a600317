import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProgram } from '../src/program';

const released = ['released', 'released/2'].flatMap((folder) =>
  Object.entries(
    JSON.parse(readFileSync(new URL(`../../../compatibility/${folder}/flags.json`, import.meta.url), 'utf8')),
  ),
);

// The parameter file is read once all flags have passed, so a missing one stops a command just before its work.
const PASSED = 'Cannot read missing.json';
const attempt = (command, ...flag) =>
  createProgram().parseAsync([...command.split(' '), ...flag, '--config', 'missing.json'], { from: 'user' });

test.each(released)('%s takes each released flag, with each choice and limit', async (command, flags) => {
  for (const [flag, values] of Object.entries(flags)) {
    for (const args of values.length > 0 ? values.map((value) => [flag, value]) : [[flag]]) {
      await expect(attempt(command, ...args), args.join(' ')).rejects.toThrow(PASSED);
    }
  }
});

test('a flag or a value that is not taken does not get that far', async () => {
  await expect(attempt('war sim', '--threads', '257')).rejects.toThrow('the limit is 256');
  await expect(attempt('units', '--seed', '1')).rejects.toThrow('unknown option');
});
