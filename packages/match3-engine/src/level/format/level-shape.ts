// The keys of a level file, which give both its reader and its JSON Schema. `CompiledLevel` checks how they fit together.
import { shown, suggestion } from '@campus/input';
import {
  about,
  boolean,
  choice,
  dictionary,
  either,
  integer,
  line,
  list,
  matching,
  number,
  record,
  tagged,
  type Fields,
  type Schema,
  type Shape,
} from '@campus/input/shape';
import { GRAVITIES } from '../../field/paths';
import { MAX_SIDE, type Cell } from '../../model/board';
import { STANDARD_SPECIALS, type SpecialTile } from '../../model/special-tiles';
import { REFILLS } from '../../play/play';
import {
  layerShape,
  MAX_SPECIALS,
  metaShape,
  nameShape,
  partialRecord,
  pieceShape,
  signShape,
  specialTileShape,
} from './definition-shapes';
import {
  LEVEL_FORMAT,
  MAX_BUDGET,
  MAX_POINTS,
  type Action,
  type Boosters,
  type Buried,
  type Curtain,
  type Drop,
  type Goal,
  type Lesson,
  type Level,
  type Scoring,
} from './level';

const MAX_BOOSTERS = 10_000;
const MAX_CELLS = MAX_SIDE * MAX_SIDE;
const MAX_TARGET = 1e12;
const MAX_GOALS = 40;
const MAX_PIECES = 26;
const MAX_LAYERS = 8;
const MAX_BURIED = 64;
const MAX_CURTAINS = 16;
const MAX_DROPS = 16;
const MAX_STARTERS = 64;

/** So much fits under the board on a small phone. */
const [MAX_TITLE, MAX_TEXT] = [40, 200];

const NEEDED_KEYS = { moves: ['moves', 'goals'], seconds: ['goals'], none: [] } as const;
const GOAL_KEYS = ['clear', 'collect', 'score', 'cover'];

/** What is left out here depends on the board, or on the file's version. */
export type LevelFile = Omit<Level, 'specials' | 'scoring'> &
  Partial<Pick<Level, 'specials'>> & { readonly scoring: Omit<Scoring, 'moveLeft'> & Partial<Scoring> };

export const textUpTo = (longest: number): Shape<string> =>
  matching(new RegExp(`^[\\s\\S]{0,${longest}}$`), `text of at most ${longest} characters`);

function goalShape(): Shape<Goal> {
  const target = integer(1, MAX_TARGET);
  return either<Goal>(
    [
      record({ clear: about('The name of a piece or a layer.', nameShape()) }),
      record({
        collect: matching(
          /^([A-Z$]|[a-z][a-z0-9-]{0,29})$/,
          'a capital letter, "$" for relics, or a name in small letters',
        ),
        count: target,
      }),
      record({ score: target }),
      record({ cover: about('The name of a carpet.', nameShape()) }),
    ],
    (value, place) => {
      const keys = Object.keys(place.record(place.name, value));
      const kind = GOAL_KEYS.findIndex((key) => keys.includes(key));
      if (kind >= 0) return kind;
      const stray = keys.find((key) => key !== 'count');
      const problem =
        stray === undefined ? `${place.name} names no goal` : `${shown(stray)} is unknown in ${place.name}`;
      return place.fail(`${problem}. ${suggestion(stray, GOAL_KEYS)}`);
    },
  );
}

function lessonShape(cell: Shape<Cell>): Shape<Lesson> {
  const keys = {
    swap: { from: cell, to: cell },
    tap: { cell },
    hammer: { cell },
    'free-swap': { from: cell, to: cell },
    shuffle: {},
  };
  const actions = Object.entries(keys).map(([type, cells]) => [type, record({ type: choice([type]), ...cells })]);
  return partialRecord<Lesson>(
    {
      title: line(MAX_TITLE),
      text: line(MAX_TEXT),
      move: about(
        'The first action, which a view marks. It must be legal on every deal.',
        tagged('type', Object.fromEntries(actions) as Record<string, Shape<Action>>),
      ),
    },
    [],
  );
}

/** The keys that a pack may hold for its levels. */
export function sharedFields(): Fields<Pick<Level, 'specials' | 'pieces' | 'layers'>> & { scoring: Fields<Scoring> } {
  const points = integer(0, MAX_POINTS);
  const special = either<string | SpecialTile>(
    [specialTileShape(), choice(STANDARD_SPECIALS.map(({ name }) => name))],
    (value) => Number(typeof value === 'string'),
  );
  return {
    specials: about(
      'Whether matches leave special tiles, or a list of them. A match leaves the first that it fits.',
      either<Level['specials']>([boolean, list(special, 1, MAX_SPECIALS)], (value) => Number(Array.isArray(value))),
    ),
    pieces: about("The level's own kinds of piece.", list(pieceShape(), 0, MAX_PIECES)),
    layers: about("The level's own kinds of layer, which layerMaps draws.", list(layerShape(), 0, MAX_LAYERS)),
    scoring: {
      tile: about('For a removed tile, times the number of its step. The default is 10.', points),
      hit: about('For a hit, a layer lost, or a cell carpeted. The default is 20.', points),
      relic: about('For a piece that exits, or a thing dug up. The default is 100.', points),
      moveLeft: about(
        'For each move left once the level is won. The default is 500 from version 2, and else 0.',
        points,
      ),
      secondLeft: about('For each second left once a level with a time limit is won. The default is 200.', points),
    },
  };
}

/** A function, so that a bundle with no levels leaves it out. */
export function levelShape(): Shape<LevelFile> {
  const shapes = { moves: keysShape('moves'), seconds: keysShape('seconds'), none: keysShape('none') };
  const { properties } = shapes.moves.schema as { properties: Record<string, Schema> };
  const needsGoal = { goals: { type: 'array', minItems: 1 } };
  return {
    // One list of keys gives editors better messages than a choice of three.
    schema: {
      ...shapes.none.schema,
      properties: {
        ...properties,
        moves: { ...properties.moves, minimum: 0 },
        goals: { ...properties.goals, minItems: 0 },
      },
      if: { properties: { endless: { const: true } }, required: ['endless'] },
      then: { properties: { moves: { const: 0 }, seconds: false } },
      else: {
        if: { properties: { seconds: true }, required: ['seconds'] },
        then: { properties: { moves: { const: 0 }, ...needsGoal }, required: ['goals'] },
        else: { properties: { moves: { type: 'integer', minimum: 1 }, ...needsGoal }, required: ['moves', 'goals'] },
      },
    },
    read(value, place) {
      const given = place.record(place.name, value);
      const { endless, seconds } = given;
      const time = Object.keys(given).find((key) => /^time/i.test(key));
      if (time) place.at(time).fail(`${shown(time)} is unknown in the level. A time limit is "seconds".`);
      if (endless === true && seconds !== undefined) {
        place.at('seconds').fail('An endless level has no time limit. Leave out seconds.');
      }
      return shapes[endless === true ? 'none' : seconds === undefined ? 'moves' : 'seconds'].read(value, place);
    },
  };
}

function keysShape(budget: keyof typeof NEEDED_KEYS): Shape<LevelFile> {
  const isEndless = budget === 'none';
  const coordinates = { row: integer(0, MAX_SIDE - 1), col: integer(0, MAX_SIDE - 1) };
  const cell = record<Cell>(coordinates);
  const layer = (description: string): Shape<readonly string[]> => about(description, list(textUpTo(400), 1, MAX_SIDE));
  const stock = integer(0, MAX_BOOSTERS);
  const noBoosters = { hammer: 0, swap: 0, shuffle: 0 };
  const { specials, pieces, layers, scoring } = sharedFields();
  const usualPoints = { tile: 10, hit: 20, relic: 100 };
  const noMoves = isEndless
    ? 'An endless level has no budget. Leave out moves.'
    : 'A level has moves or seconds, not both. Leave out one.';
  const noBudget: Shape<number> = { schema: {}, read: (value, place) => (value === 0 ? 0 : place.fail(noMoves)) };
  const size = list(integer(1, MAX_SIDE), 2, 2);
  const blockDefaults = { size: [1, 1], meta: undefined };
  const buried = record<Buried>({ name: nameShape(), ...coordinates, size, meta: metaShape() }, blockDefaults);
  const curtain = record<Curtain>({ ...coordinates, size, opens: goalShape(), meta: metaShape() }, blockDefaults);
  const drop = partialRecord<Drop>(
    {
      piece: about('One that falls, written as in tiles.', signShape()),
      chance: about('From 0 to 1, for each random tile.', number(0, 1)),
      least: about('While the board has fewer of its kind, it enters for certain.', integer(0, MAX_CELLS)),
      most: about('While the board has so many of its kind, it does not enter.', integer(1, MAX_CELLS)),
      entries: about("The paths' heads at which it enters. The default is all.", list(cell, 1, MAX_CELLS)),
    },
    ['piece'],
  );

  return partialRecord<LevelFile>(
    {
      $schema: textUpTo(2000),
      format: record({ name: choice([LEVEL_FORMAT.name]), version: integer(1, LEVEL_FORMAT.version) }),
      name: line(100),
      colors: about(
        'The letters of random tiles.',
        matching(/^(?!.*(.).*\1)[A-Z]{3,26}$/, '3 to 26 different capital letters, such as "RGB"'),
      ),
      moves: about('The budget of swaps and taps.', budget === 'moves' ? integer(1, MAX_BUDGET) : noBudget),
      seconds: about('A time limit, in place of moves.', integer(1, MAX_BUDGET)),
      endless: about('Whether it has no budget. It then needs no goal.', boolean),
      gravity: choice(GRAVITIES),
      refill: about('calm avoids most new matches; none lets in only what is queued.', choice(REFILLS)),
      specials,
      slide: about('Whether pieces slide diagonally under fixed ones.', boolean),
      tap: about('Whether a special tile can be set off where it is.', boolean),
      pieces,
      layers,
      tiles: layer(
        'A row a line: a capital letter, ? a random tile, . empty, # a hole, % a stone, 1 to 5 a crate, ~ moss, $ a relic, @ a colour bomb. -, | or * after a tile makes a blaster or a bomb. A small letter is one of pieces, and a number in brackets after it the hits or the countdown that it has left.',
      ),
      jelly: layer('Under each cell: . or 1 to 3 layers.'),
      locks: layer('On each piece of one cell: . or 1 to 3 layers.'),
      layerMaps: about(
        'The rows of each of layers, by its name.',
        dictionary(layer('. or 1 to 9 layers; 1 for a carpet.')),
      ),
      buried: about(
        'Things that are collected once none of their cells has a layer under it.',
        list(buried, 0, MAX_BURIED),
      ),
      flow: layer("Each cell's own gravity: v, ^, < or >; . for the level's."),
      portals: list(record({ from: cell, to: cell }), 0, MAX_CELLS),
      walls: about(
        'Each is between two neighbours. Nothing swaps, falls, spreads or is hit by a match across one.',
        list(record({ from: cell, to: cell }), 0, 2 * MAX_CELLS),
      ),
      belts: about(
        "Rings of cells. After each move, what a cell holds goes on to the next, and the last's to the first.",
        list(list(cell, 2, MAX_CELLS), 0, MAX_CELLS / 2),
      ),
      curtains: about(
        'Blocks of cells that are hidden and out of play until a goal of their own is met.',
        list(curtain, 0, MAX_CURTAINS),
      ),
      drops: about('Pieces that enter in place of some random tiles.', list(drop, 0, MAX_DROPS)),
      starters: about(
        'The names of special tiles that take the place of random plain ones before the first move.',
        list(nameShape(), 0, MAX_STARTERS),
      ),
      finale: about(
        'The names of the special tiles that a win makes of its moves left, by turns.',
        list(nameShape(), 0, MAX_SPECIALS),
      ),
      queues: about(
        "What enters at a path's head before the refill does, first letter first.",
        list(record({ ...coordinates, tiles: textUpTo(10_000) }), 0, MAX_CELLS),
      ),
      weights: about('How likely each colour is among random tiles; 1 if not named.', dictionary(number(0, 1e6))),
      exits: about("The paths' ends at which relics and their like leave.", list(cell, 0, MAX_CELLS)),
      relics: about(
        'Relics that enter as others leave.',
        partialRecord<NonNullable<Level['relics']>>(
          {
            count: about('How many wait to enter.', integer(1, 10_000)),
            atOnce: about('One is due while fewer than this are on the board.', integer(1, MAX_CELLS)),
            entries: about("The paths' heads at which they may enter.", list(cell, 1, MAX_CELLS)),
            piece: about('The name of another piece that falls and exits, to enter in place of relics.', nameShape()),
          },
          ['count'],
          { atOnce: 1 },
        ),
      ),
      goals: list(goalShape(), Number(!isEndless), MAX_GOALS),
      boosters: record<Boosters>({ hammer: stock, swap: stock, shuffle: stock }, noBoosters),
      scoring: partialRecord<LevelFile['scoring']>(scoring, [], usualPoints),
      stars: about('The scores for a second and a third star.', list(integer(1, MAX_TARGET), 2, 2)),
      spreadOnlyIfDrawn: about(
        'The names of pieces that spread only if tiles has one of them. Version 1 means this of moss.',
        list(nameShape(), 0, MAX_PIECES + 1),
      ),
      longCascades: about(
        'Whether a cascade with no refill and no effects may pass 100 steps. Version 1 means this.',
        boolean,
      ),
      lesson: about('What a view shows during the first moves.', lessonShape(cell)),
      meta: metaShape(),
    },
    ['colors', 'tiles', ...NEEDED_KEYS[budget]],
    {
      format: LEVEL_FORMAT,
      moves: 0,
      gravity: 'down',
      refill: 'uniform',
      slide: false,
      tap: false,
      pieces: [],
      layers: [],
      layerMaps: {},
      buried: [],
      portals: [],
      queues: [],
      weights: {},
      goals: [],
      boosters: noBoosters,
      scoring: usualPoints,
    },
  );
}
