import { act, formatLayers, parseLevel, startLevel } from '../src/index';

/**
 * A level of given tiles, in which nothing enters unless it is queued. Tiles other than R, G and B are filler. Its rows
 * are separated by spaces.
 */
export const levelOf = (rows, more = {}) => ({
  colors: 'RGB',
  moves: 5,
  refill: 'none',
  goals: [{ score: 1e6 }],
  boosters: { hammer: 9, swap: 9, shuffle: 9 },
  tiles: rows.split(' '),
  ...more,
  ...Object.fromEntries(
    ['jelly', 'locks', 'flow'].filter((key) => typeof more[key] === 'string').map((key) => [key, more[key].split(' ')]),
  ),
  ...(more.layerMaps && {
    layerMaps: Object.fromEntries(Object.entries(more.layerMaps).map(([name, text]) => [name, text.split(' ')])),
  }),
});

export const VERSION_2 = { format: { name: 'campus-level', version: 2 } };

export const start = (rows, more, seed = 1) => startLevel(parseLevel(levelOf(rows, more)), { seed });

export const at = (row, col) => ({ row, col });
export const swap = (row, col, toRow, toCol, type = 'swap') => ({ type, from: at(row, col), to: at(toRow, toCol) });
export const hammer = (row, col) => ({ type: 'hammer', cell: at(row, col) });
export const tap = (row, col) => ({ type: 'tap', cell: at(row, col) });

export const rowsOf = (attempt, layer = 'tiles') => {
  const { layerMaps, ...standard } = formatLayers(attempt);
  return { ...standard, ...layerMaps }[layer].join(' ');
};
export const after = (attempt, ...actions) => actions.reduce((now, action) => act(now, action).attempt, attempt);
export const told = ({ events }, type) => events.filter((event) => event.type === type);

export function refusalOf(run) {
  try {
    run();
  } catch (error) {
    return error;
  }
  return { message: 'It was not refused.' };
}

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
/** The different results of so many seeds, in order. */
export const outcomes = (count, of) => [...new Set(seeds(count).map(of))].sort();
export const stored = (value) => JSON.parse(JSON.stringify(value));
