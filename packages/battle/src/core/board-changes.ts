// What effects do to a level's board, once it is at rest. None of it makes a match, so none of it attacks.
import { isTile, startLevel, type Attempt, type Cell, type Piece } from '@campus/match3-engine';
import { shuffle, type Random } from '@campus/random';
import type { Fight } from './fight';
import type { Side } from './fighter';
import { breakOmen } from './omens';
import { countObstacles, PIECES, type Omen, type Order } from './pieces';
import type { Editor, StepSource } from './step';

/** `mover` is the side whose swap has just ended, if one has. */
export function changeBoard<Swap>(fight: Fight, board: StepSource<Swap>, mover: Side | null): void {
  const { editor } = board;
  breakOmen(fight);
  if (editor) {
    const { omen } = fight;
    redealIfStuck(fight, editor);
    if (omen?.side === mover) {
      fight.omen = undefined;
      place(fight, editor, omen);
    }
    if (!fight.isOver) fight.orders.forEach((order, i) => carryOut(fight, editor, order, i));
    breakOmen(fight);
  }
  if (fight.orders.length > 0) fight.orders.length = 0;
  fight.obstacles = countObstacles(board) ?? fight.obstacles;
}

function carryOut(fight: Fight, editor: Editor, { count, ...order }: Order, index: number): void {
  const { obstacle } = PIECES[order.piece];
  // One warning stands at a time.
  if (obstacle && fight.omen) return;
  const random = fight.chance.of(`pieces ${index}`, fight.moves);
  const omen = { ...order, cells: inReadingOrder(candidates(editor.read(), order, random).slice(0, count)) };
  if (omen.cells.length === 0) return;
  if (!obstacle) return place(fight, editor, omen);
  fight.omen = omen;
  fight.recorder?.events.push({ type: 'omen', change: 'laid', omen });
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
function place(fight: Fight, editor: Editor, omen: Omen): void {
  const placements = plainCells(editor.read())
    .filter((cell) => omen.cells.some(({ row, col }) => row === cell.row && col === cell.col))
    .map((cell) => PIECES[omen.piece].make(cell, omen.layers));
  editor.place(placements, omen);
  redealIfStuck(fight, editor);
}

function redealIfStuck(fight: Fight, editor: Editor): void {
  if (!editor.isStuck()) return;
  const { level, seed, index } = editor.read();
  fight.recorder?.events.push({ type: 'redeal' });
  editor.restart(startLevel(level, { seed, index: index + 1 }));
}
