// Uses the packed view as its pages say: on a server, in a plain page, and in a Vite project from plain JavaScript, React
// and Svelte. The code is the pages' own, and Chromium wins a level with each sample, by the mouse.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, fromWeb, inChromium } from './in-chromium.js';
import { root } from './workspace.js';

const pinned = (name) => `${name}@${fromWeb(`./node_modules/${name}/package.json`).version}`;
const TOOLS = [
  ...['vite', 'svelte', '@sveltejs/vite-plugin-svelte'].map(pinned),
  'react@19',
  'react-dom@19',
  '@types/react@19',
];
const STRICT =
  '--strict --exactOptionalPropertyTypes --noEmit --jsx react-jsx --module esnext --moduleResolution bundler --resolveJsonModule';

/** Any board of it is won in a few moves. */
const EASY = { name: 'Easy', colors: 'RGBY', moves: 99, tiles: Array(5).fill('?????'), goals: [{ score: 100 }] };

/** If the declarations were broken, everything would be `any` and these lines would pass. */
const TYPED = `import '@campus/match3-view';
const game = document.createElement('match3-level');
game.addEventListener('match3-end', ({ detail }) => detail.attempt.stars.toFixed());
game.words = { hint: 'Indice', moves: (count) => count.toFixed(), endings: { goals: 'Gagné' } };
document.createElement('match3-board').addEventListener('match3-action', ({ detail }) => detail.action.type);
// @ts-expect-error
game.speed = 'fast';
// @ts-expect-error
game.words = { hint: 5 };
// @ts-expect-error
export const wrong = <match3-level paused="yes" />;
`;

/** Presses what the lookahead bot would, and compares each attempt with the engine's. */
async function win(page, engine, tag, attemptOf) {
  const element = page.locator(tag);
  const cell = ({ row, col }) => page.getByRole('gridcell', { name: `row ${row + 1}, column ${col + 1}` });
  await page.getByRole('grid').waitFor();
  await element.evaluate((it) => void (it.speed = 20));
  let attempt = await element.evaluate(attemptOf);
  while (attempt.status === 'playing') {
    const action = engine.chooseAction(attempt, { bot: 'lookahead' });
    await cell(action.from).click();
    await cell(action.to).click();
    attempt = engine.act(attempt, action).attempt;
    await expect.poll(() => element.evaluate(attemptOf)).toEqual(attempt);
    await expect(page.locator('[role=grid]')).toHaveAttribute('aria-busy', 'false');
  }
  assert.equal(attempt.status, 'won');
  return attempt;
}

async function winLevel(page, engine) {
  const attempt = await win(page, engine, 'match3-level', (game) => game.attempt);
  await expect(page.getByRole('dialog', { name: 'Solved' }).getByRole('img')).toHaveAccessibleName(
    `${attempt.stars} of 3 stars`,
  );
  return attempt;
}

/** A block of a language in a page, by default the first. */
const sampleOf = (folder, page, language, index = 0) =>
  [...readFileSync(join(folder, page), 'utf8').matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].at(
    index,
  )[1];

/** The pages whose last HTML has a skin. */
const SKINNED = ['README.md', 'docs/skins.md'];
const GUIDE = 'docs/guides/building-a-game.md';

async function servePlainPage({ write, project }, installed, engine) {
  const site = join(project, 'site');
  cpSync(join(root, 'examples', 'view'), site, { recursive: true });
  cpSync(join(installed, 'dist', 'standalone.js'), join(site, 'standalone.js'));
  write('site/two-lines.html', sampleOf(installed, 'README.md', 'html'));
  write('site/favicon.ico', '');
  for (const name of SKINNED) {
    write(
      `site/orchard/${name.replace('/', '-')}.html`,
      sampleOf(installed, name, 'html', -1).replace('./standalone', '../standalone'),
    );
  }
  write('site/saved.html', sampleOf(installed, 'docs/level.md', 'html'));
  cpSync(join(site, 'standalone.js'), join(site, 'guide', 'standalone.js'));
  write('site/guide/level.json', sampleOf(root, GUIDE, 'json level.json'));
  write('site/guide/index.html', sampleOf(root, GUIDE, 'html') + sampleOf(root, GUIDE, 'html', 1));
  await inChromium(site, async (page, url) => {
    for (const name of SKINNED) {
      await page.goto(`${url}orchard/${name.replace('/', '-')}.html`);
      await expect(page.locator('.goals img[src="apple.svg"]')).toHaveJSProperty('complete', true);
    }

    await page.goto(`${url}saved.html`);
    await page.locator('match3-level').evaluate((game) => game.setAttribute('seed', '3'));
    const { score } = await winLevel(page, engine);
    await page.reload();
    await page.getByRole('link', { name: 'Next level' }).waitFor();
    assert.equal(await page.locator('match3-level').evaluate((game) => game.attempt.score), score);

    await page.goto(`${url}guide/index.html`);
    await page.locator('match3-level').evaluate((game) => game.setAttribute('seed', '3'));
    const won = await winLevel(page, engine);
    await expect(page).toHaveTitle(`You won: ${won.score} points, ${won.stars} of 3 stars`);

    for (const name of ['two-lines.html', 'index.html']) {
      await page.goto(url + name);
      // Not every random board can be won.
      await page.locator('match3-level').evaluate((game) => game.setAttribute('seed', '3'));
      await winLevel(page, engine);
      await page.getByRole('button', { name: 'Try again' }).click();
      await expect(page.getByRole('region', { name: 'Scoreboard' })).toContainText('18 moves');
    }
  });
}

async function buildWithVite({ run, write, project }, installed, engine) {
  const mounts = {
    plain: ['', sampleOf(installed, 'README.md', 'js')],
    board: ['<match3-board></match3-board><output></output>', sampleOf(installed, 'docs/board.md', 'js')],
    react: [
      '',
      `import { createElement } from 'react'; import { createRoot } from 'react-dom/client'; import { Game } from './Game.tsx'; createRoot(document.querySelector('main')).render(createElement(Game));`,
    ],
    svelte: [
      '',
      `import { mount } from 'svelte'; import Game from './Game.svelte'; mount(Game, { target: document.querySelector('main') });`,
    ],
  };
  for (const [name, [markup, code]] of Object.entries(mounts)) {
    write(`${name}.js`, code);
    write(
      `${name}.html`,
      `<!doctype html><link rel="icon" href="data:,"><main>${markup}</main><script type="module" src="${name}.js"></script>`,
    );
  }
  write('Game.tsx', sampleOf(installed, 'README.md', 'tsx'));
  write('Game.svelte', sampleOf(installed, 'README.md', 'svelte'));
  write('typed.tsx', TYPED);
  write('level.json', JSON.stringify(EASY));
  const input = JSON.stringify(Object.keys(mounts).map((name) => `${name}.html`));
  write(
    'vite.config.mjs',
    `import { svelte } from '@sveltejs/vite-plugin-svelte';\nexport default { plugins: [svelte()], build: { rolldownOptions: { input: ${input} } } };`,
  );
  await run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...TOOLS]);
  await run('tsc', [...STRICT.split(' '), 'Game.tsx', 'typed.tsx']);
  await run('npx', ['--no', 'vite', 'build']);
  await inChromium(join(project, 'dist'), async (page, url) => {
    for (const name of ['plain', 'react', 'svelte']) {
      await page.goto(`${url}${name}.html`);
      const { score } = await winLevel(page, engine);
      await expect(name === 'plain' ? page.locator('title') : page.locator('output')).toHaveJSProperty(
        'textContent',
        `${score} points`,
      );
    }
    await page.goto(`${url}board.html`);
    const { score } = await win(page, engine, 'match3-board', (board) => board.state);
    await expect(page.locator('output')).toHaveText(`${score} points`);
  });
}

/** `project` has the view and the engine installed, and nothing else. */
export async function checkView(place) {
  const { run, project, tarball } = place;
  const installed = join(project, 'node_modules', '@campus', 'match3-view');
  const engine = createRequire(join(project, 'package.json'))('@campus/match3-engine');
  assert.deepEqual(Object.keys(JSON.parse(readFileSync(join(installed, 'package.json'))).dependencies), [
    '@campus/match3-engine',
  ]);
  await run('attw', [tarball, '--entrypoints', '.', './board']);
  for (const entry of ['', '/board', '/standalone.js']) {
    await run(process.execPath, ['--input-type=module', '--eval', `import '@campus/match3-view${entry}'`]);
  }
  await run(process.execPath, ['--eval', `require('@campus/match3-view')`]);
  await servePlainPage(place, installed, engine);
  await buildWithVite(place, installed, engine);
}
