import { shown } from '@campus/input';
import type { Move } from './board';
import { checker } from './errors';
import type { Blast, Match } from './events';
import { playMove } from './field/cascade';
import { isPiece } from './field/codes';
import type { Field } from './field/field';
import { findMoves, fromOf, listedMoves, toOf, unpackMove } from './field/moves';
import { Play, Rules, type StepListener } from './field/play';
import { toPlay, type Game } from './game';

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
