import { EMPTY, isLoose } from '../field/codes';
import { findRuns } from '../field/runs';
import type { LevelPlay } from './level-play';
import { isSheltered } from './slides';

/**
 * Whether nothing matches, leaves, lies bare, opens or can move. One more step might still change it, by letting in a piece that waits,
 * or by sending pieces round a loop once more.
 */
export function isAtRest(state: LevelPlay): boolean {
  const { field, compiled, layerGrid } = state;
  const isAtExit = compiled.routes.exits.some((exit) => state.leavesAt(exit));
  const isBare = layerGrid.buried.some((buried) => layerGrid.isBare(buried));
  const isDue = compiled.curtains.some((curtain) => curtain.isDue(state));
  return !findRuns(field) && !isAtExit && !isBare && !isDue && !canFall(state) && !canSlideOn(state);
}

/** Along a path, or in at its head. */
function canFall({ field: { codes }, compiled: { routes, rules }, queued }: LevelPlay): boolean {
  const isFed = (head: number): boolean =>
    (rules.refill !== 'none' && !routes.paths.isShutAt(head)) ||
    routes.queues.some((queue, i) => queue.head === head && queued[i]! < queue.codes.length);
  return routes.paths.order.some((place, i) => {
    if (codes[place] !== EMPTY) return false;
    return routes.paths.headOf(place) === place ? isFed(place) : isLoose(codes[routes.paths.order[i + 1]!]!);
  });
}

/** A slide does not count if the piece could come round to make it again. */
function canSlideOn(state: LevelPlay): boolean {
  const { codes } = state.field;
  const { diagonals, paths, mayCircle } = state.compiled.routes;
  return paths.order.some(
    (to) =>
      codes[to] === EMPTY &&
      isSheltered(codes, paths, to) &&
      diagonals?.[to]!.some((from) => isLoose(codes[from]!) && !(mayCircle && placesBefore(state, from).has(to))),
  );
}

/** The places from which a piece could fall or slide to this one. */
function placesBefore({ field: { codes }, compiled: { routes } }: LevelPlay, place: number): Set<number> {
  const isOpen = (each: number): boolean => codes[each] === EMPTY || isLoose(codes[each]!);
  const found = new Set([place]);
  for (const to of found) {
    const above = routes.paths.between(routes.paths.headOf(to), to).slice(0, -1);
    const sources = [
      ...above.slice(-1),
      ...(above.every(isOpen) && !routes.paths.isShutAt(to) ? [] : routes.diagonals![to]!),
    ];
    for (const from of sources.filter(isOpen)) found.add(from);
  }
  return found;
}
