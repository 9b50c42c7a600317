// The parts of which the help's sentences are made.
import { grouped, listed, plural } from '@campus/input';
import type { Goal, Level } from '@campus/match3-engine';
import { legend } from '../things';

export type Sentences = readonly (string | false | undefined)[];

export const joined = (sentences: Sentences): string => sentences.filter(Boolean).join(' ');

/** Such as "an acorn". Moss takes no article. */
export function oneOf(name: string): string {
  const word = legend.name(name);
  return name === 'moss' ? word : `${/^[aeiou]/.test(word) ? 'an' : 'a'} ${word}`;
}

/** Such as "a bomb or a stone", with each name once. */
export const anyOf = (names: readonly string[]): string => listed([...new Set(names)].map(oneOf));

/** What the picture of a blast takes, such as "its row and both diagonals" or "3 × 3 cells". */
export function areaText(takes: readonly string[]): string {
  const grid = takes.map((row) => [...row]);
  const columns = grid[0]!.map((_, col) => takes.map((row) => row[col]).join(''));
  const isSweep = (line: string): boolean => /^\+x+\+$/.test(line);
  const [rows, cols] = [takes.filter(isSweep).length, columns.filter(isSweep).length];
  const last = takes.length - 1;
  const isCrossed = last > 1 && [takes[0]!, takes[last]!].every((row) => /^\+.+\+$/.test(row));
  const isOnDiagonal = (row: number, col: number): boolean => col === row || col === last - row;
  const hasDiagonals =
    isCrossed &&
    columns.length === takes.length &&
    grid.every((line, row) => line[row] !== '.' && line[last - row] !== '.');
  const rest = grid.flatMap((line, row) =>
    line.filter(
      (_, col) => !(isSweep(takes[row]!) || isSweep(columns[col]!) || (hasDiagonals && isOnDiagonal(row, col))),
    ),
  );
  const [cells, rays] = ['x', '+'].map((sign) => rest.filter((each) => each === sign).length) as [number, number];
  const isBlock = cells === takes.length * columns.length;
  const parts = [
    rows > 0 && (rows === 1 && isSweep(takes[last / 2]!) ? 'its row' : plural(rows, 'row')),
    cols > 0 && (cols === 1 && isSweep(columns[columns.length >> 1]!) ? 'its column' : plural(cols, 'column')),
    hasDiagonals && 'both diagonals',
    cells > 0 && (isBlock && cells > 1 ? `${takes.length} × ${columns.length} cells` : plural(cells, 'cell')),
    rays > 0 && `${plural(rays, 'ray')} to the edge`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? listed(parts, 'and') : 'no cell';
}

/** Such as "collect 12 red gems". `where` narrows a goal that is about the whole board. */
export function goalText({ pieces }: Level, goal: Goal, where = ''): string {
  if ('score' in goal) return `score ${plural(goal.score, 'point')}`;
  if ('cover' in goal) return `spread ${legend.name(goal.cover)} over every cell${where}`;
  const name = legend.goalName(goal);
  // A level's own things have no known plural.
  const hasPlural = Object.hasOwn(legend.words.plurals, legend.goalThing(goal)!.kind);
  if ('clear' in goal) {
    return `clear ${pieces.some((each) => each.name === goal.clear) ? 'every' : 'all'} ${name}${where}`;
  }
  return `collect ${grouped(goal.count)} ${hasPlural && goal.count > 1 ? '' : '× '}${name}`;
}

/** All of a level's goals, with no verb twice in a row. */
export function goalsText(level: Level): string {
  const tasks = level.goals.map((goal) => goalText(level, goal).split(' '));
  return listed(
    tasks.map((words, i) => words.slice(Number(words[0] === tasks[i - 1]?.[0])).join(' ')),
    'and',
  );
}

/** The name of a goal's picture. Points have none of their own, and borrow the yellow star. */
export const subjectOf = (goal: Goal): string =>
  'score' in goal ? 'Y' : 'cover' in goal ? goal.cover : 'clear' in goal ? goal.clear : goal.collect;
