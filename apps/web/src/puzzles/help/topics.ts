// All that the game explains. A row gives a page of the help its entry, and the coach its tip.
import { CONDITIONS, piecesIn, REALM_RULES, STAGES, type Battle, type Encounter } from '@campus/battle';
import { isTile, type Cell } from '@campus/match3-engine';
import { cellsIn, isSameCell } from '@campus/match3-view/board';
import { obstacleAt } from '../game/obstacles';
import type { Diagram, Look } from './diagram';
import { help } from './help.svelte';

export interface Topic {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** Without any of these three, its picture is the emblem of its id. */
  readonly diagram?: Diagram;
  readonly look?: Look;
  readonly picture?: string;
  /** Whether a battle shows it now. */
  readonly isIn?: (battle: Battle) => boolean;
}

const LOOKS = {
  blaster: { kind: 'row-blaster', color: 'R' },
  bomb: { kind: 'bomb', color: 'R' },
  'color-bomb': { kind: 'color-bomb', color: null },
  stone: { kind: 'stone', color: null },
} as const;

type Family = keyof typeof LOOKS;

const familyOf = ({ kind }: Look): string => kind.replace(/^(row|column)-/, '');
const pairId = (...families: string[]): string => families.sort().join('+');
const isWithin = (reach: number, ...distances: number[]): boolean => distances.every((d) => Math.abs(d) <= reach);

/** The family of each tile, and the pair that it makes with the tiles below it and to its right. */
function idsOn({ puzzle: { board } }: Battle): string[] {
  return board.grid.flatMap((line, row) =>
    line.flatMap((tile, col) => {
      if (!isTile(tile)) return tile === 'hole' ? [tile] : [];
      const neighbours = [line[col + 1], board.grid[row + 1]?.[col]].flatMap((each) =>
        each && isTile(each) ? [each] : [],
      );
      return [familyOf(tile), ...neighbours.map((each) => pairId(familyOf(tile), familyOf(each)))];
    }),
  );
}

function onBoard(families: Family[], name: string, text: string, effect: Omit<Diagram, 'tiles'>): Topic {
  const id = pairId(...families);
  const diagram = { tiles: families.map((family) => LOOKS[family]), ...effect };
  return { id, name, text, diagram, isIn: (battle) => idsOn(battle).includes(id) };
}

const SPECIAL_TILES = [
  onBoard(['blaster'], 'Blaster', 'Left by four in a line. Match it, and it clears its row or its column.', {
    takes: (down) => down === 0,
  }),
  onBoard(['bomb'], 'Bomb', 'Left by a match with a bend. Match it, and it clears the square around it.', {
    takes: (down, across) => isWithin(1, down, across),
  }),
  onBoard(['color-bomb'], 'Colour bomb', 'Left by five in a line. Swap it with any gem to clear all of that colour.', {
    takes: (_down, _across, color) => color === 'R',
  }),
];

const PAIRS = [
  onBoard(['blaster', 'blaster'], 'Two blasters', 'Swap them with each other to clear a row and a column.', {
    takes: (down, across) => down === 0 || across === 0,
  }),
  onBoard(['blaster', 'bomb'], 'Blaster and bomb', 'Swap them with each other to clear three rows and three columns.', {
    takes: (down, across) => isWithin(1, down) || isWithin(1, across),
  }),
  onBoard(['bomb', 'bomb'], 'Two bombs', 'Swap them with each other to clear a square of five by five.', {
    takes: (down, across) => isWithin(2, down, across),
  }),
  onBoard(
    ['color-bomb', 'blaster'],
    'Colour bomb and blaster',
    "Swap them with each other, and every gem of the blaster's colour goes off as a blaster.",
    {
      takes: (_down, _across, color) => color === 'R',
      turns: (down, across) => ((down + across) % 2 ? 'row-blaster' : 'column-blaster'),
    },
  ),
  onBoard(
    ['color-bomb', 'bomb'],
    'Colour bomb and bomb',
    "Swap them with each other, and every gem of the bomb's colour goes off as a bomb.",
    { takes: (_down, _across, color) => color === 'R', turns: () => 'bomb' },
  ),
  onBoard(['color-bomb', 'color-bomb'], 'Two colour bombs', 'Swap them with each other to clear the whole board.', {
    takes: () => true,
  }),
];

const OBSTACLES: Topic[] = [
  onBoard(['stone'], 'Stone', 'It cannot be swapped. A match beside it breaks it, and so does a blast.', {
    takes: (down, across) => down === 1 && isWithin(1, across),
    turns: () => 'plain',
  }),
  {
    id: 'hole',
    name: 'Hole',
    text: 'It holds no gem, and breaks a line. Gems slide past it.',
    isIn: (battle) => idsOn(battle).includes('hole'),
  },
];

const CHARM_CONDITIONS: readonly (keyof typeof CONDITIONS)[] = ['enraged', 'steadfast'];

function conditionTopic(id: keyof typeof CONDITIONS): Topic {
  const { label, text } = CONDITIONS[id];
  const isIn = ({ teams }: Battle): boolean =>
    [...teams.player, ...teams.computer].some(({ conditions }) => conditions.some(({ kind }) => kind === id));
  return { id, name: label, text, isIn };
}

const ABILITIES: Topic[] = [
  {
    id: 'mana',
    name: 'Mana',
    text: "Matches charge the units of their colour. When a character's bar is full, press it and choose a target. That costs no turn. With keys: 1, 2 or 3 for its lane, and then for the target's.",
  },
  {
    id: 'warning',
    name: 'Warning',
    text: 'An enemy with a red bar uses its ability on the marked unit next, unless it falls, freezes or loses its mana first.',
    isIn: ({ teams }) => teams.computer.some(({ warning }) => warning !== null),
  },
  ...(Object.keys(CONDITIONS) as (keyof typeof CONDITIONS)[])
    .filter((id) => !CHARM_CONDITIONS.includes(id))
    .map(conditionTopic),
];

function ofBoss(id: string, piece: Omit<Look, 'color'>, name: string, text: string): Topic {
  const isIn = ({ puzzle }: Battle): boolean =>
    cellsIn<unknown>(puzzle.board.grid).some((cell) => obstacleAt(puzzle, cell) === id);
  return { id, name, text, look: { ...piece, color: null }, isIn };
}

const CHARMS: Topic[] = [
  {
    id: 'omen',
    name: 'Marked cell',
    text: 'An enemy blocks it after its next move, unless you clear it first. Clear them all, and that enemy is exposed.',
    isIn: ({ omen }) => omen !== undefined,
  },
  ofBoss(
    'lock',
    { kind: 'locks', hits: 1 },
    'Lock',
    'Its tile cannot be swapped. A match through it takes one lock off, and so does a blast.',
  ),
  ofBoss(
    'crate',
    { kind: 'crate', hits: 2 },
    'Crate',
    'It cannot be swapped. A match beside it or a blast hits it, and it may take several hits.',
  ),
  ofBoss('moss', { kind: 'moss' }, 'Moss', 'It cannot be swapped. A match beside it cuts it, and so does a blast.'),
  {
    id: 'charm',
    name: 'Charms',
    text: "Each lights up when it acts, and the enemy's is on purple. Press the row of charms to read them.",
    isIn: ({ encounter }) => Boolean(encounter.charms?.length),
  },
  ...CHARM_CONDITIONS.map(conditionTopic),
];

const RULES: Topic[] = [
  ...Object.entries(REALM_RULES).map(([id, { name, text }]): Topic => {
    return { id, name, text, isIn: ({ encounter }) => encounter.realmRule === id };
  }),
  {
    id: 'overtime',
    name: 'Overtime',
    get text() {
      const own = help.encounter?.overtime;
      const { after, percent } = own ?? STAGES[0]!.encounter.overtime!;
      return `${own ? 'After' : 'In the Campaign, after'} ${after} moves of both sides together, all damage grows by ${percent}% with every move.`;
    },
    isIn: ({ encounter, moves }) => moves >= (encounter.overtime?.after ?? Infinity),
  },
];

/** The pages of the help that follow the basics. Only a battle with charms or marks has the last. */
export const pagesFor = (encounter: Encounter | undefined): Readonly<Record<string, readonly Topic[]>> => ({
  Tiles: [...SPECIAL_TILES, ...OBSTACLES],
  Pairs: PAIRS,
  Abilities: ABILITIES,
  Realms: RULES,
  ...(encounter && (encounter.charms?.length || piecesIn(encounter).length) ? { Charms: CHARMS } : {}),
});

/** In the order in which the coach takes them: a rule that changes every move first, and what stays on the board last. */
export const TOPICS = [...RULES, ...CHARMS, ...SPECIAL_TILES, ...PAIRS, ...ABILITIES, ...OBSTACLES];

export const topicOf = (id: string): Topic | undefined => TOPICS.find((topic) => topic.id === id);

/** The topic of one cell, or of two together. */
export function topicAt({ puzzle, omen }: Battle, ...cells: Cell[]): Topic | undefined {
  const contents = cells.map(({ row, col }) => puzzle.board.grid[row]![col]!);
  const obstacle = contents.includes('hole') ? 'hole' : cells.map((cell) => obstacleAt(puzzle, cell)).find(Boolean);
  const topic = topicOf(obstacle ?? (contents.every(isTile) ? pairId(...contents.map(familyOf)) : ''));
  const isMarked = cells.every((cell) => omen?.cells.some((each) => isSameCell(each, cell)));
  return topic ?? (isMarked ? topicOf('omen') : undefined);
}

export const rulesIn = (battle: Battle): Topic[] => RULES.filter(({ isIn }) => isIn!(battle));

export const lineOf = ({ name, text }: Topic): string => `${name}: ${text}`;
