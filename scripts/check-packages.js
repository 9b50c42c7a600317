// Packs each published library, lints the tarball, installs it alone into an empty project outside the checkout, and
// uses it there from ESM, CommonJS and strict TypeScript. What is run is in consumers/.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { root } from './workspace.js';

const STRICT = ['--strict', '--exactOptionalPropertyTypes', '--module', 'nodenext', '--lib', 'es2022'];

function checkLibrary(name, project) {
  const run = (command, args, cwd = project) =>
    execFileSync(command, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  const tarball = join(project, 'library.tgz');
  run('pnpm', ['pack', '--out', tarball], join(root, 'packages', name));
  run('publint', ['run', tarball, '--strict']);
  run('attw', [tarball]);

  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  run('npm', ['install', '--no-audit', '--no-fund', tarball]);

  const body = readFileSync(join(root, 'scripts', 'consumers', `${name}.js`), 'utf8');
  const imported = `import * as library from '@campus/${name}';\n${body}`;
  // If the declarations were broken, everything would be `any` and this line would pass.
  const typed = `${imported}\n// @ts-expect-error\nlibrary.noSuchExport;\n`;
  const files = {
    'esm.mjs': imported,
    'commonjs.cjs': `const library = require('@campus/${name}');\n${body}`,
    'typed-esm.mts': typed,
    'typed-commonjs.cts': typed,
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(project, file), text);
  run('tsc', [...STRICT, 'typed-esm.mts', 'typed-commonjs.cts']);
  for (const file of Object.keys(files)) run(process.execPath, [file.replace(/ts$/, 'js')]);
}

for (const consumer of readdirSync(join(root, 'scripts', 'consumers'))) {
  const name = basename(consumer, '.js');
  const project = mkdtempSync(join(tmpdir(), `${name}-`));
  try {
    checkLibrary(name, project);
    console.log(`@campus/${name} works from ESM, CommonJS and strict TypeScript.`);
  } catch (error) {
    console.error(`@campus/${name}: ${error.message}\n${error.stdout ?? ''}`);
    process.exitCode = 1;
  } finally {
    rmSync(project, { recursive: true });
  }
}
