import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { campus } from './campus';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

test.each(['README.md', 'apps/cli/README.md'])('the commands in %s run', (path) => {
  const commands = [...read(path).matchAll(/^(?:npm run campus --|campus) (.+?) *(?:#.*)?$/gm)].map(([, line]) => line);
  expect(commands).not.toEqual([]);
  for (const command of commands) {
    expect(campus(command, { input: '' })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/player 1|Wave 1|Win rate|Runs won/i),
    });
  }
});

test("the repository, installed from git, brings the CLI's dependencies", () => {
  const [root, cli] = ['package.json', 'apps/cli/package.json'].map((path) => JSON.parse(read(path)));
  expect(root.dependencies).toEqual(cli.dependencies);
});

test("the manual's deal files are all one deal", () => {
  const table = /^\| Layout[^]*?\n\n/m.exec(read('docs/cli.md'))[0];
  const deals = [...table.matchAll(/`(.+?)`/g)].map(
    ([, text]) => campus('war deal --deal -', { input: text.replaceAll(' / ', '\n') }).stdout,
  );
  expect(deals).toEqual(Array(9).fill('Player 1: AS 10H 3C\nPlayer 2: KD 2S\n'));
});
