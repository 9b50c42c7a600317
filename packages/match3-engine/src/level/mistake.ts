import type { Path } from '@campus/input';
import { describeCell, type Cell } from '../board';
import { Match3Error } from '../errors';

const nameOf = (path: Path): string =>
  path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i > 0 ? `.${key}` : key)).join('');

/** Refuses a level for what one of its keys holds. */
export function refuse(path: Path, problem: string, cell: Cell | null = null): never {
  throw new Match3Error('invalid-level', `${nameOf(path)}: ${problem}`, path, cell && { row: cell.row, col: cell.col });
}

/** Refuses a level for one cell of a layer. */
export function refuseCell(layer: string, cell: Cell, problem: string): never {
  throw new Match3Error('invalid-level', `${layer}, ${describeCell(cell)}: ${problem}`, [layer, cell.row], cell);
}
