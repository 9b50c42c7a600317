// Builds examples/pixi on the packed engine, and has Chromium win and lose its level with the mouse. The example has no
// hooks for this: the same seed is played here, and the page's text and pixels are compared with that attempt.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { expect, inChromium } from './in-chromium.js';
import { root } from './workspace.js';

/** With it, the greedy bot's short win has all of `MUST_HAPPEN`. */
const SEED = 8553;
const MUST_HAPPEN = ['blast', 'damage', 'break', 'jelly', 'create', 'shuffle', 'flow', 'portal', 'slide'];
const HUES = { R: 0, Y: 50, G: 135, B: 210, P: 280 };
const LEFT_BY_A_RUN = ['node_modules', 'dist', 'package-lock.json'];

/** Runs in the page. Gives the middle of each cell as 9 × 9 colours, and one colour from its rim. */
async function sampleCells({ png, cells, side }) {
  const { createImageBitmap, OffscreenCanvas } = globalThis;
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (char) => char.charCodeAt(0))]));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  const steps = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((step) => step * 0.09);
  return cells.map(({ x, y }) => {
    const at = (right, down) => [
      ...context
        .getImageData(Math.floor(x) + Math.round(right * side), Math.floor(y) + Math.round(down * side), 1, 1)
        .data.slice(0, 3),
    ];
    return {
      look: steps.flatMap((down) => steps.flatMap((right) => at(right, down))),
      body: at(0.08, 0.16),
      rim: at(-0.46, 0),
    };
  });
}

const areAlike = (one, other) => one.every((value, index) => Math.abs(value - other[index]) < 24);
const hueOf = ([r, g, b]) => (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI;
const nameOf = ({ row, col }) => `row ${row}, column ${col}`;

/** The page, and the attempt that it should show. */
class Player {
  /** How each content of a cell looked when it was first seen. */
  #looks = new Map();
  happened = new Set();

  constructor(page, engine, level) {
    Object.assign(this, { page, engine, level });
  }

  /** Expects a new attempt, in a window of this size. */
  async start(window) {
    this.attempt = this.engine.startLevel(this.level, { seed: SEED });
    await this.resize(window);
    await this.check('Clear the jelly and break the crates.');
  }

  /** Pictures can be compared only in a window that makes a cell a whole number of pixels. */
  async resize(window) {
    await this.page.setViewportSize(window);
    this.#looks.clear();
    await expect(async () => {
      const [canvas, room] = await Promise.all(['canvas', 'main'].map((it) => this.page.locator(it).boundingBox()));
      const spare = Math.min(room.width - canvas.width, room.height - canvas.height);
      assert(Math.abs(spare) < 1, 'The board does not fill its room.');
      assert(room.x + room.width <= window.width && room.y + room.height <= window.height, 'The page overflows.');
      // The canvas has a quarter of a cell all round the board.
      this.side = canvas.width / (this.attempt.board.cols + 0.5);
      assert(Math.abs(canvas.height - this.side * (this.attempt.board.rows + 0.5)) < 1, 'The cells are not square.');
      this.corner = canvas;
    }).toPass({ timeout: 120_000 });
  }

  #pointOf({ row, col }) {
    return { x: this.corner.x + (col + 0.75) * this.side, y: this.corner.y + (row + 0.75) * this.side };
  }

  async click(...cells) {
    for (const { x, y } of cells.map((cell) => this.#pointOf(cell))) await this.page.mouse.click(x, y);
  }

  async play(action) {
    await this.click(action.from, action.to);
    const { attempt, events } = this.engine.act(this.attempt, action);
    this.attempt = attempt;
    for (const { type, tiles = [] } of events) {
      for (const name of [type, ...tiles.flatMap(({ way = [] }) => way.map((leg) => leg.by))]) this.happened.add(name);
    }
    await this.checkText({ playing: '', won: 'You won!', lost: 'You lost.' }[attempt.status]);
  }

  async check(message) {
    await this.checkText(message);
    await this.checkPicture();
  }

  async checkText(message) {
    const { movesLeft, goals, score } = this.attempt;
    const text = `moves ${movesLeft} jelly ${goals[0].left} crates ${goals[1].left} score ${score} ${message}`;
    await expect(this.page.locator('[role=status][aria-busy=false]')).toHaveText(text);
  }

  /** Cells must look alike if they hold the same, and only then. Plain tiles must have their colours. */
  async checkPicture(marked = []) {
    const { board, jelly } = this.attempt;
    const cells = board.grid.flatMap((line, row) =>
      line.flatMap((piece, col) => (piece === 'hole' ? [] : { row, col, piece, ...this.#pointOf({ row, col }) })),
    );
    await this.page.evaluate('new Promise(requestAnimationFrame)');
    const png = (await this.page.screenshot({ style: '#result { visibility: hidden }' })).toString('base64');
    const samples = await this.page.evaluate(sampleCells, { png, cells, side: this.side });
    for (const [index, { look, body }] of samples.entries()) {
      const { row, col, piece } = cells[index];
      const content = `${piece ? [piece.color, piece.kind, piece.hits].join(' ').trim() : 'nothing'} on ${jelly[row][col]} jelly`;
      if (!this.#looks.has(content)) this.#looks.set(content, look);
      const seen = [...this.#looks.keys()].filter((each) => areAlike(look, this.#looks.get(each)));
      const wrong = `After ${this.attempt.movesPlayed} moves, ${nameOf({ row, col })} holds ${content}, but looks`;
      assert(seen.join() === content, `${wrong} like ${seen.join(' and ') || 'something else'}.`);
      if (piece?.kind !== 'plain') continue;
      assert(Math.cos(((hueOf(body) - HUES[piece.color]) * Math.PI) / 180) > 0.9, `${wrong} rgb(${body}).`);
    }
    const framed = cells.filter((_, index) => samples[index].rim.every((value) => value > 240));
    assert.deepEqual(framed.map(nameOf), marked.map(nameOf).sort());
  }
}

async function winAndLose(player) {
  const { page, engine } = player;
  const { chooseAction, legalActions, act } = engine;
  await player.start({ width: 586, height: 660 });

  const [from, to, crate, far] = [
    [3, 1],
    [3, 2],
    [4, 2],
    [2, 6],
  ].map(([row, col]) => ({ row, col }));
  await player.click(far, from);
  await player.checkPicture([from]);
  await player.click(to);
  await player.check('That makes no match.');
  await player.click(to, crate);
  await player.check('Those cannot be swapped.');

  while (player.attempt.status === 'playing') {
    await player.play(chooseAction(player.attempt));
    await player.checkPicture();
  }
  await expect(page.getByRole('status')).toHaveText('moves 11 jelly 0 crates 0 score 6470 You won!');
  assert.deepEqual(
    MUST_HAPPEN.filter((name) => !player.happened.has(name)),
    [],
    'The level needs another SEED.',
  );
  await player.click(from, to, far);
  await player.check('You won!');

  // Again: upright, without animation, and with the moves that score least.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.getByRole('button', { name: 'Play again' }).click();
  await player.start({ width: 320, height: 568 });
  while (player.attempt.status === 'playing') {
    const scoreOf = (action) => act(player.attempt, action).attempt.score;
    await player.play(legalActions(player.attempt).sort((one, other) => scoreOf(one) - scoreOf(other))[0]);
  }
  assert.equal(player.attempt.status, 'lost');
  await player.checkPicture();
  await player.resize({ width: 800, height: 400 });
}

/** `project` is an empty folder, and `run` runs a command in it. */
export async function checkPixiExample({ run, project }, tarball) {
  const filter = (path) => !LEFT_BY_A_RUN.includes(basename(path));
  cpSync(join(root, 'examples', 'pixi'), project, { recursive: true, filter });
  cpSync(tarball, join(project, 'match3-engine.tgz'));
  await run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', './match3-engine.tgz']);
  await run('npm', ['run', 'build']);

  const engine = createRequire(join(project, 'package.json'))('@campus/match3-engine');
  const level = engine.parseLevel(readFileSync(join(project, 'level.json'), 'utf8'));
  await inChromium(join(project, 'dist'), async (page, url) => {
    await page.goto(`${url}?seed=${SEED}`);
    await winAndLose(new Player(page, engine, level));
  });
}
