// What each cell of an attempt shows, as `[row][col]`: the face of its piece, and the marks that belong to the cell itself.
import { exitingPiecesOf, isTile, pathsOf, type Attempt, type Cell, type Curtain } from '@campus/match3-engine';
import { ARROWS, beltSign, buriedSign, coveredText, curtainSign, dropSign, faceOf, layersOf, underText } from './signs';

const isIn = (block: Pick<Curtain, 'row' | 'col' | 'size'>, row: number, col: number): boolean =>
  row >= block.row && row < block.row + block.size[0]! && col >= block.col && col < block.col + block.size[1]!;

/** The index of the closed curtain over a cell, or -1. */
const curtainAt = ({ level, curtains }: Attempt, row: number, col: number): number =>
  (level.curtains ?? []).findIndex((curtain, i) => !curtains![i]!.open && isIn(curtain, row, col));

/** Each cell's piece, in its cover if it has one. */
export function facesOf(attempt: Attempt): string[][] {
  const covers = layersOf(attempt).filter(({ lies }) => lies === 'over');
  return attempt.board.grid.map((line, row) =>
    line.map((content, col) => {
      if (!isTile(content)) return content ? '' : '·';
      const curtain = curtainAt(attempt, row, col);
      if (curtain >= 0) return curtainSign(attempt.level, curtain);
      const face = faceOf(attempt.level, content);
      const cover = covers.find(({ counts }) => counts[row]![col]! > 0);
      return cover ? coveredText(cover, face, cover.counts[row]![col]!) : face;
    }),
  );
}

/** What belongs to each cell and not to its piece. A closed curtain hides the layers and the buried things. */
export function groundOf(attempt: Attempt): string[][] {
  const { level, board, dug } = attempt;
  const layers = layersOf(attempt).filter(({ lies }) => lies === 'under');
  const buried = level.buried.filter((_, i) => !dug![i]);
  const marks = board.grid.map((line, row) =>
    line.map((_, col) => {
      if (curtainAt(attempt, row, col) >= 0) return '';
      return [
        ...layers.map((layer) => underText(layer, layer.counts[row]![col]!)),
        ...buried.filter((thing) => isIn(thing, row, col)).map(({ name }) => buriedSign(level, name)),
      ].join('');
    }),
  );
  const add = ({ row, col }: Cell, mark: string): string => (marks[row]![col]! += mark);
  const showsExits = exitingPiecesOf(level).length > 0;
  for (const { cells, hasExit } of pathsOf(level)) {
    for (const cell of cells) if (cell.flow !== level.gravity) add(cell, ARROWS[cell.flow]);
    if (hasExit && showsExits) add(cells.at(-1)!, '⌂');
  }
  level.portals.forEach(({ from, to }, i) => {
    const label = (i + 10).toString(36);
    add(from, `${label}»`);
    add(to, `»${label}`);
  });
  for (const drop of level.drops ?? []) for (const head of drop.entries ?? []) add(head, dropSign(level, drop));
  for (const ring of level.belts ?? []) {
    ring.forEach((cell, i) => add(cell, beltSign(cell, ring[(i + 1) % ring.length]!)));
  }
  return marks;
}
