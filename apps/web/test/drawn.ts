// What a board shows, read from where its pictures lie on the screen, and what it ought to show.
import { expect } from '@playwright/test';

/** Runs in the page, on a board or a level. Each cell is the pictures that begin in it, from the floor up. */
export function readDrawn(element) {
  const grid = all('[role=grid]', element)[0];
  const cells = grid ? [...grid.querySelectorAll('[role=gridcell]')].map((cell) => cell.getBoundingClientRect()) : [];
  const drawn = cells.map(() => []);
  for (const picture of all(':is(.ground, .pieces) [data-kind], .curtain:not(.isDrawn) > i', element)) {
    const { x, y, width, height } = picture.getBoundingClientRect();
    const { kind = 'curtain', color, count } = picture.dataset;
    const size = [height, width].map((side) => Math.round(side / cells[0].width)).join('×');
    const words = [color, kind, count, size !== '1×1' && size, picture.querySelector(':scope > .count')?.textContent];
    const index = cells.findIndex((cell) => Math.hypot(cell.x - x, cell.y - y) < 1);
    // A badge is there only to say the count, so it must.
    if (words.at(-1) === count) words.pop();
    (drawn[index] ?? drawn[0]).push(`${index < 0 ? 'astray: ' : ''}${words.filter(Boolean).join(' ')}`);
  }
  const numberIn = ({ textContent }) => Number(textContent.replace(/\D/g, ''));
  return {
    isBusy: grid?.ariaBusy,
    cells: drawn.map((pictures) => pictures.join(', ')),
    curtains: all('.curtain:not(.isDrawn) p > b', element).map(numberIn),
    figures: all('.scoreboard :is(.moves b, li .unseen, .score b)', element).map(numberIn),
  };
}

/** For an attempt or a plain game. Only a level's element has the figures of a scoreboard. */
export function drawnOf(state, hasFigures = false) {
  const { board, level = {}, jelly, locks, layerMaps, dug, curtains = [], secondsLeft } = state;
  const { layers = [], buried = [] } = level;
  const counts = { ...layerMaps, jelly, locks };
  const sizeOf = (size) => size && String(size) !== '1,1' && size.join('×');
  const layersAt = (lies, row, col) =>
    [lies === 'over' ? 'locks' : 'jelly', ...layers.filter((each) => each.lies === lies).map(({ name }) => name)]
      .filter((name) => counts[name]?.[row][col])
      .map((name) => `${name} ${counts[name][row][col]}`);
  const seen = new Set();
  const cells = board.grid.flatMap((line, row) =>
    line.map((piece, col) => {
      const things = buried.filter((thing, i) => !dug[i] && thing.row === row && thing.col === col);
      const isNew = piece?.kind && !seen.has(piece.id) && seen.add(piece.id);
      const pictures = [
        ...things.map(({ name, size }) => [name, sizeOf(size)]),
        layersAt('under', row, col).reverse().join(', '),
        isNew && [piece.color, piece.kind, (piece.countdown ?? piece.hits)?.toString(), sizeOf(piece.size)],
        piece?.kind !== 'curtain' && layersAt('over', row, col).join(', '),
      ];
      return pictures
        .filter(Boolean)
        .map((words) => [words].flat().filter(Boolean).join(' '))
        .join(', ');
    }),
  );
  const seconds = Math.ceil(secondsLeft);
  const budget = secondsLeft === undefined ? state.movesLeft : 100 * Math.floor(seconds / 60) + (seconds % 60);
  return {
    isBusy: 'false',
    cells,
    curtains: curtains.flatMap(({ open, left }) => (open ? [] : left)),
    figures: hasFigures
      ? [...(level.endless ? [] : [budget]), ...state.goals.map(({ left }) => left), state.score]
      : [],
  };
}

export const expectDrawn = (locator, state, hasFigures) =>
  expect.poll(() => locator.evaluate(readDrawn), { intervals: [50] }).toEqual(drawnOf(state, hasFigures));
