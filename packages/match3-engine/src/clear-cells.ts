import type { Cell } from './board';
import { checker } from './errors';
import type { BoardEvent } from './events';
import { cascade, ensureMove } from './field/cascade';
import { NOWHERE, placeAt } from './field/codes';
import type { Field } from './field/field';
import { toPlay, type Game } from './game';
import { GameRecorder } from './game-recorder';
import { openToPlay } from './level/actions';
import { ATTEMPT_FORMAT, type Attempt } from './level/attempt';
import type { LevelEvent } from './level/level-events';
import { LevelRecorder } from './level/level-recorder';
import { bringToRest, playFree } from './level/turn';
import { refusalOfCells } from './refusals';

/**
 * Strikes some cells as a blast would, without a move, and plays on until the board is at rest. Special tiles among them
 * go off. Holes and empty cells are passed over.
 */
export function clearCells(game: Game, cells: readonly Cell[]): { game: Game; events: BoardEvent[] };
/** In a level it costs nothing, and counts towards the score and the goals. `game` is the next attempt. */
export function clearCells(game: Attempt, cells: readonly Cell[]): { game: Attempt; events: LevelEvent[] };
export function clearCells(game: Game | Attempt, cells: readonly Cell[]): Settled {
  return strike(game, cells);
}

/**
 * Brings a given board to rest: its matches go, its gaps are filled, and it is shuffled if it then has no move. A second
 * call changes nothing.
 */
export function settle(game: Game): { game: Game; events: BoardEvent[] };
/** In a level it costs nothing, and counts towards the score and the goals. `game` is the next attempt. */
export function settle(game: Attempt): { game: Attempt; events: LevelEvent[] };
export function settle(game: Game | Attempt): Settled {
  return strike(game, []);
}

interface Settled {
  game: Game | Attempt;
  events: BoardEvent[] | LevelEvent[];
}

const isAttempt = (game: Game | Attempt): game is Attempt =>
  'format' in game && game.format?.name === ATTEMPT_FORMAT.name;

function strike(game: Game | Attempt, cells: readonly Cell[]): Settled {
  checker('invalid-game').record('The game', game);
  if (isAttempt(game)) {
    const state = openToPlay(game);
    const recorder = new LevelRecorder(game, state);
    const places = placesOf(state.field, cells);
    if (places.length === 0) bringToRest(state);
    else playFree(state, NOWHERE, NOWHERE, places);
    const { attempt, events } = recorder.finish();
    return { game: attempt, events };
  }
  const play = toPlay(game);
  const recorder = new GameRecorder(game, play);
  cascade(play, NOWHERE, NOWHERE, placesOf(play.field, cells));
  ensureMove(play);
  return recorder.finish();
}

function placesOf(field: Field, cells: readonly Cell[]): number[] {
  const listed = checker('invalid-move').list('The cells', cells) as Cell[];
  const refusal = refusalOfCells(field, listed, 'Each cell must be { row, col }');
  if (refusal) throw refusal;
  return cells.map(placeAt);
}
