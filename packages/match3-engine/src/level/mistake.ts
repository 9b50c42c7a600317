import { shown, type Path } from '@campus/input';
import { describeCell, type Cell } from '../board';
import { Match3Error } from '../errors';

const nameOf = (path: Path): string =>
  path
    .map((key, i) => (i === 0 ? key : /^[a-z][\w-]{0,39}$/i.test(String(key)) ? `.${key}` : `[${shown(key)}]`))
    .join('');

/** Refuses a level for what one of its keys holds. */
export function refuse(path: Path, problem: string, cell: Cell | null = null): never {
  throw new Match3Error('invalid-level', `${nameOf(path)}: ${problem}`, path, cell && { row: cell.row, col: cell.col });
}

/** Refuses a level for one cell of a layer. */
export function refuseCell(layer: Path, cell: Cell, problem: string): never {
  const message = `${nameOf(layer)}, ${describeCell(cell)}: ${problem}`;
  throw new Match3Error('invalid-level', message, [...layer, cell.row], cell);
}
