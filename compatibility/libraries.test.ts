import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

const ENGINES = ['war-engine', 'match3-engine', 'unit-factory'];

test.each([...ENGINES, 'match3-view'])('@campus/%s has the recorded API', async (name) => {
  const folder = `../packages/${name}/dist/`;
  // What a package's entry points share is in a file with a digest in its name.
  const files = readdirSync(new URL(folder, import.meta.url)).filter((file) => file.endsWith('.d.ts'));
  const printer = ts.createPrinter({ removeComments: true });
  const declarations = files.flatMap((file) => {
    const source = ts.createSourceFile(file, read(folder + file), ts.ScriptTarget.Latest);
    const isOwn = (node) => !node.moduleSpecifier?.text.startsWith('.');
    return source.statements.filter(isOwn).map((node) => printer.printNode(ts.EmitHint.Unspecified, node, source));
  });
  // Sorted, so that moving code between files changes nothing here.
  const text = declarations
    .sort()
    .join('\n')
    .replace(/^export \{.*/gm, (list) => list.replaceAll(', ', ',\n  '));
  await expect(`${text}\n`).toMatchFileSnapshot(`api/${name}.txt`);
});

// The view's samples need a browser, and `npm run check:packages` runs them.
describe.each(ENGINES)('@campus/%s', (name) => {
  test('has a README whose samples run', () => {
    const samples = [...read(`../packages/${name}/README.md`).matchAll(/^```js\n([^]*?)^```/gm)].map(
      ([, code]) => code,
    );
    expect(samples.length).toBeGreaterThan(1);
    for (const input of samples) {
      const output = execFileSync(process.execPath, ['--input-type=module'], {
        input,
        cwd: import.meta.dirname,
        encoding: 'utf8',
      });
      expect(output).toMatch(/\w/);
      expect(output).not.toMatch(/undefined|NaN/);
    }
  });
});

test.each(['war-engine/docs/checker.md', 'match3-engine/docs/tuning.md', 'match3-engine/docs/other-languages.md'])(
  '%s opens with a sample that prints what its comments say',
  (page) => {
    const [, input] = /^```js\n([^]*?)^```/m.exec(read(`../packages/${page}`));
    const options = { input, cwd: import.meta.dirname, encoding: 'utf8' };
    const said = [...input.matchAll(/; \/\/ (.*\n)/g)].map(([, comment]) => comment);
    expect(execFileSync(process.execPath, ['--input-type=module'], options)).toBe(said.join(''));
  },
);
