import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

describe.each(['war-engine', 'match3-engine', 'unit-factory'])('@campus/%s', (name) => {
  test('has the recorded API', async () => {
    const source = ts.createSourceFile(
      'index.d.ts',
      read(`../packages/${name}/dist/index.d.ts`),
      ts.ScriptTarget.Latest,
    );
    const printer = ts.createPrinter({ removeComments: true });
    // Sorted, so that moving code between files changes nothing here.
    const declarations = source.statements
      .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, source))
      .sort();
    await expect(
      `${declarations.join('\n').replace(/^export \{.*/m, (list) => list.replaceAll(', ', ',\n  '))}\n`,
    ).toMatchFileSnapshot(`api/${name}.txt`);
  });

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

test("the checker's page opens with a sample that prints what its comments say", () => {
  const [, input] = /^```js\n([^]*?)^```/m.exec(read('../packages/war-engine/docs/checker.md'));
  const options = { input, cwd: import.meta.dirname, encoding: 'utf8' };
  const said = [...input.matchAll(/\/\/ (.*\n)/g)].map(([, comment]) => comment);
  expect(execFileSync(process.execPath, ['--input-type=module'], options)).toBe(said.join(''));
});
