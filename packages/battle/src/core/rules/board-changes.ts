// What effects do to a level's board, once it is at rest. None of it makes a match, so none of it attacks.
import { isTile, startLevel, type Attempt, type Cell, type Piece } from '@campus/match3-engine';
import { shuffle, type Random } from '@campus/random';
import type { Editor, StepSource } from '../board/board';
import { countObstacles, PIECES } from '../board/pieces';
import type { Omen, Order } from '../state/battle';
import type { Side } from '../state/fighter';
import type { LiveBattle } from '../state/live-battle';
import { breakOmen } from './omens';

/** `mover` is the side whose swap has just ended, if one has. */
export function changeBoard<Swap>(live: LiveBattle, board: StepSource<Swap>, mover: Side | null): void {
  const { editor } = board;
  breakOmen(live);
  if (editor) {
    const { omen } = live;
    redealIfStuck(live, editor);
    if (omen?.side === mover) {
      live.omen = undefined;
      place(live, editor, omen);
    }
    if (!live.isOver) live.orders.forEach((order, i) => carryOut(live, editor, order, i));
    breakOmen(live);
  }
  if (live.orders.length > 0) live.orders.length = 0;
  live.obstacles = countObstacles(board) ?? live.obstacles;
}

function carryOut(live: LiveBattle, editor: Editor, { count, ...order }: Order, index: number): void {
  const { obstacle } = PIECES[order.piece];
  // One warning stands at a time.
  if (obstacle && live.omen) return;
  const random = live.chance.of(`pieces ${index}`, live.moves);
  const omen = { ...order, cells: inReadingOrder(candidates(editor.read(), order, random).slice(0, count)) };
  if (omen.cells.length === 0) return;
  if (!obstacle) return place(live, editor, omen);
  live.omen = omen;
  live.recorder?.events.push({ type: 'omen', change: 'laid', omen });
}

const inReadingOrder = (cells: Cell[]): Cell[] => cells.sort((a, b) => a.row - b.row || a.col - b.col);

function cellsWhere({ board }: Attempt, test: (piece: Piece, cell: Cell) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < board.rows; row++) {
    for (let col = 0; col < board.cols; col++) {
      const content = board.grid[row]![col]!;
      if (isTile(content) && test(content, { row, col })) cells.push({ row, col });
    }
  }
  return cells;
}

const plainCells = (attempt: Attempt): Cell[] =>
  cellsWhere(attempt, ({ kind }, { row, col }) => kind === 'plain' && attempt.locks[row]![col] === 0);

/** The plain tiles, those to be taken first. */
function candidates(attempt: Attempt, { piece }: Omit<Order, 'count'>, random: Random): Cell[] {
  const { obstacle, spreads } = PIECES[piece];
  const cells = plainCells(attempt);
  shuffle(cells, random);
  if (!obstacle || cells.length === 0) return cells;
  const kin = spreads ? cellsWhere(attempt, ({ kind }) => kind === piece) : [];
  const centre = kin.length > 0 ? kin[random.below(kin.length)]! : cells[0]!;
  const distanceOf = ({ row, col }: Cell): number => Math.abs(row - centre.row) + Math.abs(col - centre.col);
  return cells.sort((a, b) => distanceOf(a) - distanceOf(b));
}

/** A cell that holds no plain tile by now is passed over. */
function place(live: LiveBattle, editor: Editor, omen: Omen): void {
  const placements = plainCells(editor.read())
    .filter((cell) => omen.cells.some(({ row, col }) => row === cell.row && col === cell.col))
    .map((cell) => PIECES[omen.piece].make(cell, omen.layers));
  editor.place(placements, omen);
  redealIfStuck(live, editor);
}

function redealIfStuck(live: LiveBattle, editor: Editor): void {
  if (!editor.isStuck()) return;
  const { level, seed, index } = editor.read();
  live.recorder?.events.push({ type: 'redeal' });
  editor.restart(startLevel(level, { seed, index: index + 1 }));
}
