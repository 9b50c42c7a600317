// What can be asked of a board or a game without playing on it.
import { shown } from '@campus/input';
import { checkBoard } from '../field/check-board';
import { isPiece } from '../field/codes';
import { toField } from '../field/convert';
import type { Field } from '../field/field';
import { groupRuns } from '../field/groups';
import { findMoves, fromOf, listedMoves, toOf, unpackMove } from '../field/moves';
import { refusalOfMove } from '../field/refusals';
import { findRuns } from '../field/runs';
import type { Board, Move } from '../model/board';
import { STANDARD_LAYERS } from '../model/definitions';
import { checker } from '../model/errors';
import type { Blast, Match } from '../model/events';
import { playMove } from '../play/cascade';
import { Play, Rules, type StepListener } from '../play/play';
import { toPlay, type Game } from './game';

/** `matters` tells what could change the answer. */
function fieldOf(board: Board, matters: (name: string) => boolean = () => true): Field {
  checkBoard(board);
  const unseen = Array.isArray(board.unseen) && (board.unseen as string[]).find(matters);
  if (unseen) {
    checker('invalid-board').fail(
      `This is the board of a level with ${unseen}, which a board alone does not show. Use legalActions(attempt).`,
    );
  }
  return toField(board);
}

/** The matches on a board, in the reading order of their first tiles. */
export function findMatches(board: Board): Match[] {
  // Tiles match across walls, and under our own covers.
  const field = fieldOf(board, (unseen) => unseen !== 'walls' && !STANDARD_LAYERS.some(({ name }) => name === unseen));
  findRuns(field);
  return groupRuns(field);
}

/** Each legal swap once, from its upper or left tile: in the reading order of `from`, rightwards before downwards. */
export function legalMoves(board: Board): Move[] {
  const field = fieldOf(board);
  findMoves(field);
  return listedMoves(field).map(unpackMove);
}

/** Whether `applyMove` would take this move. Either tile may be `from`. */
export function isLegalMove(board: Board, move: Move): boolean {
  return refusalOfMove(fieldOf(board), move) === null;
}

/** What a move does with the tiles that are on the board now, as if no new ones came. */
export interface Preview {
  /** The move, as `legalMoves` gives it. */
  readonly move: Move;
  /** The first step is certain. New tiles may change the later ones. */
  readonly steps: readonly { readonly matches: readonly Match[]; readonly blasts: readonly Blast[] }[];
  /** How many tiles and stones those steps take. */
  readonly cleared: number;
}

/** A preview with its score. */
export interface RankedMove extends Preview {
  /** What the scoring function made of it. */
  readonly score: number;
}

/** How to rank moves. */
export interface RankOptions {
  /** Higher is better. The default is the number of tiles cleared. */
  readonly score?: ((preview: Preview) => number) | undefined;
}

/** All legal moves, best first; equals stay in the order of `legalMoves`. It never looks at the tiles to come. */
export function rankMoves(game: Game, options: RankOptions = {}): RankedMove[] {
  const check = checker('invalid-option');
  check.record('the options', options, ['score']);
  const { score = (preview: Preview) => preview.cleared } = options;
  if (typeof score !== 'function') check.fail(`score must be a function, not ${shown(score)}.`);
  const play = toPlay(game);
  const countTiles = (field: Field): number => field.placesWhere(isPiece).length;
  const tilesBefore = countTiles(play.field);
  const rules = new Rules({ ...play.rules, refill: 'none', isRefillEven: false, limitsSteps: false });

  findMoves(play.field);
  const ranked = listedMoves(play.field).map((move) => {
    const imagined = new Play(play.field.copy(), rules, play.random, null);
    const steps: Preview['steps'][number][] = [];
    let created = 0;
    const onStep: StepListener = (matches, blasts) => {
      steps.push({ matches, blasts });
      // Each match of more than three tiles leaves a special one.
      if (rules.specials) created += matches.filter((match) => match.cells.length > 3).length;
    };
    imagined.onStep = onStep;
    playMove(imagined, fromOf(move), toOf(move));
    const preview = { move: unpackMove(move), steps, cleared: tilesBefore + created - countTiles(imagined.field) };
    const points = score(preview);
    if (typeof points !== 'number' || Number.isNaN(points)) {
      check.fail(`score must return a number, not ${shown(points)}.`);
    }
    return { ...preview, score: points };
  });
  return ranked.sort((a, b) => b.score - a.score || 0);
}
