import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

const LIBRARIES = ['war-engine', 'match3-engine', 'unit-factory', 'match3-view'];

test.each(LIBRARIES)('@campus/%s has the recorded API', async (name) => {
  const folder = `../packages/${name}/dist/`;
  // What a package's entry points share is in a file with a digest in its name.
  const files = readdirSync(new URL(folder, import.meta.url)).filter((file) => file.endsWith('.d.ts'));
  expect(files).toContain('index.d.ts');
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
