// Packs each published package, lints the tarball, and installs it alone into an empty project outside the checkout.
// A library is then used from ESM, CommonJS, strict TypeScript and a Vite build; what is run is in consumers/.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { root } from './workspace.js';

const STRICT = ['--strict', '--exactOptionalPropertyTypes', '--module', 'nodenext', '--lib', 'es2022'];
const VITE = join(root, 'apps', 'web', 'node_modules', '.bin', 'vite');

function inEmptyProject(folder, use) {
  const project = mkdtempSync(join(tmpdir(), `${basename(folder)}-`));
  const run = (command, args, cwd = project) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const write = (file, text) => writeFileSync(join(project, file), text);
  try {
    const tarball = join(project, 'package.tgz');
    run('pnpm', ['pack', '--out', tarball], join(root, folder));
    run('publint', ['run', tarball, '--strict']);
    write('package.json', '{ "private": true }');
    run('npm', ['install', '--no-audit', '--no-fund', tarball]);
    use({ run, write, tarball });
    console.log(`${folder} works from its tarball.`);
  } catch (error) {
    console.error(`${folder}: ${error.message}\n${error.stdout ?? ''}`);
    process.exitCode = 1;
  } finally {
    rmSync(project, { recursive: true });
  }
}

function useLibrary(name, { run, write, tarball }) {
  run('attw', [tarball]);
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
  for (const [file, text] of Object.entries(files)) write(file, text);
  run('tsc', [...STRICT, 'typed-esm.mts', 'typed-commonjs.cts']);

  const build = {
    modulePreload: false,
    rolldownOptions: { input: 'esm.mjs', output: { entryFileNames: 'bundle.mjs' } },
  };
  write('vite.config.mjs', `export default ${JSON.stringify({ build })}`);
  run(VITE, ['build']);
  for (const file of [...Object.keys(files), 'dist/bundle.mjs']) run(process.execPath, [file.replace(/ts$/, 'js')]);
}

function useCli({ run }) {
  // With so high a cap, every game is played on a worker thread.
  const flags = ['--games', '50k', '--threads', '2', '--max-rounds', '1e9', '--json'];
  const { games } = JSON.parse(run('npx', ['--no', 'campus', 'war', 'sim', ...flags]));
  if (games !== 50_000) throw new Error(`It played ${games} games.`);
}

for (const consumer of readdirSync(join(root, 'scripts', 'consumers'))) {
  const name = basename(consumer, '.js');
  inEmptyProject(`packages/${name}`, (project) => useLibrary(name, project));
}
inEmptyProject('apps/cli', useCli);
