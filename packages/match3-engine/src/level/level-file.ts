// The keys of a level file, which give both its reader and its JSON Schema. `plan.ts` checks how they fit together.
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
  type Shape,
} from '@campus/input/shape';
import { MAX_SIDE, type Cell } from '../board';
import { GRAVITIES } from '../field/paths';
import { REFILLS } from '../field/play';
import { STANDARD_SPECIALS, type SpecialMatch, type SpecialPair, type SpecialTile } from '../special-tiles';
import { LEVEL_FORMAT, OBSTACLES, type Boosters, type Goal, type Level } from './level';

const MAX_MOVES = 10_000;
const MAX_BOOSTERS = 10_000;
const MAX_CELLS = MAX_SIDE * MAX_SIDE;
const MAX_TARGET = 1e12;
const MAX_SPECIALS = 16;
const MAX_PICTURE_SIDE = 15;
const GOAL_KEYS = ['clear', 'collect', 'score'];

/** If `specials` is left out, the board decides it. */
export type LevelFile = Omit<Level, 'specials'> & Partial<Pick<Level, 'specials'>>;

const textUpTo = (longest: number): Shape<string> =>
  matching(new RegExp(`^[\\s\\S]{0,${longest}}$`), `text of at most ${longest} characters`);

function specialTileShape(): Shape<SpecialTile> {
  const name = matching(/^[a-z][a-z0-9-]{0,29}$/, 'up to 30 small letters, digits and hyphens, such as "star"');
  const names = list(name, 1, MAX_SPECIALS);
  const picture = about(
    'A picture with the tile at its centre: x takes a cell, . spares it, and + on the rim takes it and all beyond.',
    list(matching(/^[x.+]{1,15}$/, `a row of up to ${MAX_PICTURE_SIDE} of x, . and +`), 1, MAX_PICTURE_SIDE),
  );
  const match = record<SpecialMatch>(
    {
      tiles: about('At least so many tiles.', integer(4, MAX_CELLS)),
      run: about('A run of at least so many.', integer(3, MAX_SIDE)),
      along: about('The way that this run lies.', choice(['row', 'column'] as const)),
      shapes: list(choice(['line', 'L', 'T', 'cross', 'other']), 1, 5),
    },
    { tiles: undefined, run: undefined, along: undefined, shapes: undefined },
  );
  const pair = record<SpecialPair>(
    {
      with: about("The other tile's possible names.", names),
      effect: name,
      takes: picture,
      spreads: about("Each tile of the other's colour goes off as these do, by turns.", names),
    },
    { takes: undefined, spreads: undefined },
  );
  return record<SpecialTile>(
    {
      name,
      mark: about(
        "Its sign: after the colour's letter, or alone if it takes a colour.",
        matching(/^[-|*@+/\\^&!=:;<>]$/, 'one of - | * @ + / \\ ^ & ! = : ; < >'),
      ),
      match: about('The match of four tiles or more that leaves it.', match),
      takes: either<SpecialTile['takes']>([picture, choice(['color'] as const)], (value) =>
        Number(typeof value === 'string'),
      ),
      effect: about('The name of its blast, in events.', name),
      pairs: about('What it does when swapped with another special tile.', list(pair, 0, MAX_SPECIALS)),
    },
    { match: undefined, effect: undefined, pairs: undefined },
  );
}

function goalShape(): Shape<Goal> {
  const target = integer(1, MAX_TARGET);
  return either<Goal>(
    [
      record({ clear: choice(OBSTACLES) }),
      record({ collect: matching(/^[A-Z$]$/, 'a capital letter, or "$" for relics'), count: target }),
      record({ score: target }),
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

/** A function, so that a bundle with no levels leaves it out. */
export function levelShape(): Shape<LevelFile> {
  const coordinates = { row: integer(0, MAX_SIDE - 1), col: integer(0, MAX_SIDE - 1) };
  const cell = record<Cell>(coordinates);
  const layer = (description: string): Shape<readonly string[]> => about(description, list(textUpTo(200), 1, MAX_SIDE));
  const stock = integer(0, MAX_BOOSTERS);
  const noBoosters = { hammer: 0, swap: 0, shuffle: 0 };
  const special = either<string | SpecialTile>(
    [specialTileShape(), choice(STANDARD_SPECIALS.map(({ name }) => name))],
    (value) => Number(typeof value === 'string'),
  );

  return record<LevelFile>(
    {
      $schema: textUpTo(2000),
      format: record({ name: choice([LEVEL_FORMAT.name]), version: integer(1, LEVEL_FORMAT.version) }),
      name: line(100),
      colors: about(
        'The letters of random tiles.',
        matching(/^(?!.*(.).*\1)[A-Z]{3,26}$/, '3 to 26 different capital letters, such as "RGB"'),
      ),
      moves: about('The budget of swaps and taps.', integer(1, MAX_MOVES)),
      gravity: choice(GRAVITIES),
      refill: about('calm avoids most new matches; none lets in only what is queued.', choice(REFILLS)),
      specials: about(
        'Whether matches leave special tiles, or a list of them. A match leaves the first that it fits.',
        either<Level['specials']>([boolean, list(special, 1, MAX_SPECIALS)], (value) => Number(Array.isArray(value))),
      ),
      slide: about('Whether pieces slide diagonally under fixed ones.', boolean),
      tap: about('Whether a special tile can be set off where it is.', boolean),
      tiles: layer(
        'A row a line: a capital letter, ? a random tile, . empty, # a hole, % a stone, 1 to 5 a crate, ~ moss, $ a relic, @ a colour bomb. -, | or * after a tile makes a blaster or a bomb.',
      ),
      jelly: layer('Under each cell: . or 1 to 3 layers.'),
      locks: layer('On each coloured tile: . or 1 to 3 layers.'),
      flow: layer("Each cell's own gravity: v, ^, < or >; . for the level's."),
      portals: list(record({ from: cell, to: cell }), 0, MAX_CELLS),
      queues: about(
        "What enters at a path's head before the refill does, first letter first.",
        list(record({ ...coordinates, tiles: textUpTo(10_000) }), 0, MAX_CELLS),
      ),
      weights: about('How likely each colour is among random tiles; 1 if not named.', dictionary(number(0, 1e6))),
      exits: about("The paths' ends at which relics leave.", list(cell, 0, MAX_CELLS)),
      relics: about(
        'Relics that enter as others leave.',
        record<NonNullable<Level['relics']>>(
          {
            count: about('How many wait to enter.', integer(1, 10_000)),
            atOnce: about('One is due while fewer than this are on the board.', integer(1, MAX_CELLS)),
            entries: about("The paths' heads at which they may enter.", list(cell, 1, MAX_CELLS)),
          },
          { atOnce: 1, entries: undefined },
        ),
      ),
      goals: list(goalShape(), 1, 40),
      boosters: record<Boosters>({ hammer: stock, swap: stock, shuffle: stock }, noBoosters),
      stars: about('The scores for a second and a third star.', list(integer(1, MAX_TARGET), 2, 2)),
    },
    {
      $schema: undefined,
      format: LEVEL_FORMAT,
      name: undefined,
      gravity: 'down',
      refill: 'uniform',
      specials: undefined,
      slide: false,
      tap: false,
      jelly: undefined,
      locks: undefined,
      flow: undefined,
      portals: [],
      queues: [],
      weights: {},
      exits: undefined,
      relics: undefined,
      boosters: noBoosters,
      stars: undefined,
    },
  );
}
