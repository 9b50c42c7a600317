// What is announced a move before it comes: an enemy's ability, and obstacles, whose cells are marked.
import type { Cell } from '@campus/match3-engine';
import { hasCell } from '../board/cells';
import type { ObstacleWarning } from '../state/battle';
import { isStunned } from '../state/conditions';
import { isAlive } from '../state/fighter';
import type { LiveBattle } from '../state/live-battle';
import { aimOf, bestTarget, canAim, cast, isReady } from './abilities';
import { addCondition } from './fighter-changes';

/** The computer's move opens with the abilities of which it warned. A fallen target spares nobody: it aims anew. */
export function castWarned(live: LiveBattle): void {
  for (const user of live.allies) {
    if (user.warning === null || live.isDecided) continue;
    const warned = live.teamOf(aimOf(user))[user.warning]!;
    cast(live, user, (canAim(user, warned) ? warned : bestTarget(live, user)).lane);
  }
}

/** The computer's move ends with a warning from each enemy that is ready. */
export function giveWarnings(live: LiveBattle): void {
  for (const user of live.allies) {
    if (!isReady(user)) continue;
    const target = bestTarget(live, user);
    user.warning = target.lane;
    live.recorder?.changed(target, 'threatened', 0);
    live.recorder?.cast(live, user);
  }
}

/** The moves for which a unit is exposed once all its marks are lifted. The move that lifts them is the first. */
const FOILED_MOVES = 2;

/** The other side lifts the mark of each cell that it strikes. */
export function liftMarks(
  live: LiveBattle,
  omen: ObstacleWarning,
  struck: readonly { readonly cells: readonly Cell[] }[],
): void {
  if (omen.side === live.side) return;
  const isStruck = (cell: Cell): boolean => struck.some(({ cells }) => hasCell(cells, cell));
  if (!omen.cells.some(isStruck)) return;
  const left = { ...omen, cells: omen.cells.filter((cell) => !isStruck(cell)) };
  live.omen = left.cells.length > 0 ? left : undefined;
  live.recorder?.events.push({ type: 'omen', change: 'lifted', omen: left });
  const maker = live.foes[omen.lane]!;
  if (live.omen || !isAlive(maker)) return;
  addCondition(live, maker, 'exposed', FOILED_MOVES);
  live.recorder?.charm(live, 'Foiled', maker.unit.color);
}

/** Marks fade when the unit that laid them falls or is stunned. */
export function fadeMarks(live: LiveBattle): void {
  const { omen } = live;
  const maker = omen && live.teamOf(omen.side)[omen.lane]!;
  if (!maker || (isAlive(maker) && !isStunned(maker) && !live.isOver)) return;
  live.omen = undefined;
  live.recorder?.events.push({ type: 'omen', change: 'broken', omen: { ...omen, cells: [] } });
}
