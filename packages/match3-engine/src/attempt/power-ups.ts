// What a game may do to its board between moves, at no cost. Each works on a plain game and on an attempt at a level.
import { EMPTY, isLoose, NOWHERE, placeAt } from '../field/codes';
import { refusalOfCells } from '../field/refusals';
import { findRuns } from '../field/runs';
import { finishGame, recordGame } from '../game/apply-move';
import { toPlay, type Game } from '../game/game';
import { putStarters, roomForStarters } from '../level/compile/deal';
import type { LevelEvent } from '../level/rules/events';
import type { LevelPlay } from '../level/rules/level-play';
import { isSheltered } from '../level/rules/slides';
import type { LevelState } from '../level/rules/state';
import type { Cell, Tile } from '../model/board';
import { checker, Match3Error } from '../model/errors';
import type { BoardEvent, PlaceEvent } from '../model/events';
import { NO_PLACES, playFree } from '../play/cascade';
import type { Play } from '../play/play';
import { ATTEMPT_FORMAT, openToPlay, type Attempt } from './attempt';
import { applyPlacements, type LayerPlacement, type PiecePlacement } from './placements';
import { finishAttempt, recordAttempt } from './record';

/**
 * Strikes some cells as a blast would, without a move, and plays on until the board is at rest. Special tiles among them
 * go off. Holes and empty cells are passed over.
 */
export function clearCells(game: Game, cells: readonly Cell[]): { game: Game; events: BoardEvent[] };
/** In a level it costs nothing, and counts towards the score and the goals. `game` is the next attempt. */
export function clearCells(game: Attempt, cells: readonly Cell[]): { game: Attempt; events: LevelEvent[] };
export function clearCells(game: Game | Attempt, cells: readonly Cell[]): Settled {
  return change(game, ({ field }) => {
    const listed = checker('invalid-move').list('The cells', cells) as Cell[];
    const refusal = refusalOfCells(field, listed, 'Each cell must be { row, col }');
    if (refusal) throw refusal;
    return cells.map(placeAt);
  });
}

/**
 * Puts pieces on a board, one after another, and plays on until it is at rest. What they replace is gone without a score or
 * an effect.
 */
export function placePieces(
  game: Game,
  placements: readonly (PiecePlacement & { readonly kind: Tile['kind'] })[],
): { game: Game; events: (PlaceEvent | BoardEvent)[] };
/** In a level it may lay layers too, and a cover stays on its cell. `game` is the next attempt. */
export function placePieces(
  game: Attempt,
  placements: readonly (PiecePlacement | LayerPlacement)[],
): { game: Attempt; events: LevelEvent[] };
export function placePieces(game: Game | Attempt, placements: readonly (PiecePlacement | LayerPlacement)[]): Settled {
  return change(game, (play, state) => {
    applyPlacements(play, state, placements);
    return NO_PLACES;
  });
}

/**
 * Brings a given board to rest: its matches go, its gaps are filled, and it is shuffled if it then has no move. A second
 * call changes nothing.
 */
export function settle(game: Game): { game: Game; events: BoardEvent[] };
/** In a level it costs nothing, and counts towards the score and the goals. `game` is the next attempt. */
export function settle(game: Attempt): { game: Attempt; events: LevelEvent[] };
export function settle(game: Game | Attempt): Settled {
  return change(game, () => NO_PLACES);
}

/**
 * Puts the special tiles that a player has bought in the place of random plain ones, as the level's `starters` are. It is
 * refused after the first move, and nothing else on the board changes. `game` is the next attempt.
 */
export function placeStarters(attempt: Attempt, names: readonly string[]): { game: Attempt; events: LevelEvent[] } {
  const state = openToPlay(attempt);
  const check = checker('invalid-move');
  const { specials } = state.field.pieces;
  const known = specials.map(({ name }) => name);
  const bought = check
    .list('The starters', names)
    .map((name) => specials[known.indexOf(check.choice('A starter', name, known))]!);
  if (state.movesPlayed > 0) check.fail('Starters are placed before the first move. After it, use placePieces.');
  const room = roomForStarters(state.field).length;
  if (bought.length > room) {
    const problem = `There are ${bought.length} starters, but only ${room} plain tiles have room for one.`;
    throw new Match3Error('no-target', problem);
  }
  recordAttempt(attempt, state);
  putStarters(state.play, bought);
  const { attempt: game, events } = finishAttempt(attempt, state);
  return { game, events };
}

interface Settled {
  game: Game | Attempt;
  events: (PlaceEvent | BoardEvent)[] | LevelEvent[];
}

const isAttempt = (game: Game | Attempt): game is Attempt =>
  'format' in game && game.format?.name === ATTEMPT_FORMAT.name;

/** `prepare` may change the board, and gives the places to strike. */
function change(game: Game | Attempt, prepare: (play: Play, state: LevelPlay | null) => readonly number[]): Settled {
  checker('invalid-game').record('The game', game);
  if (!isAttempt(game)) {
    const play = toPlay(game);
    recordGame(game, play);
    playFree(play, NOWHERE, NOWHERE, prepare(play, null));
    return finishGame(game, play);
  }
  const state = openToPlay(game);
  recordAttempt(game, state);
  const targets = prepare(state.play, state);
  if (targets.length === 0 && isAtRest(state)) state.endAction(false);
  else playFree(state.play, NOWHERE, NOWHERE, targets);
  const { attempt, events } = finishAttempt(game, state);
  return { game: attempt, events };
}

/**
 * Whether nothing matches, leaves, lies bare, opens or can move. One more step might still change it, by letting in a piece that waits,
 * or by sending pieces round a loop once more.
 */
function isAtRest(state: LevelState): boolean {
  const { field, compiled, layerGrid } = state;
  const isAtExit = compiled.routes.exits.some((exit) => state.leavesAt(exit));
  const isBare = layerGrid.buried.some((buried) => layerGrid.isBare(buried));
  const isDue = compiled.curtains.some((curtain) => curtain.isDue(state));
  return !findRuns(field) && !isAtExit && !isBare && !isDue && !canFall(state) && !canSlideOn(state);
}

/** Along a path, or in at its head. */
function canFall({ field: { codes }, compiled: { routes, rules }, queued }: LevelState): boolean {
  const isFed = (head: number): boolean =>
    (rules.refill !== 'none' && !routes.paths.isShutAt(head)) ||
    routes.queues.some((queue, i) => queue.head === head && queued[i]! < queue.codes.length);
  return routes.paths.order.some((place, i) => {
    if (codes[place] !== EMPTY) return false;
    return routes.paths.headOf(place) === place ? isFed(place) : isLoose(codes[routes.paths.order[i + 1]!]!);
  });
}

/** A slide does not count if the piece could come round to make it again. */
function canSlideOn(state: LevelState): boolean {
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
function placesBefore({ field: { codes }, compiled: { routes } }: LevelState, place: number): Set<number> {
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
