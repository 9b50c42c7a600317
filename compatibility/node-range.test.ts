import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { satisfies } from 'semver';
import { afterAll, expect, test } from 'vitest';

const RANGE = 'Node 20 (from 20.19), 22 (from 22.13), or 24 or later';
const VERSIONS = [18, 19, 20, 21, 22, 23, 24, 25, 26].flatMap((major) =>
  Array.from({ length: 25 }, (_, minor) => `${major}.${minor}.0`),
);

const root = join(import.meta.dirname, '..');
const read = (path) => readFileSync(join(root, path), 'utf8');
const manifestOf = (folder) => JSON.parse(read(join(folder, 'package.json')));
const allowedBy = (...ranges) => VERSIONS.filter((version) => ranges.every((range) => satisfies(version, range)));

const clone = mkdtempSync(join(tmpdir(), 'campus-node-'));
afterAll(() => rmSync(clone, { recursive: true }));
for (const path of ['package.json', 'scripts']) cpSync(join(root, path), join(clone, path), { recursive: true });

function runAs(version, file) {
  const pretence = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  return spawnSync(process.execPath, ['--import', pretence, file], { cwd: clone, encoding: 'utf8' });
}

test('the workspace asks for just the Nodes that all its locked packages allow, and the docs say which', () => {
  const ranges = [...read('pnpm-lock.yaml').matchAll(/engines: \{node: '?([^',}]+)/g)].map(([, range]) => range);
  expect(allowedBy(manifestOf('.').engines.node)).toEqual(allowedBy(...new Set(ranges)));
  for (const page of ['README.md', 'docs/install.md']) expect(read(page)).toContain(RANGE);
});

test('the CLI asks for just the Nodes that its dependencies allow', () => {
  const { engines, dependencies } = manifestOf('apps/cli');
  const ranges = Object.keys(dependencies).map(
    (name) => manifestOf(`apps/cli/node_modules/${name}`).engines?.node ?? '*',
  );
  expect(allowedBy(engines.node)).toEqual(allowedBy(...ranges));
});

test('on another Node, every npm script says so before it installs anything', () => {
  const { scripts } = manifestOf('.');
  const firstFileOf = (name) => {
    const [, other, file] = /^(?:npm (?:run )?(\S+)|node (\S+))/.exec(scripts[name]);
    return file ?? firstFileOf(other);
  };
  for (const file of new Set(Object.keys(scripts).map(firstFileOf))) {
    expect(runAs('23.11.1', file)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: `This is Node 23.11.1, but Campus Games needs ${RANGE}.\nInstall one of those, and run the command again.\n`,
    });
  }
  expect(readdirSync(clone).sort()).toEqual(['package.json', 'scripts']);
});

test('the scripts draw the line where the manifest does', () => {
  const versions = ['18.20.8', '20.18.3', '20.19.0', '21.19.0', '22.12.0', '22.13.0', '24.0.0', '25.0.0'];
  const passed = versions.filter((version) => runAs(version, 'scripts/node-range.js').status === 0);
  expect(passed).toEqual(['20.19.0', '22.13.0', '24.0.0', '25.0.0']);
});
