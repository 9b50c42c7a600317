// The tools for all that is no piece and no layer.
import type { Action, Cell, Goal } from '@campus/match3-engine';
import { isSameCell } from '@campus/match3-view/board';
import {
  among,
  areNeighbours,
  ARROWS,
  atEveryHead,
  blockAround,
  distinct,
  flowAt,
  isFloor,
  touches,
  turned,
} from '../../draft/cells';
import { entryToolOf } from '../../draft/display';
import { DIRECTIONS, NAME, NAME_RULE, type Draft } from '../../draft/draft';
import { painted, withBelt, withBuried, withCurtain, withPortal, withWalls } from '../../draft/drawing';
import { goalOf, usualGoalOf } from '../../draft/file';
import { endOf, headOf, pathInfoOf, pathsIn, type PathInfo } from '../../draft/paths';
import type { Tool } from './tools';

/** Takes away the items of a list that have a cell. */
const removing =
  <Key extends 'portals' | 'belts' | 'curtains' | 'buried'>(
    key: Key,
    has: (item: Draft[Key][number], isIt: (cell: Cell) => boolean) => boolean,
  ): NonNullable<Tool['remove']> =>
  (draft, cell) => {
    const kept = (draft[key] as readonly Draft[Key][number][]).filter((item) => !has(item, among([cell])));
    return kept.length < draft[key].length ? { ...draft, [key]: kept } : null;
  };

const BURIED = 'bone';
const ON_HOLE = 'It cannot lie on a hole.';

const MECHANICS: readonly Tool[] = [
  {
    name: 'Belt',
    picture: { kind: 'belt', flow: 'right' },
    takes: 'line',
    advice: 'Drag the way that it runs. Press a belt to remove it.',
    refusal: 'A belt needs two cells with no hole, curtain or larger piece.',
    apply: (draft, { cells }) => withBelt(draft, cells),
    remove: removing('belts', (cells, isIt) => cells.some(isIt)),
  },
  {
    name: 'Curtain',
    picture: 'curtain',
    takes: 'area',
    advice: 'Drag from corner to corner. Its goal is below the tools.',
    refusal: ON_HOLE,
    apply: (draft, { cells }) => withCurtain(draft, blockAround(cells), goalOf(usualGoalOf(draft)) as Goal),
    remove: removing('curtains', touches),
  },
  {
    name: 'Buried thing',
    picture: 'spade',
    takes: 'area',
    advice: 'Drag over it. Then lay jelly on it.',
    refusal: ON_HOLE,
    setting: { label: 'Its name', placeholder: BURIED, pattern: NAME, rule: NAME_RULE },
    apply: (draft, { cells, setting }) => withBuried(draft, blockAround(cells), setting || BURIED),
    remove: removing('buried', touches),
  },
];

const SIDES = { down: 'below', up: 'above', left: 'on the left', right: 'on the right' };

const WALLS: readonly Tool[] = [
  ...DIRECTIONS.map((flow): Tool => ({
    name: `Wall ${SIDES[flow]}`,
    picture: { kind: 'wall', flow },
    refusal: 'A wall needs a cell on each side.',
    apply: (draft, { cells, mirror }) => withWalls(draft, cells, turned(flow, mirror)),
  })),
  {
    name: 'No wall',
    picture: 'eraser',
    apply: (draft, { cells }) => ({
      ...draft,
      walls: draft.walls.filter(({ from, to }) => ![from, to].some(among(cells))),
    }),
  },
];

const FLOWS: readonly Tool[] = [
  ...DIRECTIONS.map((flow): Tool => ({
    name: `Flow ${flow}`,
    picture: { kind: 'flow', flow },
    refusal: ON_HOLE,
    layer: 'flow',
    apply: (draft, { cells, mirror }) => painted(draft, 'flow', cells, ARROWS[turned(flow, mirror)]),
  })),
  {
    name: 'No flow of its own',
    picture: 'eraser',
    layer: 'flow',
    apply: (draft, { cells }) => painted(draft, 'flow', cells),
  },
];

interface Endpoints {
  readonly endpoint: 'head' | 'end';
  readonly get: (draft: Draft, pathInfo: PathInfo) => readonly Cell[];
  readonly set: (draft: Draft, cells: readonly Cell[]) => Partial<Draft>;
}

/** A press anywhere on a path gives its head or its end a thing, or takes that away. */
function atEndpoints(name: string, picture: Tool['picture'], advice: string, { endpoint, get, set }: Endpoints): Tool {
  function find(draft: Draft, cell: Cell): [found: Cell | null, all: readonly Cell[]] {
    const paths = pathsIn(draft) ?? [];
    return [
      endpoint === 'head' ? headOf(paths, cell) : endOf(draft, paths, cell),
      get(draft, pathInfoOf(draft, paths)),
    ];
  }
  return {
    ...{ name, picture, advice, takes: 'cell' },
    refusal: `Press a path whose ${endpoint} no wall shuts.`,
    apply(draft, { cells: [cell] }) {
      const [found, all] = find(draft, cell!);
      return found ? { ...draft, ...set(draft, distinct([...all, found])) } : draft;
    },
    remove(draft, cell) {
      const [found, all] = find(draft, cell);
      const kept = all.filter((each) => !isSameCell(found, each));
      return kept.length < all.length ? { ...draft, ...set(draft, kept) } : null;
    },
  };
}

const pathTools = (dropCount: number): Tool[] => [
  {
    name: 'Portal',
    picture: { kind: 'into portal' },
    takes: 'pair',
    advice: 'Press where pieces go in, and then where they come out.',
    refusal: ON_HOLE,
    apply(draft, { cells: [from, to], mirror }) {
      // A reflection against the flow would lead back to the portal itself.
      const isAgainst = flowAt(draft, from!) === draft.gravity && turned(draft.gravity, mirror) !== draft.gravity;
      return isAgainst ? draft : withPortal(draft, from!, to!);
    },
    remove: removing('portals', ({ from }, isIt) => isIt(from)),
  },
  atEndpoints('Queue', { kind: 'queue' }, 'Press a path, and type under Queues. A second press removes it.', {
    endpoint: 'head',
    get: ({ queues }) => queues,
    set: ({ queues }, cells) => ({
      queues: cells.map((cell) => queues.find((each) => isSameCell(each, cell)) ?? { ...cell, tiles: '' }),
    }),
  }),
  atEndpoints('Exit', { kind: 'exit' }, 'Press a path to open or shut its exit for relics.', {
    endpoint: 'end',
    get: (_, { exits }) => exits,
    set: (_, exits) => ({ exits }),
  }),
  atEndpoints('Relic entry', { kind: 'relic entry' }, 'Press a path to let waiting relics in there, or not.', {
    endpoint: 'head',
    get: (_, { entries }) => entries,
    set: (_, entries) => ({ entries: entries.length > 0 ? entries : null }),
  }),
  ...Array.from({ length: dropCount }, (_, i) =>
    atEndpoints(entryToolOf(i), { kind: 'drop' }, 'Press a path to let it in there, or not.', {
      endpoint: 'head',
      get: ({ drops }, { heads }) => drops[i]?.entries ?? heads,
      set: ({ drops }, entries) => ({
        drops: drops.map((drop, j) => (j !== i ? drop : entries.length > 0 ? { ...drop, entries } : atEveryHead(drop))),
      }),
    }),
  ),
];

const BOOSTERS: Partial<Record<Action['type'], keyof Draft['boosters']>> = {
  hammer: 'hammer',
  'free-swap': 'swap',
  shuffle: 'shuffle',
};

/** The level gets the booster, or the taps, that the move needs. */
export function withFirstMove(draft: Draft, move: Action): Draft {
  const booster = BOOSTERS[move.type];
  const isLacking = booster && /^[\s0]*$/.test(draft.boosters[booster]);
  return {
    ...draft,
    lesson: { ...draft.lesson, move },
    tap: draft.tap || move.type === 'tap',
    boosters: isLacking ? { ...draft.boosters, [booster]: '1' } : draft.boosters,
  };
}

const firstMove = (type: Exclude<Action['type'], 'shuffle'>, picture: Tool['picture'], advice: string): Tool => ({
  ...{ name: `First move: ${type.replace('-', ' ')}`, picture, advice, isUnique: true },
  takes: type.endsWith('swap') ? 'pair' : 'cell',
  refusal: type.endsWith('swap') ? 'A swap needs two cells side by side.' : ON_HOLE,
  apply(draft, { cells }) {
    const [from, to] = cells as [Cell, Cell?];
    const isNear = !to || areNeighbours({ from, to });
    if (!isNear || !cells.every((cell) => isFloor(draft, cell))) return draft;
    return withFirstMove(draft, { type, ...(to ? { from, to } : { cell: from }) } as Action);
  },
});

export const FIRST_MOVES: readonly Tool[] = [
  firstMove('swap', 'swap', 'Swap two gems, as the player is to.'),
  firstMove('tap', { kind: 'bomb', color: 'R' }, 'Press the special gem that is to be tapped.'),
  firstMove('hammer', { kind: 'hammer', color: null }, 'Press what the hammer is to hit.'),
  firstMove('free-swap', { kind: 'swap', color: null }, 'Swap two pieces, as the booster is to.'),
];

/** By the titles of their groups. */
export const mechanicTools = (dropCount: number): Record<string, readonly Tool[]> => ({
  Mechanics: MECHANICS,
  Walls: WALLS,
  Flow: FLOWS,
  Ways: pathTools(dropCount),
  'First move': FIRST_MOVES,
});
