// The parts of a level, in words. People count rows and columns from 1.
import { grouped, listed, plural } from '@campus/input';
import type { Cell, Goal, Level } from '@campus/match3-engine';

export const cellText = ({ row, col }: Cell): string => `${row + 1} ${col + 1}`;

/** `3 crates`, or `3 × honey`, since nobody knows the plural of a level's own name. */
export function countedText(count: number, name: string): string {
  const [, ours] = /^(crate|stone|relic)s?$/.exec(name) ?? [];
  return ours ? plural(count, ours) : `${grouped(count)} ${/^[A-Z]$/.test(name) ? '' : '× '}${name}`;
}

/** `2 × bomb and 1 stone`, of a list with a name for each thing. */
export const namesText = (names: readonly string[]): string =>
  listed(
    [...new Set(names)].map((name) => countedText(names.filter((each) => each === name).length, name)),
    'and',
  );

export const curtainText = ({ curtains = [] }: Level, index: number): string =>
  curtains.length > 1 ? `curtain ${index + 1}` : 'the curtain';

export function goalText(goal: Goal): string {
  if ('clear' in goal) return `Clear the ${goal.clear}`;
  if ('cover' in goal) return `Spread the ${goal.cover}`;
  if ('score' in goal) return `Score ${grouped(goal.score)}`;
  return ['$', 'relic', 'relics'].includes(goal.collect)
    ? `Bring down ${plural(goal.count, 'relic')}`
    : `Collect ${countedText(goal.count, goal.collect)}`;
}

/** A share that somebody wrote, with just the digits that it has. */
export const shareText = (share: number): string => `${Number((100 * share).toPrecision(6))}%`;
