import { act, beatsOf, Match3Error, parseLevel, startLevel } from '@campus/match3-engine';
import type { Attempt, Cell, LevelEvent } from '@campus/match3-engine';
import { Application, type FederatedPointerEvent } from 'pixi.js';
import file from '../level.json';
import { CELL, drawSquare, pointOf } from './art';
import { View } from './view';

const $ = (selector: string) => document.querySelector<HTMLElement>(selector)!;
const write = (id: string, text: string | number) => ($(`#${id}`).textContent = String(text));

const again = $('#again') as HTMLButtonElement; // Disabled while the board moves.
const level = parseLevel(file);
const app = new Application();
const frame = drawSquare({ row: 0, col: 0 }, 92).stroke({ width: 6, color: '#fff' });
let attempt: Attempt;
let view: View;
let picked: Cell | undefined;

function start() {
  attempt = startLevel(level, { seed: new URLSearchParams(location.search).get('seed') || Date.now() });
  view?.destroy({ children: true, context: true });
  view = app.stage.addChildAt(new View(attempt), 0);
  pick(undefined);
  write('moves', attempt.movesLeft);
  write('score', attempt.score);
  attempt.goals.forEach((goal, index) => write(`goal-${index}`, goal.left));
  write('message', 'Clear the jelly and break the crates.');
  write('result', '');
}

function show(event: LevelEvent) {
  if (event.type === 'spend') write('moves', event.left);
  if (event.type === 'score') write('score', event.score);
  if (event.type === 'goal') write(`goal-${event.index}`, event.left);
  if (event.type === 'end') write('result', event.status === 'won' ? 'You won!' : 'You lost.');
  return view.show(event);
}

async function swap(from: Cell, to: Cell) {
  pick(undefined);
  write('message', '');
  setBusy(true);
  try {
    const next = act(attempt, { type: 'swap', from, to });
    attempt = next.attempt;
    for (const beat of beatsOf(next.events)) await Promise.all(beat.map(show));
  } catch (error) {
    if (!(error instanceof Match3Error)) throw error;
    if (error.code === 'not-adjacent') pick(to);
    else write('message', error.code === 'no-match' ? 'That makes no match.' : 'Those cannot be swapped.');
  } finally {
    setBusy(false);
  }
}

function setBusy(isBusy: boolean) {
  again.disabled = isBusy;
  $('header').ariaBusy = String(isBusy); // A screen reader waits for the board to rest.
}

function pick(cell: Cell | undefined) {
  picked = cell;
  frame.visible = cell !== undefined;
  if (cell) frame.position = pointOf(cell);
}

function press(event: FederatedPointerEvent) {
  if (again.disabled || attempt.status !== 'playing') return;
  const { x, y } = event.getLocalPosition(view);
  const cell = { row: Math.round(y / CELL), col: Math.round(x / CELL) };
  if (picked) void swap(picked, cell);
  else pick(cell);
}

void app.init({ canvas: $('canvas') as HTMLCanvasElement, backgroundAlpha: 0, antialias: true }).then(() => {
  start();
  // The canvas holds the board and a quarter of a cell all round. The page's CSS shrinks it to fit.
  app.renderer.resize((attempt.board.cols + 0.5) * CELL, (attempt.board.rows + 0.5) * CELL, devicePixelRatio);
  app.stage.position.set(0.75 * CELL);
  app.stage.addChild(frame);
  app.stage.eventMode = 'static';
  app.stage.on('pointerdown', press);
  again.onclick = start;
});
