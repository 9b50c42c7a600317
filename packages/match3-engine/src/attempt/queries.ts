// What can be asked of an attempt without playing on it.
import { colOf, isFirstPart, rowOf } from '../field/codes';
import { symbolOf } from '../field/notation';
import type { Boosters } from '../level/format/level';
import { parseLevel } from '../level/parse-level';
import type { EndReason } from '../level/rules/events';
import { isTile } from '../model/board';
import { checker } from '../model/errors';
import { legalActions } from './actions';
import { openAttempt, type Attempt } from './attempt';

/**
 * Checks all of an attempt that comes from storage, and brings its level to the newest version. `act` checks only what
 * the rules read, which the goals, the curtains and the stars are not.
 */
export function parseAttempt(stored: unknown): Attempt {
  const check = checker('invalid-attempt');
  const given = check.record('An attempt', stored);
  const attempt = { ...given, level: given.format === undefined ? given.level : parseLevel(given.level) } as Attempt;
  if (legalActions(attempt).length === 0 && attempt.status === 'playing') check.fail('A board has no move.');
  const { level } = attempt;
  const goals = check.list('goals', attempt.goals, level.goals.length).map((goal, i) => ({
    ...level.goals[i]!,
    left: check.integer('What is left of a goal', check.record('A goal', goal).left, 0),
  }));
  for (const curtain of check.list('curtains', attempt.curtains ?? [], level.curtains?.length ?? 0)) {
    const { left, open } = check.record('A curtain', curtain);
    check.integer('What is left of a curtain', left, 0);
    check.boolean('Whether a curtain is open', open);
  }
  return { ...attempt, goals, stars: check.integer('stars', attempt.stars, 0, 3) };
}

/**
 * An attempt's board as the rows of a level file, without spaces, and with `_` for a closed curtain. `layerMaps` is there if
 * the level defines a layer.
 */
export function formatLayers(attempt: Attempt): {
  tiles: string[];
  jelly: string[];
  locks: string[];
  layerMaps?: Record<string, string[]>;
} {
  const { field, compiled } = openAttempt(attempt);
  const { layers } = compiled.level;
  const rowsOf = (layer: Attempt['jelly']): string[] => layer.map((line) => line.map((count) => count || '.').join(''));
  const symbols = field.mapCells((place) =>
    symbolOf(field.pieces, attempt.board.grid[rowOf(place)]![colOf(place)]!, isFirstPart(field.codes[place]!)),
  );
  return {
    tiles: symbols.map((line) => line.join('')),
    jelly: rowsOf(attempt.jelly),
    locks: rowsOf(attempt.locks),
    ...(layers.length > 0 && {
      layerMaps: Object.fromEntries(layers.map(({ name }) => [name, rowsOf(attempt.layerMaps![name]!)])),
    }),
  };
}

/** The `reason` of the `end` event, for an attempt that was stored without its events. Null while it is being played. */
export function endReasonOf({ status, board, level, movesLeft, secondsLeft }: Attempt): EndReason | null {
  if (status !== 'lost') return status === 'won' ? 'goals' : null;
  if (board.grid.flat().some((content) => isTile(content) && content.countdown === 0)) return 'countdown';
  if (secondsLeft === 0) return 'time';
  return movesLeft === 0 && level.moves > 0 ? 'moves' : 'stuck';
}

/** Whether an attempt has had an action and is not over, so that to give it up would lose something. */
export function isUnderWay({ status, movesPlayed, boosters, level }: Attempt): boolean {
  const isUsed = (name: string): boolean => boosters[name as keyof Boosters] < level.boosters[name as keyof Boosters];
  return status === 'playing' && (movesPlayed > 0 || Object.keys(boosters).some(isUsed));
}
