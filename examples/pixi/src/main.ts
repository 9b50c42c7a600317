import { act, chooseAction, Match3Error, parseLevel, startLevel } from '@campus/match3-engine';
import type { Attempt, Cell, Goal, LevelEvent } from '@campus/match3-engine';
import { Application, type FederatedPointerEvent } from 'pixi.js';
import file from '../level.json';
import { CELL } from './art';
import { View } from './view';

const $ = (selector: string) => document.querySelector<HTMLElement>(selector)!;
const say = (message: string) => ($('#message').textContent = message);
const counter = (id: string, label: string, value: number) => `<span>${label} <b id="${id}">${value}</b></span> `;
const labelOf = (goal: Goal) => ('clear' in goal ? goal.clear : 'collect' in goal ? goal.collect : 'points');

const level = parseLevel(file);
const app = new Application();
let attempt: Attempt;
let view: View;
let picked: Cell | undefined;
let isBusy = false;

function start() {
  attempt = startLevel(level, { seed: new URLSearchParams(location.search).get('seed') || Date.now() });
  app.stage.removeChildren()[0]?.destroy({ children: true, context: true });
  view = app.stage.addChild(new View(attempt));
  picked = undefined;
  const goals = attempt.goals.map((goal, index) => counter(`goal-${index}`, labelOf(goal), goal.left)).join('');
  $('#counters').innerHTML = counter('moves', 'moves', attempt.movesLeft) + goals + counter('score', 'score', 0);
  say('Clear the jelly and break the crates.');
  setBusy(false);
}

function setBusy(busy: boolean) {
  isBusy = busy;
  $('#message').className = busy ? '' : attempt.status;
  $('header').ariaBusy = String(busy); // A screen reader waits for the board to rest.
  $('#hint').toggleAttribute('disabled', busy || attempt.status !== 'playing');
  $('#again').toggleAttribute('disabled', busy);
}

async function playBack(events: LevelEvent[]) {
  const running = [];
  for (const [index, event] of events.entries()) {
    if (event.type === 'spend') $('#moves').textContent = String(event.left);
    if (event.type === 'score') $('#score').textContent = String(event.score);
    if (event.type === 'goal') $(`#goal-${event.index}`).textContent = String(event.left);
    if (event.type === 'end') say(event.status === 'won' ? 'You won!' : 'You lost.');
    running.push(view.show(event));
    // A fall and the spawn straight after it share their ticks, so they start together.
    if (event.type !== 'fall' || events[index + 1]?.type !== 'spawn') await Promise.all(running);
  }
}

async function swap(from: Cell, to: Cell) {
  pick(undefined);
  say('');
  setBusy(true);
  try {
    const next = act(attempt, { type: 'swap', from, to });
    attempt = next.attempt;
    await playBack(next.events);
  } catch (error) {
    if (!(error instanceof Match3Error)) throw error;
    if (error.code === 'not-adjacent') return pick(to);
    say(error.code === 'no-match' ? 'That makes no match.' : 'Those cannot be swapped.');
    await view.swap({ from, to }, (t) => 1.5 * t * (1 - t));
  } finally {
    setBusy(false);
  }
}

function pick(cell: Cell | undefined) {
  picked = cell;
  view.mark(...(cell ? [cell] : []));
}

function press(event: FederatedPointerEvent) {
  if (isBusy || attempt.status !== 'playing') return;
  const { x, y } = event.getLocalPosition(view);
  const cell = { row: Math.round(y / CELL), col: Math.round(x / CELL) };
  if (picked) void swap(picked, cell);
  else pick(cell);
}

function drag(event: FederatedPointerEvent) {
  if (!picked || !event.buttons) return;
  const { x, y } = event.getLocalPosition(view);
  const { row, col } = picked;
  const [down, right] = [y / CELL - row, x / CELL - col];
  if (Math.max(Math.abs(down), Math.abs(right)) < 0.7) return;
  if (Math.abs(down) > Math.abs(right)) void swap(picked, { row: row + Math.sign(down), col });
  else void swap(picked, { row, col: col + Math.sign(right) });
}

function hint() {
  const action = chooseAction(attempt);
  picked = undefined;
  if (action.type === 'swap') view.mark(action.from, action.to);
}

/** Makes the canvas as large as it can be: the board, and a quarter of a cell all round. */
function fit() {
  const [cols, rows] = [attempt.board.cols + 0.5, attempt.board.rows + 0.5];
  const side = Math.floor(Math.min($('main').clientWidth / cols, $('main').clientHeight / rows));
  app.renderer.resize(cols * side, rows * side, devicePixelRatio);
  app.stage.scale.set(side / CELL);
  app.stage.position.set(0.75 * side);
}

void app.init({ backgroundAlpha: 0, antialias: true, autoDensity: true }).then(() => {
  start();
  $('main').append(app.canvas);
  new ResizeObserver(fit).observe($('main'));
  app.stage.eventMode = 'static';
  app.stage.on('pointerdown', press).on('pointermove', drag);
  $('#hint').onclick = hint;
  $('#again').onclick = start;
});
