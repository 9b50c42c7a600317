// What a game may do to its board between moves, at no cost. Each works on a plain game and on an attempt at a level.
import type { Cell, Tile } from './board';
import { checker, Match3Error } from './errors';
import type { BoardEvent, PlaceEvent } from './events';
import { NO_PLACES, playFree } from './field/cascade';
import { NOWHERE, placeAt } from './field/codes';
import type { Play } from './field/play';
import { toPlay, type Game } from './game';
import { finishGame, recordGame } from './game-events';
import { openToPlay } from './level/actions';
import { ATTEMPT_FORMAT, type Attempt } from './level/attempt';
import { finishAttempt, recordAttempt } from './level/attempt-events';
import { putStarters, roomForStarters } from './level/free-specials';
import type { LevelEvent } from './level/level-events';
import type { LevelPlay } from './level/level-play';
import { isAtRest } from './level/rest';
import { applyPlacements, type LayerPlacement, type PiecePlacement } from './placements';
import { refusalOfCells } from './refusals';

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
    throw new Match3Error(
      'no-target',
      `There are ${bought.length} starters, but only ${room} plain tiles have room for one.`,
    );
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
