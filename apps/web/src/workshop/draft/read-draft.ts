import { Place } from '@campus/input';
import { boolean, choice, dictionary, integer, list, matching, orNull, record, type Shape } from '@campus/input/shape';
import { parseLevel, type Cell } from '@campus/match3-engine';
import { GRAVITIES, LAYERS, MAX_GOALS, MAX_SIDE, REFILLS, sizeOf, type Draft, type DraftGoal } from './draft';

const text = matching(/^/, 'text');
const coordinates = { row: integer(0, MAX_SIDE - 1), col: integer(0, MAX_SIDE - 1) };
const cell = record<Cell>(coordinates);
const many = <Item>(item: Shape<Item>) => list(item, 0, MAX_SIDE ** 2);
const layer = list(list(matching(/^\S\S?$/, 'a sign'), 1, MAX_SIDE), 1, MAX_SIDE);

const SHAPE = record<Draft>({
  name: text,
  colors: text,
  moves: text,
  gravity: choice(GRAVITIES),
  refill: choice(REFILLS),
  // A list of them only ever comes from a file, so the engine must take it.
  specials: {
    schema: {},
    read: (specials) =>
      parseLevel({ colors: 'RGB', moves: 1, tiles: ['????'], goals: [{ score: 1 }], specials }).specials,
  },
  slide: boolean,
  tap: boolean,
  tiles: layer,
  jelly: layer,
  locks: layer,
  flow: layer,
  portals: many(record({ from: cell, to: cell })),
  queues: many(record({ ...coordinates, tiles: text })),
  weights: dictionary(text),
  exits: orNull(many(cell)),
  entries: orNull(many(cell)),
  relics: record({ count: text, atOnce: text }),
  goals: list(record<DraftGoal>({ subject: text, count: text }), 0, MAX_GOALS),
  boosters: record({ hammer: text, swap: text, shuffle: text }),
  stars: list(text, 2, 2),
});

export function readDraft(stored: unknown): Draft {
  const top = new Place('a draft', (message) => new Error(message));
  const draft = SHAPE.read(stored, top);
  const { rows, cols } = sizeOf(draft);
  const fits = LAYERS.every(
    (name) => draft[name].length === rows && draft[name].every(({ length }) => length === cols),
  );
  return fits ? draft : top.fail("A draft's layers differ in size.");
}
