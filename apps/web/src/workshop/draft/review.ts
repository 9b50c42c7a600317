// The engine stops at a level's first mistake. To find the others, each is mended in a copy, which is offered again.
import { Match3Error, parseLevel, type Cell, type Level } from '@campus/match3-engine';
import { cellsIn } from '@campus/match3-view/board';
import { capitalized, legend } from '../../levels/things';
import { atEveryHead } from './cells';
import { BLANK, ownLayer, type Draft } from './draft';
import { cleared, coversOf, painted } from './drawing';
import { fileOf } from './file';

interface Mistake {
  readonly text: string;
  /** The key of the file that it is in, or `move` for that of the lesson. */
  readonly key: string;
  readonly cell: Cell | null;
}

export interface Review {
  readonly mistakes: readonly Mistake[];
  /** Null if there is a mistake. */
  readonly level: Level | null;
  /** The level without its mistakes, for its paths. Null if there is none. */
  readonly nearest: Level | null;
}

const MOST_MISTAKES = 20;
/** Only an endless level may have none, and that has no moves for a finale. */
const NO_GOALS = { goals: [], endless: true, finale: [] };

/** Null if no mending would leave the level's other mistakes, and only those. */
type Mend = (draft: Draft, error: Match3Error) => Draft | null;
type ListName = 'goals' | 'portals' | 'queues' | 'exits' | 'buried' | 'walls' | 'belts' | 'curtains' | 'drops';

const without =
  (name: ListName) =>
  (draft: Draft, { path }: Match3Error): Draft => ({
    ...draft,
    [name]: draft[name]!.filter((_, i) => path.length > 1 && i !== path[1]),
  });

/** Makes random the tile in a cell, and those of its colour that it touches. */
function randomized(draft: Draft, { row, col }: Cell, letter: string): Draft {
  if (draft.tiles[row]?.[col]?.[0] !== letter) return draft;
  const around = [-1, 1].flatMap((step) => [
    { row: row + step, col },
    { row, col: col + step },
  ]);
  return around.reduce((next, cell) => randomized(next, cell, letter), painted(draft, 'tiles', { row, col }));
}

function mendTiles(draft: Draft, { cell }: Match3Error): Draft {
  if (cell) {
    const sign = draft.tiles[cell.row]![cell.col]!;
    return /^[A-Z]$/.test(sign) ? randomized(draft, cell, sign) : painted(draft, 'tiles', cell);
  }
  const cells = cellsIn(draft.tiles).filter(({ value }) => value !== '#');
  return { ...cleared(draft, ['tiles', ...coversOf(draft)], cells), ...NO_GOALS, curtains: [], starters: [] };
}

/** One whose entries are wrong stays, or a goal that counts on it would seem wrong too. */
function mendDrops(draft: Draft, error: Match3Error): Draft {
  if (error.path[2] !== 'entries') return without('drops')(draft, error);
  const index = Number(error.path[1]);
  return { ...draft, drops: draft.drops.with(index, atEveryHead(draft.drops[index]!)) };
}

const reset = (key: keyof Draft): [string, Mend] => [key, (draft) => ({ ...draft, [key]: BLANK[key] })];

/** By the key of the file. A mistake in any other, such as a definition, is the last that is found. */
const MENDS: Readonly<Record<string, Mend>> = {
  ...Object.fromEntries(
    (
      ['name', 'colors', 'moves', 'seconds', 'weights', 'boosters', 'scoring', 'stars', 'starters', 'finale'] as const
    ).map(reset),
  ),
  tiles: mendTiles,
  jelly: (draft, { cell }) => cell && painted(draft, 'jelly', cell),
  locks: (draft, { cell }) => cell && painted(draft, 'locks', cell),
  layerMaps: (draft, { cell, path }) => cell && painted(draft, ownLayer(String(path[1])), cell),
  // The mistake is at a loop's topmost cell, so upwards leads out of it.
  flow: (draft, { cell }) => cell && painted(draft, 'flow', cell, '^'),
  buried: without('buried'),
  lesson: (draft, { path }) => ({ ...draft, lesson: { ...draft.lesson, [String(path[1])]: '' } }),
  move: (draft) => ({ ...draft, lesson: { ...draft.lesson, move: null } }),
  portals: without('portals'),
  walls: without('walls'),
  belts: without('belts'),
  curtains: without('curtains'),
  drops: mendDrops,
  queues: without('queues'),
  exits: without('exits'),
  relics: (draft, { path }) =>
    path[1] === 'entries' && draft.entries!.length > 1
      ? { ...draft, entries: draft.entries!.filter((_, i) => i !== path[2]) }
      : { ...draft, ...(path[1] === 'entries' ? { entries: null } : { relics: BLANK.relics }) },
  goals(draft, error) {
    const { goals } = without('goals')(draft, error);
    return { ...draft, ...(goals.length > 0 ? { goals } : NO_GOALS) };
  },
};

/** What the editor calls the keys of a file. */
const LABELS: readonly [RegExp, string][] = [
  [/^lesson\.move[.\w]*/, 'the first move'],
  [/^lesson\.(\w+)/, 'the lesson’s $1'],
  [/Draw all the tiles of its match in place of \?/, 'Paint the gems of its match in their colours'],
  [/Set boosters\.\w+ to 1 or more/, 'Give it one under Boosters'],
  [/Set tap to true/, 'Switch them on under Rules'],
  [/Draw it in tiles instead/, 'Paint it on the board instead'],
  [/^colors/, 'the colours'],
  [/^(goal|curtain) \d+(?= must)/, 'the amount of $&'],
  [/^goals must be a list.*not of 0/, 'add a goal, or make the level endless'],
  [/no "(.+)" to (collect|clear|cover)\. .*/, 'no $1 to $2. Draw some, or choose another goal.'],
  [/^boosters\.(\w+)/, 'the number of $1 boosters'],
  [/^scoring\.tile/, 'the points for a gem'],
  [/^scoring\.hit/, 'the points for a hit'],
  [/^scoring\.relic/, 'the points for a relic'],
  [/^scoring\.moveLeft/, 'the points for a move left'],
  [/^scoring\.secondLeft/, 'the points for a second left'],
  [/^(starters|finale)\[\d+\]/, '$1'],
  [/Take away its least/, 'Remove the drop'],
  [/^layerMaps\./, ''],
  [/Draw some in layerMaps/, 'Paint some'],
  [/^relics\.count/, 'the number of waiting relics'],
  [/^relics\.atOnce/, 'the number of relics at once'],
  [/^relics\.entries\[\d+\]/, 'a relic entry'],
  [/^(the \S+): ".+" is a special tile, but specials is false/, '$1 becomes a special gem, but those are switched off'],
  [/^(drop \d+): ".+" is a special tile, but specials is false/, '$1 is of a special gem, but those are switched off'],
  [/".+" is a special tile, but specials is false/, 'this is a special gem, but those are switched off'],
];

/** A file counts from 0, and the Workshop from 1. */
function reworded(message: string, drawn: Draft, mended: Draft): string {
  const numberOf = (name: ListName, index: string): number =>
    (drawn[name] as readonly unknown[]).indexOf(mended[name]![Number(index)]) + 1;
  const text = message
    .replace(/row (\d+), column (\d+)/g, (_, row, col) => legend.placeName({ row: Number(row), col: Number(col) }))
    .replace(/\.chance must.*/, ': “% of gems” must be a number from 0 to 100.')
    .replace(/\.(least|most) must/, ': “At $1” must')
    .replace(/drops\[\d+\](?= brings back)/, 'a drop')
    .replace(
      /(goal|portal|queue|exit|wall|belt|curtain|drop)s\[(\d+)\](?:\.\w+|\[\d+\])*/g,
      (_, noun: string, index: string) => `${noun} ${numberOf(`${noun}s` as ListName, index)}`,
    )
    .replace(
      /^(pieces|layers|buried)\[(\d+)\][^\s:]*/,
      (_, key: 'pieces' | 'layers' | 'buried', index) => `the ${mended[key][Number(index)]!.name}`,
    )
    .replace(/^stars\[(\d)\]/, (_, index) => `the score for ${Number(index) + 2} stars`)
    .replace(/^weights\.(.)/, (_, letter: string) => `the weight of ${legend.name(letter)}`)
    .replace(/\b([A-Z]) (?=tile)/g, (_, letter: string) => `${legend.name(letter)} `);
  return capitalized(LABELS.reduce((next, [key, label]) => next.replace(key, label), text));
}

/** The engine names no cell for a curtain's goal. */
const cellOf = ({ cell, path }: Match3Error, { curtains }: Draft): Cell | null => {
  const curtain = path[0] === 'curtains' ? curtains[Number(path[1])] : undefined;
  return cell ?? (curtain ? { row: curtain.row, col: curtain.col } : null);
};

export function review(drawn: Draft): Review {
  const mistakes: Mistake[] = [];
  for (let draft: Draft | null = drawn; draft && mistakes.length < MOST_MISTAKES;) {
    try {
      const nearest = parseLevel(fileOf(draft));
      return { mistakes, level: draft === drawn ? nearest : null, nearest };
    } catch (error) {
      if (!(error instanceof Match3Error)) throw error;
      const key = error.path[0] === 'lesson' && error.path[1] === 'move' ? 'move' : String(error.path[0]);
      const text = reworded(error.message, drawn, draft);
      if (mistakes.some((each) => each.text === text)) break;
      mistakes.push({ text, key, cell: cellOf(error, draft) });
      draft = Object.hasOwn(MENDS, key) ? MENDS[key]!(draft, error) : null;
    }
  }
  return { mistakes, level: null, nearest: null };
}

const cache = new WeakMap<Draft, Review>();

/** A pack's page asks for the same drafts again and again. The editor has no use for the reviews of its past drafts. */
export function cachedReview(draft: Draft): Review {
  if (!cache.has(draft)) cache.set(draft, review(draft));
  return cache.get(draft)!;
}
