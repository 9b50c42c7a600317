import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const CAMPUS = fileURLToPath(new URL('../apps/cli/dist/main.js', import.meta.url));

test.each(['../README.md', '../apps/cli/README.md'])('the commands in %s run', (path) => {
  const commands = [...read(path).matchAll(/^(?:npm run campus --|campus) (.+?) *(?:#.*)?$/gm)].map(([, line]) => line);
  expect(commands).not.toEqual([]);
  for (const command of commands) {
    const output = execFileSync(process.execPath, [CAMPUS, ...command.split(' ')], { input: '', stdio: 'pipe' });
    expect(String(output)).toMatch(/player 1|Wave 1/i);
  }
});

test("the repository, installed from git, brings the CLI's dependencies", () => {
  const [root, cli] = ['../package.json', '../apps/cli/package.json'].map((path) => JSON.parse(read(path)));
  expect(root.dependencies).toEqual(cli.dependencies);
});
