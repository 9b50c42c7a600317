// Packs each published package, lints the tarball, and installs it alone into an empty project outside the checkout.
// A library is then used from ESM, CommonJS, strict TypeScript and a Vite build; what is run is in consumers/.
// The CLI is also installed globally, by the README's command, and the PixiJS example and the view are played in Chromium.
// The projects share nothing but the tarballs, so all are checked at once.
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import spawn from 'cross-spawn';
import { checkPixiExample } from './check-pixi-example.js';
import { checkView } from './check-view.js';
import { brokenLinks } from './links.js';
import { root } from './workspace.js';

const STRICT = ['--strict', '--exactOptionalPropertyTypes', '--module', 'nodenext', '--lib', 'es2022'];
const [ENGINE, VIEW] = ['packages/match3-engine', 'packages/match3-view'];
const VITE = join(root, 'apps', 'web', 'node_modules', '.bin', 'vite');
const LIBRARIES = readdirSync(join(root, 'scripts', 'consumers')).map((consumer) => basename(consumer, '.js'));

// With a space, as many a home folder has.
const scratch = mkdtempSync(join(tmpdir(), 'campus packages-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));

async function runIn(cwd, command, args, env = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const [[status], stdout, stderr] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  if (status !== 0) throw new Error(`${command} failed.\n${stdout}${stderr}`);
  return stdout;
}

async function pack(folder) {
  const tarball = join(scratch, `${basename(folder)}.tgz`);
  await runIn(join(root, folder), 'pnpm', ['pack', '--out', tarball]);
  return tarball;
}

async function inEmptyProject(name, use) {
  const project = mkdtempSync(join(scratch, 'project-'));
  const run = (...command) => runIn(project, ...command);
  try {
    await use({ run, write: (file, text) => writeFileSync(join(project, file), text), project });
    console.log(`${name} works.`);
  } catch (error) {
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
  }
}

function checkPages(installed, needed) {
  const files = readdirSync(installed, { recursive: true });
  const missing = ['README.md', 'CHANGELOG.md', 'LICENSE', ...needed].filter((file) => !files.includes(join(file)));
  if (missing.length > 0) throw new Error(`It lacks ${missing.join(' and ')}.`);
  const broken = brokenLinks(installed, files);
  if (broken.length > 0) throw new Error(`These links lead nowhere within it:\n${broken.join('\n')}`);
}

/** `unlinkedPages` must be in the tarball, though no link from its README leads to them. It depends on those of `needs`. */
function fromTarball(folder, use, { unlinkedPages = [], needs = [] } = {}) {
  return inEmptyProject(`The tarball of ${folder}`, async ({ run, write, project }) => {
    const tarball = await tarballs[folder];
    await run('publint', ['run', tarball, '--strict']);
    write('package.json', '{ "private": true }');
    const others = await Promise.all(needs.map((each) => tarballs[each]));
    await run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...others, tarball]);
    checkPages(join(project, 'node_modules', manifestOf(folder).name), unlinkedPages);
    await use({ run, write, project, tarball });
  });
}

async function useLibrary(name, { run, write, tarball }) {
  await run('attw', [tarball]);
  for (const entry of Object.keys(manifestOf(`packages/${name}`).exports)) {
    await run(process.execPath, ['--eval', `require('@campus/${name}${entry.slice(1)}')`]);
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
  await run('tsc', [...STRICT, '--skipDefaultLibCheck', 'typed-esm.mts', 'typed-commonjs.cts']);

  const build = {
    modulePreload: false,
    rolldownOptions: { input: 'esm.mjs', output: { entryFileNames: 'bundle.mjs' } },
  };
  write('vite.config.mjs', `export default ${JSON.stringify({ build })}`);
  await run(VITE, ['build']);
  for (const file of [...Object.keys(files), 'dist/bundle.mjs']) {
    await run(process.execPath, [file.replace(/ts$/, 'js')]);
  }
}

async function useCli({ run, write }, [command, ...args] = ['npx', '--no', 'campus']) {
  // With so high a cap, every game is played on a worker thread. The files call on each dependency.
  write('job.json', '{ "games": "50k", "seed": 1, "threads": 2, "maxRounds": 1e9, "report": "war.html" }');
  write('shard-1.json', await run(command, [...args, 'war', 'sim', '--config', 'job.json', '--shard', '1/1']));
  const { games } = JSON.parse(await run(command, [...args, 'merge', 'shard-*.json', '--json']));
  if (games !== 50_000) throw new Error(`It played ${games} games.`);
}

async function installGlobally({ run, write, project }) {
  // A repository of the files as they stand, committed or not.
  const clone = join(project, 'clone');
  await run('git', ['init', '--quiet', clone]);
  const author = ['-c', 'user.name=check', '-c', 'user.email=check'];
  const git = ['-C', root, '--git-dir', join(clone, '.git'), '--work-tree', root, ...author];
  await run('git', [...git, 'add', '--all']);
  await run('git', [...git, 'commit', '--quiet', '--no-gpg-sign', '--no-verify', '--message', 'Check']);

  const [, flags] = /^npm (install -g .*?) git\+file:/m.exec(readFileSync(join(root, 'docs/install.md'), 'utf8'));
  const prefix = join(project, 'global');
  mkdirSync(prefix);
  await run('npm', [...flags.split(' '), `git+${pathToFileURL(clone)}`, '--prefix', prefix]);
  await useCli({ run, write }, [join(prefix, process.platform === 'win32' ? '' : 'bin', 'campus')]);
}

async function prepareOnlyForNpm({ run }) {
  const builds = async (npm_execpath) =>
    (await run(process.execPath, [join(root, 'scripts', 'prepare.js')], { npm_execpath })) !== '';
  if (await builds('/tools/pnpm.cjs')) throw new Error('It builds under pnpm.');
  if (!(await builds('/share/pnpm/nodejs/npm-cli.js'))) {
    throw new Error('It takes an npm that pnpm installed for pnpm.');
  }
}

// All at once, as `changeset publish` packs them.
const folders = [...LIBRARIES.map((name) => `packages/${name}`), VIEW, 'apps/cli'];
const tarballs = Object.fromEntries(folders.map((folder) => [folder, pack(folder)]));

await Promise.all([
  inEmptyProject('The global install', installGlobally),
  inEmptyProject('The PixiJS example', async (project) => checkPixiExample(project, await tarballs[ENGINE])),
  ...LIBRARIES.map((name) => fromTarball(`packages/${name}`, (project) => useLibrary(name, project))),
  fromTarball('apps/cli', useCli, { unlinkedPages: ['manual/docs/cli.md'] }),
  fromTarball(VIEW, checkView, { needs: [ENGINE] }),
  // It builds in the checkout, as packing does.
  Promise.allSettled(Object.values(tarballs)).then(() => inEmptyProject('The prepare script', prepareOnlyForNpm)),
]);
