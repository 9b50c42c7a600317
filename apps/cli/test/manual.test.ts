// Follows the manual as a reader does: all of each guide, and the opening of every other page.
// CONTRIBUTING.md says how an example is written.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { sweep } from '@campus/testing';
import { lexer } from 'marked';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { campus } from './campus';
import { examples, save, scratch } from './scratch';

const root = join(examples, '..');
const read = (path) => readFileSync(join(root, path), 'utf8');

const PAGES = globSync(['docs/{,guides/}*.md', '{apps,packages}/*/{README,docs/*}.md'], {
  cwd: root,
  ignore: [
    'docs/{README,architecture,performance}.md', // They have no example for a user.
    'docs/{guides/playing,links}.md', // The web app's manual.test.ts follows these.
    'docs/{web,workshop,drawing}.md', // Their steps need a browser, whose tests use the same controls.
    'packages/match3-view', // `npm run check:packages` runs these in a browser.
    'packages/match3-engine/docs/studio.md', // studio.test.ts follows all of it.
  ],
});
const SAMPLE_SIZES = { '--games': '5', '--attempts': '20' };

const wordsOf = (line) => [...line.matchAll(/"(.*?)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
const linesOf = (text) => text.split('\n').map((line) => line.trim());

/** The lines of `shown` that `output` lacks. A line of three dots stands for lines that are left out. */
function missingFrom(output, shown) {
  const printed = new Set(['...', ...linesOf(output)]);
  return linesOf(shown).filter((line) => !printed.has(line));
}

async function runCommands(text, folder, { isShown }) {
  const lines = text.replaceAll('\\\n', ' ').matchAll(/^(?:npm run campus --|campus) (.+?)(?: > (\S+))? *(#.*)?$/gm);
  const outputs = [];
  for (const [line, command, file, comment] of lines) {
    // A batch whose figures are not shown is as good a sample at a smaller size.
    const args = wordsOf(command).map((word, i, words) =>
      isShown || file ? word : sweep(SAMPLE_SIZES[words[i - 1]] ?? word, word),
    );
    const { status, stdout, stderr } = await campus(args, { cwd: join(scratch, folder) });
    expect(status, `${line}\n${stderr}`).toBe(Number(/exits with (\d)/.exec(comment)?.[1] ?? 0));
    expect(stdout, line).toMatch(/\w/);
    if (file) save(join(folder, file), stdout);
    outputs.push(stdout + stderr);
  }
  return outputs;
}

function runProgram(input, folder) {
  const options = { input, cwd: join(scratch, folder), encoding: 'utf8' };
  const output = execFileSync(process.execPath, ['--input-type=module'], options);
  const said = [...input.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)].map(([, comment]) => comment);
  // If every line of the output has its comment, nothing else may be printed.
  if (said.length === input.match(/console\.log\(/g)?.length) expect(output).toBe(`${said.join('\n')}\n`);
  else expect(missingFrom(output, said.join('\n'))).toEqual([]);
  expect(output).toMatch(/\w/);
  expect(output).not.toMatch(/undefined|NaN/);
  return [output];
}

async function follow(page, folder) {
  cpSync(examples, join(scratch, folder, 'examples'), {
    recursive: true,
    filter: (path) => !/node_modules/.test(path),
  });
  mkdirSync(join(scratch, folder, 'node_modules'));
  symlinkSync(join(root, 'packages'), join(scratch, folder, 'node_modules/@campus'), 'junction');
  const blocks = lexer(page).filter(({ type }) => type === 'code');
  let outputs = [];
  let runs = 0;
  for (const [i, { lang, text }] of blocks.entries()) {
    const [language, file] = lang.split(' ');
    if (file) save(join(folder, file), `${text}\n`);
    if (language === 'text' && !file) expect(missingFrom(outputs.join('\n'), text), outputs.join('\n')).toEqual([]);
    if (language === 'sh') {
      const ran = await runCommands(text, folder, { isShown: blocks[i + 1]?.lang === 'text' });
      if (ran.length > 0) outputs = ran;
      runs += ran.length;
    } else if (language === 'js' && text.includes("from '@campus/")) {
      outputs = runProgram(text, folder);
      runs++;
    }
  }
  return runs;
}

test.each(PAGES)('the examples of %s do what it says', async (path) => {
  const isFollowedWhole = /guides|README/.test(path);
  const page = isFollowedWhole ? read(path) : read(path).split('\n## ')[0];
  expect(await follow(page, path.replace(/\W/g, '-'))).toBeGreaterThan(0);
});

test("the repository, installed from git, brings the CLI's dependencies", () => {
  const [repository, cli] = ['package.json', 'apps/cli/package.json'].map((path) => JSON.parse(read(path)));
  expect(repository.dependencies).toEqual(cli.dependencies);
});
