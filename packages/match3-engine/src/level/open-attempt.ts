import type { Checker } from '@campus/input';
import { Random } from '@campus/random';
import { checkBoard, describeCell } from '../board';
import { checker } from '../errors';
import { HOLE, isColored, placeOf } from '../field/codes';
import { toField } from '../field/convert';
import type { Field } from '../field/field';
import { checkIds } from '../game';
import { ATTEMPT_FORMAT, type Attempt } from './attempt';
import { Layer, MAX_LAYERS } from './layer';
import { LevelPlay } from './level-play';
import { planOf } from './parse-level';
import type { Plan } from './plan';
import { lockTiles } from './read-layers';

/** Checks an attempt, which may have come from storage, and readies it for the rules. Its goals and stars are not read. */
export function openAttempt(attempt: Attempt): LevelPlay {
  const check = checker('invalid-attempt');
  const { format } = check.record('The attempt', attempt);
  if (format === undefined) {
    check.fail('This is not an attempt: pass what startLevel gave, or the attempt that act gave.');
  }
  check.format(format, ATTEMPT_FORMAT);
  const plan = planOf(attempt.level);
  const count = (name: string, value: unknown, max?: number): number => check.integer(`attempt.${name}`, value, 0, max);

  const field = fieldOf(check, plan, attempt);
  const jelly = layerOf(check, field, 'jelly', attempt, (code) => code !== HOLE);
  const locks = layerOf(check, field, 'locks', attempt, isColored);
  lockTiles(field, locks);
  const state = new LevelPlay(
    plan,
    { field, jelly, locks },
    new Random(check.randomState('attempt.random', attempt.random)),
  );
  state.status = check.choice('attempt.status', attempt.status, ['playing', 'won', 'lost']);
  state.score = count('score', attempt.score);
  state.movesLeft = check.integer('attempt.movesLeft', attempt.movesLeft, Number(state.status === 'playing'));
  state.movesPlayed = count('movesPlayed', attempt.movesPlayed);
  state.relicsWaiting = count('relicsWaiting', attempt.relicsWaiting, state.relicsWaiting);
  const { queues } = plan.course;
  state.queued = check
    .list('attempt.queued', attempt.queued, queues.length)
    .map((each, i) => count(`queued[${i}]`, each, queues[i]!.codes.length));
  const collected = check.record('attempt.collected', attempt.collected);
  state.relicsCollected = count('collected.$', collected.$);
  field.palette.forEach((letter, color) => (state.removed[color] = count(`collected.${letter}`, collected[letter])));

  const boosters = check.record('attempt.boosters', attempt.boosters);
  for (const name of Object.keys(plan.level.boosters)) count(`boosters.${name}`, boosters[name]);
  check.text('attempt.seed', attempt.seed);
  count('index', attempt.index);
  return state;
}

function fieldOf(check: Checker, { field: drawn }: Plan, attempt: Attempt): Field {
  checkBoard(attempt.board, drawn.pieces, check);
  checkIds(check, 'attempt', attempt);
  const field = toField(attempt.board, drawn.palette.join(''), drawn.pieces);
  if (field.rows !== drawn.rows || field.cols !== drawn.cols || field.holes.join() !== drawn.holes.join()) {
    check.fail("The attempt's board does not have the size and the holes of its level.");
  }
  const stranger = field.palette[drawn.palette.length];
  if (stranger) check.fail(`The attempt's board has the colour ${stranger}, which its level does not.`);
  // Nothing says whether it is at rest: a level starts as it is drawn.
  field.mayHaveGaps = true;
  return field;
}

function layerOf(
  check: Checker,
  field: Field,
  name: 'jelly' | 'locks',
  attempt: Attempt,
  fits: (code: number) => boolean,
): Layer {
  const layer = new Layer(field.rows);
  check.list(`attempt.${name}`, attempt[name], field.rows).forEach((line, row) =>
    check.list(`A row of attempt.${name}`, line, field.cols).forEach((count, col) => {
      if (count === 0) return;
      const place = placeOf(row, col);
      layer.set(place, check.integer(`attempt.${name}[${row}][${col}]`, count, 0, MAX_LAYERS));
      if (!fits(field.codes[place]!)) {
        check.fail(`There can be no ${name} at ${describeCell({ row, col })} of the attempt.`);
      }
    }),
  );
  return layer;
}
