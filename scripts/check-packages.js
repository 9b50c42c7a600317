// Packs each published package, lints the tarball, and installs it alone into an empty project outside the checkout.
// A library is then used from ESM, CommonJS, strict TypeScript and a Vite build; what is run is in consumers/.
// The CLI is also installed globally, by the README's command, and the PixiJS example is built and played.
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import spawn from 'cross-spawn';
import { checkPixiExample } from './check-pixi-example.js';
import { root } from './workspace.js';

const STRICT = ['--strict', '--exactOptionalPropertyTypes', '--module', 'nodenext', '--lib', 'es2022'];
const VITE = join(root, 'apps', 'web', 'node_modules', '.bin', 'vite');
const LIBRARIES = readdirSync(join(root, 'scripts', 'consumers')).map((consumer) => basename(consumer, '.js'));

// With a space, as many a home folder has.
const scratch = mkdtempSync(join(tmpdir(), 'campus packages-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const tarballOf = (folder) => join(scratch, `${basename(folder)}.tgz`);

async function pack(folder) {
  const options = { cwd: join(root, folder), stdio: ['ignore', 'ignore', 'inherit'] };
  const [status] = await once(spawn('pnpm', ['pack', '--out', tarballOf(folder)], options), 'close');
  if (status !== 0) throw new Error(`${folder} cannot be packed.`);
}

async function inEmptyProject(name, use) {
  const project = mkdtempSync(join(scratch, 'project-'));
  function run(command, args, env = {}) {
    const result = spawn.sync(command, args, { cwd: project, encoding: 'utf8', env: { ...process.env, ...env } });
    if (result.status !== 0) throw result.error ?? new Error(`${command} failed.\n${result.stdout}${result.stderr}`);
    return result.stdout;
  }
  try {
    await use({ run, write: (file, text) => writeFileSync(join(project, file), text), project });
    console.log(`${name} works.`);
  } catch (error) {
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
  }
}

function fromTarball(folder, use) {
  return inEmptyProject(`The tarball of ${folder}`, ({ run, write }) => {
    const tarball = tarballOf(folder);
    run('publint', ['run', tarball, '--strict']);
    write('package.json', '{ "private": true }');
    run('npm', ['install', '--no-audit', '--no-fund', tarball]);
    use({ run, write, tarball });
  });
}

function useLibrary(name, { run, write, tarball }) {
  run('attw', [tarball]);
  for (const entry of Object.keys(
    JSON.parse(readFileSync(join(root, 'packages', name, 'package.json'), 'utf8')).exports,
  )) {
    run(process.execPath, ['--eval', `require('@campus/${name}${entry.slice(1)}')`]);
  }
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

function useCli({ run, write }, [command, ...args] = ['npx', '--no', 'campus']) {
  // With so high a cap, every game is played on a worker thread. The files call on each dependency.
  write('job.json', '{ "games": "50k", "seed": 1, "threads": 2, "maxRounds": 1e9, "report": "war.html" }');
  write('shard-1.json', run(command, [...args, 'war', 'sim', '--config', 'job.json', '--shard', '1/1']));
  const { games } = JSON.parse(run(command, [...args, 'merge', 'shard-*.json', '--json']));
  if (games !== 50_000) throw new Error(`It played ${games} games.`);
}

function installGlobally({ run, write, project }) {
  // A repository of the files as they stand, committed or not.
  const clone = join(project, 'clone');
  run('git', ['init', '--quiet', clone]);
  const git = [
    '--git-dir',
    join(clone, '.git'),
    '--work-tree',
    root,
    '-c',
    'user.name=check',
    '-c',
    'user.email=check',
  ];
  run('git', ['-C', root, ...git, 'add', '--all']);
  run('git', ['-C', root, ...git, 'commit', '--quiet', '--no-gpg-sign', '--no-verify', '--message', 'Check']);

  const [, flags] = /^npm (install -g .*?) git\+file:/m.exec(readFileSync(join(root, 'README.md'), 'utf8'));
  const prefix = join(project, 'global');
  mkdirSync(prefix);
  run('npm', [...flags.split(' '), `git+${pathToFileURL(clone)}`, '--prefix', prefix]);
  useCli({ run, write }, [join(prefix, process.platform === 'win32' ? '' : 'bin', 'campus')]);
}

function prepareOnlyForNpm({ run }) {
  const builds = (npm_execpath) =>
    run(process.execPath, [join(root, 'scripts', 'prepare.js')], { npm_execpath }) !== '';
  if (builds('/tools/pnpm.cjs')) throw new Error('It builds under pnpm.');
  if (!builds('/share/pnpm/nodejs/npm-cli.js')) throw new Error('It takes an npm that pnpm installed for pnpm.');
}

// All at once, as `changeset publish` packs them.
await Promise.all([...LIBRARIES.map((name) => `packages/${name}`), 'apps/cli'].map(pack));
for (const name of LIBRARIES) await fromTarball(`packages/${name}`, (project) => useLibrary(name, project));
await fromTarball('apps/cli', useCli);
await inEmptyProject('The PixiJS example', (project) => checkPixiExample(project, tarballOf('packages/match3-engine')));
await inEmptyProject('The prepare script', prepareOnlyForNpm);
await inEmptyProject('The global install', installGlobally);
