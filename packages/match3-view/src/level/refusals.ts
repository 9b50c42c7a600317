// Words for an action that the engine has refused, from what is drawn at its cells.
import type { Action, Level, Match3ErrorCode } from '@campus/match3-engine';
import type { Contents } from '../board/contents';
import { cellsOf, isSameCell } from '../cells';
import type { Legend } from '../legend';

/** The errors that a player can cause. Any other is the page's mistake. */
export const REFUSALS: readonly Match3ErrorCode[] = [
  'not-adjacent',
  'not-swappable',
  'no-match',
  'no-booster',
  'no-target',
  'no-shuffle',
];

export function refusalText(
  code: Match3ErrorCode,
  action: Action,
  level: Level,
  contents: Contents,
  legend: Legend,
): string {
  const { words } = legend;
  const cells = cellsOf(action);
  if (action.type === 'shuffle') return words.noShuffle;
  if (code === 'no-match') return words.noMatch(level.moves > 0);
  if (cells.some((cell) => contents.isHidden(cell))) return words.noReach;
  if (action.type === 'tap') return words.noTap;
  if (action.type === 'hammer') {
    const { kind } = contents.layersAt('over', action.cell)[0] ?? contents.spriteAt(action.cell)?.tile ?? {};
    return kind ? words.noHarm(legend.name(kind)) : words.noTarget;
  }
  const isWalled = level.walls?.some(({ from, to }) =>
    cells.every((cell) => isSameCell(from, cell) || isSameCell(to, cell)),
  );
  return isWalled ? words.noSwapAtWall : words.noSwap;
}
