import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, onTestFinished, test } from 'vitest';
import { brokenLinks } from '../scripts/links.js';

const root = join(import.meta.dirname, '..');
const pagesIn = (cwd) => globSync('**/*.md', { cwd, ignore: ['**/{node_modules,manual,reference,test-results}'] });

test.each([
  '.',
  'packages/war-engine',
  'packages/match3-engine',
  'packages/match3-view',
  'packages/unit-factory',
  'apps/cli',
])('every link of the pages in %s leads somewhere within it', (path) => {
  const pages = pagesIn(join(root, path));
  expect(pages).toContain('README.md');
  expect(brokenLinks(join(root, path), pages)).toEqual([]);
});

test('a missing page, picture or heading is found, and so is a way out', () => {
  const outer = mkdtempSync(join(tmpdir(), 'campus-links-'));
  onTestFinished(() => rmSync(outer, { recursive: true }));
  const folder = join(outer, 'inner');
  mkdirSync(folder);
  writeFileSync(join(outer, 'out.md'), '');
  const good = '[a](#more-of-war-sim) [b](.#more-of-war-sim) [c](https://example.com/x) `[d](code.md)`';
  const bad = '[e](none.md) ![f](none.png) [g](#less) [h](../out.md) [i][named]\n\n[named]: /README.md';
  writeFileSync(join(folder, 'README.md'), `# More of \`war sim\`\n\n${good} ${bad}`);
  expect(brokenLinks(folder, ['README.md'])).toEqual(
    ['none.md', 'none.png', '#less', '../out.md', '/README.md'].map((link) => `README.md: ${link}`),
  );
});
