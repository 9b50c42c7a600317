// Changes the size of a board.
import type { Cell } from '@campus/match3-engine';
import { cellsIn } from '@campus/match3-view/board';
import { among, blockAround, cellsOf, isOnBoard, touches, withCellsMoved, type Block, type Mover } from './cells';
import { layersOf, signsOf, withSigns, type Draft } from './draft';
import { painted, withoutBlocks, withoutConflicts } from './drawing';

/** Makes a block of cells the whole board. Where it reaches past the edge, it has holes. */
export function cropped(draft: Draft, frame: Block): Draft {
  const [rows = 1, cols = 1] = frame.size;
  const move: Mover = (cell) => {
    const [row, col] = [cell.row - frame.row, cell.col - frame.col];
    return row >= 0 && col >= 0 && row < rows && col < cols ? { row, col } : null;
  };
  const whole = withoutBlocks(draft, (block) => touches(block, (cell) => !move(cell)));
  const curtains = draft.curtains.flatMap((curtain) => {
    const cells = cellsOf(curtain).flatMap((cell) => move(cell) ?? []);
    return cells.length > 0 ? { ...curtain, ...blockAround(cells) } : [];
  });
  const framed = layersOf(draft).reduce(
    (next, layer) => {
      const signs = signsOf(whole, layer);
      const lineAt = (row: number): string[] =>
        Array.from({ length: cols }, (_, i) => signs[row]?.[frame.col + i] ?? (layer === 'tiles' ? '#' : '.'));
      return withSigns(
        next,
        layer,
        Array.from({ length: rows }, (_, i) => lineAt(frame.row + i)),
      );
    },
    withCellsMoved(draft, move),
  );
  return withoutConflicts({ ...framed, curtains });
}

/**
 * `first` is the cell that becomes the top left one, so a row of -1 adds a row at the top. To cut a cell off is to dig
 * it, and to add one is to fill a hole, so the paths keep their things in the same way.
 */
export function resized(draft: Draft, rows: number, cols: number, first: Cell = { row: 0, col: 0 }): Draft {
  const frame = { ...first, size: [rows, cols] };
  const stays = among(cellsOf(frame).filter((cell) => isOnBoard(draft, cell)));
  const cut = cellsIn(draft.tiles).filter((cell) => !stays(cell));
  const framed = cropped(painted(draft, 'tiles', cut, '#'), frame);
  const isNew = ({ row, col }: Cell): boolean => !isOnBoard(draft, { row: row + first.row, col: col + first.col });
  return painted(framed, 'tiles', cellsIn(framed.tiles).filter(isNew), '?');
}
