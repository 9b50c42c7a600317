import type { Cell } from '@campus/match3-engine';
import { hasCell } from '../board/cells';
import type { Omen } from '../state/battle';
import { isStunned } from '../state/conditions';
import { isAlive } from '../state/fighter';
import type { LiveBattle } from '../state/live-battle';
import { lay } from './harm-and-help';

/** The moves for which a unit is exposed once all its marks are lifted. The move that lifts them is the first. */
const FOILED_MOVES = 2;

/** The other side lifts the mark of each cell that it strikes. */
export function liftMarks(live: LiveBattle, omen: Omen, struck: readonly { readonly cells: readonly Cell[] }[]): void {
  if (omen.side === live.side) return;
  const isStruck = (cell: Cell): boolean => struck.some(({ cells }) => hasCell(cells, cell));
  if (!omen.cells.some(isStruck)) return;
  const left = { ...omen, cells: omen.cells.filter((cell) => !isStruck(cell)) };
  live.omen = left.cells.length > 0 ? left : undefined;
  live.recorder?.events.push({ type: 'omen', change: 'lifted', omen: left });
  const maker = live.foes[omen.lane]!;
  if (live.omen || !isAlive(maker)) return;
  lay(live, maker, 'exposed', FOILED_MOVES);
  live.recorder?.charm(live, 'Foiled', maker.unit.color);
}

/** Marks fade when the unit that laid them falls or is stunned. */
export function breakOmen(live: LiveBattle): void {
  const { omen } = live;
  const maker = omen && live.teamOf(omen.side)[omen.lane]!;
  if (!maker || (isAlive(maker) && !isStunned(maker) && !live.isOver)) return;
  live.omen = undefined;
  live.recorder?.events.push({ type: 'omen', change: 'broken', omen: { ...omen, cells: [] } });
}
