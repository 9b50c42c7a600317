// What happens to a level's board besides swaps: sweeps, which attack, traps that go off, and the pieces that effects bring.
import { startLevel, type Attempt, type Cell, type PiecePlacement } from '@campus/match3-engine';
import type { Random } from '@campus/random';
import type { BoardEditor, StepSource } from '../board/board';
import { cellsWhere, colorAt, hasCell, inReadingOrder, lineThrough, plainCells, shuffled } from '../board/cells';
import { countObstacles } from '../board/puzzle';
import { OBSTACLES, PIECES } from '../board/pieces';
import { SWEEPS } from '../board/sweeps';
import type { Amounts, PieceName, SweepName } from '../definition/encounter';
import type { ObstacleWarning } from '../state/battle';
import type { Side } from '../state/fighter';
import type { LiveBattle, Order } from '../state/live-battle';
import { strike } from './attacks';
import { trigger } from './charms';
import { fadeMarks } from './warnings';

/** All the waiting sweeps strike together. Their tiles attack as a blast's do, and so does the cascade that follows. */
export function sweep<Swap>(live: LiveBattle, { editor }: StepSource<Swap>): void {
  const orders = live.sweeps.splice(0);
  if (!editor) live.skippedSweeps += live.side === 'player' ? orders.length : -orders.length;
  if (!editor || live.isDecided) return;
  redealIfStuck(live, editor);
  const attempt = editor.read();
  const random = live.chance.of('sweeps', live.moves);
  let free = cellsWhere(attempt, ({ kind }) => kind !== 'curtain');
  const struck: Cell[] = [];
  for (const order of orders) {
    const name = order.effect.do as SweepName;
    const cells = SWEEPS[name].cells(free, order, attempt, random);
    if (cells.length === 0) continue;
    free = free.filter((cell) => !cells.includes(cell));
    struck.push(...cells);
    live.recorder?.events.push({ type: 'sweep', side: live.side, cause: order.cause, sweep: name, cells });
  }
  if (struck.length === 0) return;
  live.isSweeping = true;
  editor.clear(struck, (matches, blasts) => strike(live, matches, blasts));
  live.isSweeping = false;
}

/**
 * Traps that are due go off after any swap, and the computer's charms answer each. If that fells the last character,
 * the turn stays with the computer.
 */
export function setOffTraps<Swap>(live: LiveBattle, { editor }: StepSource<Swap>): void {
  for (const piece of live.compiled.obstacles) {
    const { trap } = OBSTACLES[piece];
    if (!editor || !trap) continue;
    const attempt = editor.read();
    const cells = cellsWhere(attempt, (each, cell) => each.kind === piece && trap.isDue(each, cell, attempt));
    if (cells.length === 0) continue;
    const { side, kills, isDecided } = live;
    // A countdown that runs out has ended the level, but the battle goes on.
    editor.restart({ ...attempt, status: 'playing' });
    editor.place(
      cells.map((cell) => replacementTile(live, attempt, cell)),
      { type: 'explosion', piece },
    );
    if (isDecided) continue;
    live.giveTurn('computer');
    for (let i = 0; i < cells.length && !live.isDecided; i++) trigger(live, trap.moment);
    if (side === 'computer' || live.isDecided) continue;
    live.giveTurn(side);
    live.kills = kills;
  }
}

/** A plain tile of the colour that the cell has, or else of the one that is furthest from a match. */
function replacementTile({ compiled }: LiveBattle, attempt: Attempt, cell: Cell): PiecePlacement {
  const lengthOf = (letter: string): number => lineThrough(attempt, cell, letter, []);
  const calmest = compiled.letters.reduce((best, letter) => (lengthOf(letter) < lengthOf(best) ? letter : best));
  return { cell, kind: 'plain', color: colorAt(attempt, cell) ?? calmest };
}

/** Carries out the orders, none of which attacks. `mover` is the side whose swap has just ended, if one has. */
export function changeBoard<Swap>(live: LiveBattle, board: StepSource<Swap>, mover: Side | null): void {
  const { editor } = board;
  fadeMarks(live);
  if (editor) {
    const { omen } = live;
    redealIfStuck(live, editor);
    if (omen?.side === mover) {
      live.omen = undefined;
      place(live, editor, omen, omen);
    }
    if (!live.isOver) live.orders.forEach((order, i) => carryOut(live, editor, order, i));
    fadeMarks(live);
  }
  if (live.orders.length > 0) live.orders.length = 0;
  if (board.count) live.obstacles = countObstacles(live.compiled, board as Required<typeof board>);
}

function carryOut(live: LiveBattle, editor: BoardEditor, order: Order, index: number): void {
  const { side, lane, cause, effect } = order;
  if (effect.do === 'redeal') return redeal(live, editor, cause);
  const random = live.chance.of(`pieces ${index}`, live.moves);
  if (effect.do === 'light') return light(live, editor.read(), order, random);
  const piece = effect.do as PieceName;
  const { isMarked, where } = PIECES[piece];
  // One warning stands at a time.
  if (isMarked && live.omen) return;
  const cells = inReadingOrder(where(editor.read(), random, effect).slice(0, effect.count));
  if (cells.length === 0) return;
  const omen = { side, lane, cause, piece, layers: effect.layers ?? 1, cells };
  if (!isMarked) return place(live, editor, omen, effect);
  live.omen = omen;
  live.recorder?.events.push({ type: 'omen', change: 'laid', omen });
}

function light(live: LiveBattle, attempt: Attempt, { side, cause, effect }: Order, random: Random): void {
  const { lit = [] } = live;
  const dark = plainCells(attempt).filter((cell) => !hasCell(lit, cell));
  const cells = inReadingOrder(shuffled(dark, random).slice(0, effect.count));
  if (cells.length === 0) return;
  live.lit = [...lit, ...cells];
  live.recorder?.events.push({ type: 'light', side, cause, cells });
}

/** A cell that holds no plain tile by now is passed over. */
function place(
  live: LiveBattle,
  editor: BoardEditor,
  { side, cause, piece, cells }: ObstacleWarning,
  amounts: Partial<Amounts>,
): void {
  const placements = plainCells(editor.read())
    .filter((cell) => hasCell(cells, cell))
    .map((cell) => PIECES[piece].make(cell, amounts));
  editor.place(placements, { type: 'pieces', side, cause, piece });
  redealIfStuck(live, editor);
}

function redealIfStuck(live: LiveBattle, editor: BoardEditor): void {
  if (editor.isStuck()) redeal(live, editor, null);
}

function redeal(live: LiveBattle, editor: BoardEditor, cause: string | null): void {
  const { level, seed, index } = editor.read();
  const puzzle = startLevel(level, { seed, index: index + 1 });
  live.recorder?.events.push({ type: 'redeal', cause, puzzle });
  editor.restart(puzzle);
}
