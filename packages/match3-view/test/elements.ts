// Drives the elements in a simulated DOM, on a fake clock.
import { afterEach, beforeEach, vi } from 'vitest';
import '../src/index';

/** Its top left pair makes a match. It has a crate, a blaster to tap, and each booster. */
export const LEVEL = {
  colors: 'RGBYP',
  moves: 5,
  tap: true,
  tiles: ['R G R R', 'G B Y B', 'Y 1 P- G'],
  goals: [{ score: 1e5 }],
  boosters: { hammer: 1, swap: 1, shuffle: 1 },
};

export const at = (row, col) => ({ row, col });
export const pass = (seconds = 0) => vi.advanceTimersByTimeAsync(1000 * seconds);

export function useElements() {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => {
    document.body.replaceChildren();
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });
}

/** `heard` has the details of its events, by their names without `match3-`. */
export async function create(tag, properties) {
  const element = Object.assign(document.createElement(tag), properties, { heard: {} });
  for (const type of ['action', 'aim', 'beat', 'change', 'end', 'error']) {
    element.heard[type] = [];
    element.addEventListener(`match3-${type}`, ({ detail }) => element.heard[type].push(detail));
  }
  document.body.append(element);
  await pass();
  return element;
}

export const open = (level, more) => create('match3-level', { level, seed: 1, ...more });

export const all = ({ shadowRoot }, selector) => [
  ...shadowRoot.querySelectorAll(selector),
  ...[...shadowRoot.querySelectorAll('match3-board')].flatMap((board) => all(board, selector)),
];
export const textOf = (element, selector) => all(element, selector)[0]?.textContent;
export const statusOf = (element) => textOf(element, '[role=status]');
export const isBusy = (element) => all(element, '[role=grid]')[0].getAttribute('aria-busy') === 'true';
export const cell = (element, { row, col }) => all(element, `[data-row="${row}"][data-col="${col}"]`)[0];
export const namesOf = (element) => all(element, '[role=gridcell]').map((each) => each.getAttribute('aria-label'));

export async function click(element, ...cells) {
  for (const each of cells) cell(element, each).click();
  await pass();
}

export const press = (element, action) =>
  click(element, ...(action.cell ? [action.cell, action.cell] : [action.from, action.to]));

export async function button(element, name) {
  all(element, 'button')
    .find((each) => (each.getAttribute('aria-label') ?? each.textContent) === name)
    .click();
  await pass();
}

/** It keeps text, as a browser's storage does. Other tabs hear of a change only at `tell`. */
export function memoryStore(text = 'null') {
  const watchers = new Set();
  return {
    watchers,
    load: () => JSON.parse(text),
    save: (attempt) => void (text = JSON.stringify(attempt)),
    watch: (watcher) => (watchers.add(watcher), () => watchers.delete(watcher)),
    tell: () => watchers.forEach((watcher) => watcher()),
  };
}
