// Copies the pages that a user of `campus` needs to apps/cli/manual, for its tarball. They belong to several packages,
// and keep their places relative to one another. A link to anything that stays behind becomes its words.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { root } from './workspace.js';

const MANUAL = [
  'docs/{install,cli,long-runs,grading,war-questions,puzzles,campaign,expedition,stages}.md',
  'docs/guides/{teaching,simulating}.md',
  'packages/*/README.md',
  'packages/*/docs',
  'packages/match3-engine/*.schema.json',
  'examples',
  '!examples/{pixi,view}',
  '!packages/match3-view',
];

const manual = join(root, 'apps', 'cli', 'manual');
const files = globSync(MANUAL, { cwd: root });

rmSync(manual, { recursive: true, force: true });
for (const file of files) cpSync(join(root, file), join(manual, file));
for (const page of files.filter((file) => file.endsWith('.md')).map((file) => join(manual, file))) {
  const unlinkIfAbsent = (link, words, path) => (existsSync(join(dirname(page), path)) ? link : words);
  writeFileSync(page, readFileSync(page, 'utf8').replace(/\[([^\]]+)\]\(([\w./-]+)(?:#[\w-]+)?\)/g, unlinkIfAbsent));
}
