import type { Cell } from '@campus/match3-engine';
import { isStunned } from './conditions';
import type { Fight } from './fight';
import { isAlive } from './fighter';
import type { Omen } from './pieces';

/** The moves for which a unit is exposed once all its marks are lifted. The move that lifts them is the first. */
const FOILED_MOVES = 2;

/** The other side lifts the mark of each cell that it strikes. */
export function liftMarks(fight: Fight, omen: Omen, struck: readonly { readonly cells: readonly Cell[] }[]): void {
  if (omen.side === fight.side) return;
  const isStruck = ({ row, col }: Cell): boolean =>
    struck.some(({ cells }) => cells.some((cell) => cell.row === row && cell.col === col));
  if (!omen.cells.some(isStruck)) return;
  const left = { ...omen, cells: omen.cells.filter((cell) => !isStruck(cell)) };
  fight.omen = left.cells.length > 0 ? left : undefined;
  fight.recorder?.events.push({ type: 'omen', change: 'lifted', omen: left });
  const maker = fight.foes[omen.lane]!;
  if (fight.omen || !isAlive(maker)) return;
  fight.lay(maker, 'exposed', FOILED_MOVES);
  fight.recorder?.charm(fight, 'Foiled', maker.unit.color);
}

/** Marks fade when the unit that laid them falls or is stunned. */
export function breakOmen(fight: Fight): void {
  const { omen } = fight;
  const maker = omen && fight.teamOf(omen.side)[omen.lane]!;
  if (!maker || (isAlive(maker) && !isStunned(maker) && !fight.isOver)) return;
  fight.omen = undefined;
  fight.recorder?.events.push({ type: 'omen', change: 'broken', omen: { ...omen, cells: [] } });
}
