import type { Move } from './board';
import { checker } from './errors';
import type { BoardEvent } from './events';
import { cascade, ensureMove } from './field/cascade';
import { placeOf } from './field/codes';
import { settleLines } from './field/gravity';
import { reshuffle } from './field/shuffle';
import { toPlay, type Game } from './game';
import { refusalOf } from './queries';
import { Recorder } from './recorder';

/** Plays a move until the board is at rest. An illegal move throws. The given game stays as it was. */
export function applyMove(game: Game, move: Move): { game: Game; events: BoardEvent[] } {
  const play = toPlay(game);
  const refusal = refusalOf(play.field, game.board, move);
  if (refusal) throw refusal;

  const recorder = new Recorder(game, play);
  recorder.swapped(move);
  cascade(play, placeOf(move.from.row, move.from.col), placeOf(move.to.row, move.to.col));
  ensureMove(play);
  return recorder.finish();
}

/** Fills any empty cells and shuffles into a board with a move and no match: for a given board, or as a power-up. */
export function shuffleBoard(game: Game): { game: Game; events: BoardEvent[] } {
  const play = toPlay(game);
  if (play.refill === 'none') checker('invalid-game').fail("A game with refill: 'none' is never shuffled.");
  const recorder = new Recorder(game, play);
  settleLines(play, 0);
  reshuffle(play, 'requested');
  return recorder.finish();
}
