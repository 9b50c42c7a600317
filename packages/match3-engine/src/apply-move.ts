import type { Move } from './board';
import { checker } from './errors';
import type { BoardEvent } from './events';
import { playMove } from './field/cascade';
import { placeAt } from './field/codes';
import { settlePaths } from './field/gravity';
import { reshuffle } from './field/shuffle';
import { toPlay, type Game } from './game';
import { finishGame, recordGame } from './game-events';
import { refusalOfMove } from './refusals';

/** Plays a move until the board is at rest. An illegal move throws. The given game stays as it was. */
export function applyMove(game: Game, move: Move): { game: Game; events: BoardEvent[] } {
  const play = toPlay(game);
  const refusal = refusalOfMove(play.field, move);
  if (refusal) throw refusal;

  recordGame(game, play).swapped(placeAt(move.from), placeAt(move.to));
  playMove(play, placeAt(move.from), placeAt(move.to));
  return finishGame(game, play);
}

/** Fills any empty cells and shuffles into a board with a move and no match: for a given board, or as a power-up. */
export function shuffleBoard(game: Game): { game: Game; events: BoardEvent[] } {
  const play = toPlay(game);
  if (play.rules.refill === 'none') checker('invalid-game').fail("A game with refill: 'none' is never shuffled.");
  recordGame(game, play);
  settlePaths(play);
  reshuffle(play, 'requested');
  return finishGame(game, play);
}
