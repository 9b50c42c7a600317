import { readFileSync } from 'node:fs';
import { sweep } from '@campus/testing';
import { expect, test } from 'vitest';
import { campus, stdoutOf } from './campus';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

test.each([
  ['README.md', read('README.md')],
  ['apps/cli/README.md', read('apps/cli/README.md')],
  ...['docs/cli.md', 'docs/expedition.md'].map((path) => [`the opening of ${path}`, read(path).split('\n## ')[0]]),
])('the commands in %s run', async (_, page) => {
  const commands = [...page.matchAll(/^(?:npm run campus --|campus) (.+?) *(?:#.*)?$/gm)].map(([, line]) => line);
  expect(commands).not.toEqual([]);
  for (const command of commands) {
    // A batch is as good a sample at a smaller size.
    const fewer = /--games/.test(command) ? sweep(' --games 5', '') : '';
    expect(await campus(command + fewer)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/player 1|Wave 1|Win rate|Runs won/i),
    });
  }
});

test("the repository, installed from git, brings the CLI's dependencies", () => {
  const [root, cli] = ['package.json', 'apps/cli/package.json'].map((path) => JSON.parse(read(path)));
  expect(root.dependencies).toEqual(cli.dependencies);
});

test("the manual's deal files are all one deal", async () => {
  const table = /^\| Layout[^]*?\n\n/m.exec(read('packages/war-engine/docs/deal-files.md'))[0];
  const deals = await Promise.all(
    [...table.matchAll(/`(.+?)`/g)].map(([, text]) =>
      stdoutOf('war deal --deal -', { input: text.replaceAll(' / ', '\n') }),
    ),
  );
  expect(deals).toEqual(Array(9).fill('Player 1: AS 10H 3C\nPlayer 2: KD 2S\n'));
});
