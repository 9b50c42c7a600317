import { Place } from '@campus/input';
import {
  boolean,
  choice,
  dictionary,
  either,
  integer,
  list,
  matching,
  orNull,
  record,
  type Shape,
} from '@campus/input/shape';
import {
  STANDARD_SPECIALS,
  type Action,
  type Buried,
  type Cell,
  type Curtain,
  type Drop,
  type LayerDefinition,
  type PieceDefinition,
  type SpecialTile,
} from '@campus/match3-engine';
import {
  BLANK,
  BUDGETS,
  DIRECTIONS,
  layersOf,
  MAX_GOALS,
  MAX_SIDE,
  REFILLS,
  signsOf,
  sizeOf,
  VERBS,
  type Draft,
  type DraftGoal,
} from '../draft/draft';

const text = matching(/^/, 'text');
const coordinates = { row: integer(0, MAX_SIDE - 1), col: integer(0, MAX_SIDE - 1) };
const cell = record<Cell>(coordinates);
const many = <Item>(item: Shape<Item>) => list(item, 0, MAX_SIDE ** 2);
const layer = list(list(matching(/^\S\S?(\(\d\d?\))?$/, 'a sign'), 1, MAX_SIDE), 1, MAX_SIDE);
const size = list(integer(1, MAX_SIDE), 2, 2);

/**
 * Checks the keys that the editor reads, and keeps all. The rest is for the review to judge: whether the engine takes a
 * definition depends on the whole level, and a draft with a mistake must open.
 */
function openRecord<Value>(needed: Record<string, Shape<unknown>>, optional: typeof needed = {}): Shape<Value> {
  return {
    schema: {},
    read(value, place) {
      const given = place.record(place.name, value);
      for (const [key, { read }] of Object.entries({ ...needed, ...optional })) {
        if (key in needed || given[key] !== undefined) read(given[key], place.at(key));
      }
      return given as Value;
    },
  };
}

const effects = many(openRecord({}, { item: text }));

const special = either<string | SpecialTile>(
  [
    choice(STANDARD_SPECIALS.map(({ name }) => name)),
    openRecord({ name: text, mark: matching(/^[^\w\s]$/, 'a mark') }),
  ],
  (value) => Number(typeof value !== 'string'),
);

const SHAPE = record<Draft>({
  name: text,
  colors: text,
  budget: choice(BUDGETS),
  moves: text,
  seconds: text,
  endless: orNull(boolean),
  gravity: choice(DIRECTIONS),
  refill: choice(REFILLS),
  specials: either<Draft['specials']>([boolean, many(special)], (value) => Number(Array.isArray(value))),
  slide: boolean,
  tap: boolean,
  pieces: many(
    openRecord<PieceDefinition>(
      { name: text, mark: matching(/^[a-z]$/, 'one small letter') },
      { size, hitBy: many(text), onHit: effects, onBreak: effects },
    ),
  ),
  layers: many(openRecord<LayerDefinition>({ name: text })),
  tiles: layer,
  jelly: layer,
  locks: layer,
  flow: layer,
  layerMaps: dictionary(layer),
  blankKeys: many(text),
  buried: many(openRecord<Buried>({ name: text, ...coordinates, size })),
  portals: many(record({ from: cell, to: cell })),
  walls: list(record({ from: cell, to: cell }), 0, 2 * MAX_SIDE ** 2),
  belts: many(many(cell)),
  curtains: many(openRecord<Curtain>({ ...coordinates, size, opens: openRecord({}) })),
  drops: many(openRecord<Drop>({ piece: text }, { entries: many(cell) })),
  starters: many(text),
  finale: many(text),
  queues: many(record({ ...coordinates, tiles: text })),
  weights: dictionary(text),
  exits: orNull(many(cell)),
  entries: orNull(many(cell)),
  relics: record({ count: text, atOnce: text, piece: text }),
  goals: list(record<DraftGoal>({ verb: choice(VERBS), subject: text, count: text }), 0, MAX_GOALS),
  boosters: record({ hammer: text, swap: text, shuffle: text }),
  scoring: record({ tile: text, hit: text, relic: text, moveLeft: text, secondLeft: text }),
  stars: list(text, 2, 2),
  lesson: record({
    title: text,
    text,
    move: orNull(openRecord<Action>({ type: text }, { cell, from: cell, to: cell })),
  }),
  otherKeys: openRecord({}),
});

/** A draft of version 1 was a level of version 1. This says what that meant without saying, as `parseLevel` does. */
export const withRulesOfVersion1 = (draft: Draft): Draft => ({
  ...draft,
  scoring: { ...BLANK.scoring, moveLeft: '0' },
  otherKeys: { spreadOnlyIfDrawn: ['moss'], ...(draft.refill === 'none' && { longCascades: true }) },
});

const fromVersion3 = (stored: unknown, top: Place): Draft =>
  SHAPE.read({ lesson: BLANK.lesson, ...top.record(top.name, stored) }, top);

function fromVersion2(stored: unknown, top: Place): Draft {
  const { blankLayers: blankKeys, ...old } = top.record(top.name, stored);
  const { budget, seconds, walls, belts, curtains, drops, starters, finale } = BLANK;
  const added = { budget, seconds, walls, belts, curtains, drops, starters, finale };
  const scoring = { ...top.record('scoring', old.scoring), secondLeft: '' };
  return fromVersion3({ ...old, ...added, blankKeys, scoring }, top);
}

function fromVersion1(stored: unknown, top: Place): Draft {
  const old = top.record(top.name, stored);
  const goals = many(record<Omit<DraftGoal, 'verb'>>({ subject: text, count: text }))
    .read(old.goals, top.at('goals'))
    .map(({ subject, count }) =>
      subject === 'score'
        ? { verb: 'score', subject: '', count }
        : { verb: subject.length === 1 ? 'collect' : 'clear', subject, count },
    );
  const { endless, pieces, layers, layerMaps, buried, scoring, otherKeys } = BLANK;
  const added = { endless, pieces, layers, layerMaps, blankLayers: [], buried, scoring, otherKeys };
  const relics = { ...top.record('relics', old.relics), piece: '' };
  return withRulesOfVersion1(fromVersion2({ ...old, ...added, goals, relics }, top));
}

/** `version` is that of the drafts' format. */
export function readDraft(stored: unknown, version: number): Draft {
  const top = new Place('a draft', (message) => new Error(message));
  const draft = ([fromVersion1, fromVersion2, fromVersion3][version - 1] ?? SHAPE.read)(stored, top);
  const { rows, cols } = sizeOf(draft);
  if (draft.layers.some(({ name }) => !Object.hasOwn(draft.layerMaps, name))) top.fail("A draft's layer is missing.");
  const fits = layersOf(draft)
    .map((name) => signsOf(draft, name))
    .every((signs) => signs.length === rows && signs.every(({ length }) => length === cols));
  return fits ? draft : top.fail("A draft's layers differ in size.");
}
