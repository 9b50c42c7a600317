// A drop enters at the heads of paths, and those move when a hole is dug or filled, or the board is resized.
import { pathsOf, type Cell, type LevelPath } from '@campus/match3-engine';
import { isSameCell } from '@campus/match3-view/board';
import type { Draft } from './draft';
import { withEntries } from './drawing';
import { review } from './review';

const outlineOf = ({ tiles }: Draft): string => JSON.stringify(tiles.map((line) => line.map((sign) => sign === '#')));

function pathsIn(draft: Draft): LevelPath[] | null {
  const { nearest } = review({ ...draft, drops: [] });
  return nearest && pathsOf(nearest);
}

const pathWith = (paths: readonly LevelPath[], cell: Cell): LevelPath | undefined =>
  paths.find(({ cells }) => cells.some((each) => isSameCell(each, cell)));

/** If a change has altered the board's outline, each drop goes on feeding what is left of its paths. */
export function withHeadsFollowed(before: Draft, after: Draft): Draft {
  if (!before.drops.some(({ entries }) => entries) || outlineOf(before) === outlineOf(after)) return after;
  const [old, now] = [pathsIn(before), pathsIn(after)];
  if (!old || !now) return after;
  const drops = withEntries(before.drops, (entries) => {
    const paths = entries.map((entry) =>
      pathWith(old, entry)
        ?.cells.map((cell) => pathWith(now, cell))
        .find(Boolean),
    );
    return [...new Set(paths)].flatMap((path) =>
      path?.hasEntry ? { row: path.cells[0]!.row, col: path.cells[0]!.col } : [],
    );
  });
  return { ...after, drops };
}
