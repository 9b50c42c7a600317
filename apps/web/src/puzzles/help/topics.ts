// All that the game explains. A row gives a page of the help its entry, and the coach its tip.
import {
  CONDITIONS,
  hasCell,
  OBSTACLES,
  piecesIn,
  TILE_COLORS,
  type Battle,
  type Encounter,
  type ObstacleName,
} from '@campus/battle';
import { isTile, type Cell } from '@campus/match3-engine';
import { cellsIn } from '@campus/match3-view/board';
import { COIN, letterOf } from '../art/pictures';
import { CURTAIN_HELP, obstacleAt } from '../game/obstacles';
import type { Diagram, Look } from './diagram';
import { help } from './help.svelte';
import { conditionTopic, hasEffect, paysCoins, RULES, WARNING, type Topic } from './rule-topics';

export type Pages = Readonly<Record<string, readonly Topic[]>>;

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

const TERRAIN: Topic[] = [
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

const ABILITIES: Topic[] = [
  {
    id: 'mana',
    name: 'Mana',
    text: "Matches charge the units of their colour. When a character's bar is full, press it and choose a target. That costs no turn. With keys: 1, 2 or 3 for its lane, and then for the target's.",
  },
  WARNING,
  ...(Object.keys(CONDITIONS) as (keyof typeof CONDITIONS)[])
    .filter((id) => !CHARM_CONDITIONS.includes(id))
    .map(conditionTopic),
];

const isOnBoard =
  (id: string) =>
  ({ puzzle }: Battle): boolean =>
    cellsIn<unknown>(puzzle.board.grid).some((cell) => obstacleAt(puzzle, cell) === id);

function ofBoss(id: string, piece: Partial<Look> & Pick<Look, 'kind'>, name: string, text: string): Topic {
  return { id, name, text, look: { color: null, ...piece }, isIn: isOnBoard(id) };
}

const trick = (kind: ObstacleName, name: string, color: string | null = null): Topic => ({
  ...ofBoss(kind, { kind, color }, name, OBSTACLES[kind].help),
  isOf: (encounter) => piecesIn(encounter).includes(kind),
});

/** For what is there all through a battle. */
const always = (isOf: (encounter: Encounter) => boolean) =>
  ({ isOf, isIn: ({ encounter }: Battle) => isOf(encounter), isCommon: true }) as const;

const TRICKS: Topic[] = [
  trick('time-bomb', 'Time bomb', 'R'),
  trick('barrel', 'Barrel'),
  trick('ice', 'Ice'),
  trick('chest', 'Chest'),
  trick('toadstool', 'Toadstool'),
  {
    id: 'curtain',
    name: 'Curtain',
    text: CURTAIN_HELP,
    isIn: isOnBoard('curtain'),
    isOf: ({ board }) => Boolean(board.curtains),
  },
  {
    id: 'belt',
    name: 'Belt',
    text: 'After each move it carries its tiles one cell along its arrows. If it ends in a red frame, barrels go off there.',
    ...always(({ board }) => Boolean(board.belts)),
  },
];

const COLLECTIBLES: Topic[] = [
  {
    id: 'coins',
    name: 'Coins',
    text: 'They attack nobody. Those that you match are yours, and those that the computer matches are lost.',
    picture: COIN,
    ...always(paysCoins),
  },
  {
    id: 'crystals',
    name: 'Crystals',
    text: 'They attack nobody. Each gives 1 mana to every unit of the side that matches it.',
    get look() {
      return { kind: 'plain', color: letterOf(help.rules?.crystals ?? 'purple') };
    },
    ...always(({ crystals }) => Boolean(crystals)),
  },
];

const SCAR: Topic = {
  id: 'scar',
  name: 'Scars',
  get text() {
    return `The striped end of a health bar, which nothing heals in battle: the wounds that a character came with, and ${help.rules?.scarring}% of what it has lost since.`;
  },
  isIn: ({ teams }) => teams.player.some(({ scar }) => scar > 0),
  isOf: ({ scarring }) => Boolean(scarring),
};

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
  {
    id: 'lit',
    name: 'Lit cell',
    text: 'A charm rewards a swap that makes a match through it. The lights go out with that move.',
    isIn: ({ lit }) => lit !== undefined,
    isOf: hasEffect('light'),
    isCommon: true,
  },
  {
    id: 'again',
    name: 'Extra move',
    text: 'The computer misses its move, and it is your turn again.',
    isOf: hasEffect('again'),
  },
  ...CHARM_CONDITIONS.map(conditionTopic),
];

/** The pages of the help that follow the basics, with all that any of these encounters can show. */
export function pagesFor(encounters: readonly Encounter[]): Pages {
  const hasCharms = encounters.some((each) => each.charms?.length || piecesIn(each).length || hasEffect('light')(each));
  const pages = {
    Tiles: [...COLLECTIBLES, ...SPECIAL_TILES, ...TERRAIN],
    Pairs: PAIRS,
    Abilities: [...ABILITIES, SCAR],
    Realms: RULES,
    Charms: hasCharms ? CHARMS : [],
    Tricks: TRICKS,
  };
  return Object.fromEntries(
    Object.entries(pages)
      .map(([name, topics]) => [name, topics.filter(({ isOf }) => !isOf || encounters.some(isOf))] as const)
      .filter(([, topics]) => topics.length > 0),
  );
}

/** In the order in which the coach takes them: an enemy's trick and a rule that changes every move first, and what stays on the board last. */
export const TOPICS = [TRICKS, RULES, COLLECTIBLES, CHARMS, SCAR, SPECIAL_TILES, PAIRS, ABILITIES, TERRAIN].flat();

export const topicOf = (id: string): Topic | undefined => TOPICS.find((topic) => topic.id === id);

/** The topic of one cell, or of two together. */
export function topicAt({ encounter, puzzle, omen, lit }: Battle, ...cells: Cell[]): Topic | undefined {
  const contents = cells.map(({ row, col }) => puzzle.board.grid[row]![col]!);
  const obstacle = contents.includes('hole') ? 'hole' : cells.map((cell) => obstacleAt(puzzle, cell)).find(Boolean);
  const areAmong = (others: readonly Cell[] = []): boolean => cells.every((cell) => hasCell(others, cell));
  const haveColor = (color: string | undefined): boolean =>
    color !== undefined && contents.every((each) => isTile(each) && TILE_COLORS[each.color ?? ''] === color);
  const ids = [
    obstacle ?? (contents.every(isTile) && pairId(...contents.map(familyOf))),
    areAmong(omen?.cells) && 'omen',
    areAmong(lit) && 'lit',
    areAmong(encounter.board.belts?.flat()) && 'belt',
    haveColor(encounter.coins) && 'coins',
    haveColor(encounter.crystals) && 'crystals',
  ];
  return ids.map((id) => (id ? topicOf(id) : undefined)).find(Boolean);
}
