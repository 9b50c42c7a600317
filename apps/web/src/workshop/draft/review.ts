// The engine stops at a level's first mistake. To find the others, each is mended in a copy, which is offered again.
import { Match3Error, parseLevel, type Cell, type Level } from '@campus/match3-engine';
import { cellsIn } from '../../board/scene.svelte';
import { capitalized, colorName, placeText } from '../../levels/words';
import { BLANK, painted, type Draft } from './draft';
import { fileOf } from './file';

interface Mistake {
  readonly text: string;
  /** The key of the file that it is in. */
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
const ANY_GOAL = { subject: 'score', count: '1' };

type Mend = (draft: Draft, error: Match3Error) => Draft;
type ListName = 'goals' | 'portals' | 'queues' | 'exits';

const without =
  (name: ListName): Mend =>
  (draft, { path }) => ({ ...draft, [name]: draft[name]!.filter((_, i) => path.length > 1 && i !== path[1]) });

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
  const cleared = cellsIn(draft.tiles).filter(({ value }) => value !== '#');
  const bare = cleared.reduce((next, each) => painted(painted(next, 'tiles', each), 'locks', each), draft);
  return { ...bare, goals: [ANY_GOAL] };
}

/** Any other key goes back to what a new draft has. */
const MENDS: Readonly<Record<string, Mend>> = {
  tiles: mendTiles,
  jelly: (draft, { cell }) => painted(draft, 'jelly', cell!),
  locks: (draft, { cell }) => painted(draft, 'locks', cell!),
  // The mistake is at a loop's topmost cell, so upwards leads out of it.
  flow: (draft, { cell }) => painted(draft, 'flow', cell!, '^'),
  portals: without('portals'),
  queues: without('queues'),
  exits: without('exits'),
  relics: (draft, { path }) =>
    path[1] === 'entries' && draft.entries!.length > 1
      ? { ...draft, entries: draft.entries!.filter((_, i) => i !== path[2]) }
      : { ...draft, ...(path[1] === 'entries' ? { entries: null } : { relics: BLANK.relics }) },
  goals(draft, error) {
    const { goals } = without('goals')(draft, error);
    return { ...draft, goals: goals.length > 0 ? goals : [ANY_GOAL] };
  },
};

/** What the editor calls the keys of a file. */
const LABELS: readonly [RegExp, string][] = [
  [/^colors/, 'the colours'],
  [/^goal \d+(?= must)/, 'the amount of $&'],
  [/^boosters\.(\w+)/, 'the number of $1 boosters'],
  [/^relics\.count/, 'the number of waiting relics'],
  [/^relics\.atOnce/, 'the number of relics at once'],
  [/^relics\.entries\[\d+\]/, 'a relic entry'],
  [/".+" is a special tile, but specials is false/, 'this is a special gem, but those are switched off under Rules'],
];

/** A file counts from 0, and the Workshop from 1. */
function reworded(message: string, drawn: Draft, mended: Draft): string {
  const numberOf = (name: ListName, index: string): number =>
    (drawn[name] as readonly unknown[]).indexOf(mended[name]![Number(index)]) + 1;
  const text = message
    .replace(/row (\d+), column (\d+)/g, (_, row, col) => placeText({ row: Number(row), col: Number(col) }))
    .replace(
      /(goal|portal|queue|exit)s\[(\d+)\](\.\w+)?/g,
      (_, noun: string, index: string) => `${noun} ${numberOf(`${noun}s` as ListName, index)}`,
    )
    .replace(/^stars\[(\d)\]/, (_, index) => `the score for ${Number(index) + 2} stars`)
    .replace(/^weights\.(.)/, (_, letter: string) => `the weight of ${colorName(letter)}`)
    .replace(/\b([A-Z]) (?=tile)/g, (_, letter: string) => `${colorName(letter)} `);
  return capitalized(LABELS.reduce((next, [key, label]) => next.replace(key, label), text));
}

export function review(drawn: Draft): Review {
  const mistakes: Mistake[] = [];
  for (let draft = drawn; mistakes.length < MOST_MISTAKES;) {
    try {
      const nearest = parseLevel(fileOf(draft));
      return { mistakes, level: draft === drawn ? nearest : null, nearest };
    } catch (error) {
      if (!(error instanceof Match3Error)) throw error;
      const key = String(error.path[0]) as keyof Draft;
      const text = reworded(error.message, drawn, draft);
      if (mistakes.some((each) => each.text === text)) break;
      mistakes.push({ text, key, cell: error.cell });
      draft = MENDS[key]?.(draft, error) ?? { ...draft, [key]: BLANK[key] };
    }
  }
  return { mistakes, level: null, nearest: null };
}
