import type { Checker } from '@campus/input';
import { Random } from '@campus/random';
import { checkBoard, describeCell } from '../board';
import { checker } from '../errors';
import { placeOf } from '../field/codes';
import { toField } from '../field/convert';
import type { Field } from '../field/field';
import { checkIds } from '../game';
import { ATTEMPT_FORMAT, type Attempt } from './attempt';
import { LayerGrid, isStandard, maxCountOf } from './ground';
import { LevelPlay } from './level-play';
import { compileLevel } from './parse-level';
import type { CompiledLevel } from './plan';

/** Checks an attempt, which may have come from storage, and readies it for the rules. Its goals and stars are not read. */
export function openAttempt(attempt: Attempt): LevelPlay {
  const check = checker('invalid-attempt');
  const { format } = check.record('The attempt', attempt);
  if (format === undefined) {
    check.fail('This is not an attempt: pass what startLevel gave, or the attempt that act gave.');
  }
  check.format(format, ATTEMPT_FORMAT);
  const compiled = compileLevel(attempt.level);
  const count = (name: string, value: unknown, max?: number): number => check.integer(`attempt.${name}`, value, 0, max);

  const layerGrid = layerGridOf(check, compiled, attempt);
  const state = new LevelPlay(compiled, layerGrid, new Random(check.randomState('attempt.random', attempt.random)));
  state.status = check.choice('attempt.status', attempt.status, ['playing', 'won', 'lost']);
  state.score = count('score', attempt.score);
  if (compiled.countsMoves) {
    state.movesLeft = check.integer('attempt.movesLeft', attempt.movesLeft, Number(state.status === 'playing'));
  }
  if (compiled.level.seconds !== undefined) {
    state.secondsLeft = check[state.status === 'playing' ? 'positive' : 'nonNegative'](
      'attempt.secondsLeft',
      attempt.secondsLeft,
    );
  }
  state.movesPlayed = count('movesPlayed', attempt.movesPlayed);
  state.supplyLeft = count('relicsWaiting', attempt.relicsWaiting, state.supplyLeft);
  const { queues } = compiled.routes;
  check
    .list('attempt.queued', attempt.queued, queues.length)
    .forEach((each, i) => (state.queued[i] = count(`queued[${i}]`, each, queues[i]!.codes.length)));
  const collected = check.record('attempt.collected', attempt.collected);
  for (const [name, { index }] of compiled.entities.collected) {
    state.collected[index] = count(`collected.${name}`, collected[name]);
  }

  const boosters = check.record('attempt.boosters', attempt.boosters);
  for (const name of Object.keys(compiled.level.boosters)) count(`boosters.${name}`, boosters[name]);
  check.text('attempt.seed', attempt.seed);
  count('index', attempt.index);
  return state;
}

function fieldOf(check: Checker, { field: drawn, curtains, belts }: CompiledLevel, attempt: Attempt): Field {
  checkBoard(attempt.board, drawn.pieces, check);
  checkIds(check, 'attempt', attempt);
  const field = toField(attempt.board, drawn.palette.join(''), drawn.pieces);
  if (field.rows !== drawn.rows || field.cols !== drawn.cols || field.holes.join() !== drawn.holes.join()) {
    check.fail("The attempt's board does not have the size and the holes of its level.");
  }
  const stranger = field.palette[drawn.palette.length];
  if (stranger) check.fail(`The attempt's board has the colour ${stranger}, which its level does not.`);
  if (curtains.length > 0) {
    const hidden = curtains.flatMap((curtain) => (curtain.isClosed(field) ? curtain.places : [])).sort((a, b) => a - b);
    if (field.placesWhere((code) => code === field.pieces.curtain).join() !== hidden.join()) {
      check.fail("The curtains on the attempt's board are not those of its level.");
    }
  }
  for (const place of belts.keys()) {
    if (field.pieces.typeOf(field.codes[place]!).size) check.fail("The attempt's board has a larger piece on a belt.");
  }
  field.walls = drawn.walls;
  // Nothing says whether it is at rest: a level starts as it is drawn.
  field.mayHaveGaps = true;
  return field;
}

function layerGridOf(check: Checker, compiled: CompiledLevel, attempt: Attempt): LayerGrid {
  const field = fieldOf(check, compiled, attempt);
  const layerGrid = new LayerGrid(field);
  for (const layer of field.pieces.layers) {
    const holder = check.record('attempt.layerMaps', isStandard(layer) ? attempt : attempt.layerMaps);
    const name = `attempt.${isStandard(layer) ? '' : 'layerMaps.'}${layer.name}`;
    check.list(name, holder[layer.name], field.rows).forEach((line, row) =>
      check.list(`A row of ${name}`, line, field.cols).forEach((given, col) => {
        if (given === 0) return;
        const count = check.integer(`${name}[${row}][${col}]`, given, 0, maxCountOf(layer));
        if (layerGrid.faultOf(layer, placeOf(row, col))) {
          check.fail(`There can be no ${layer.name} at ${describeCell({ row, col })} of the attempt.`);
        }
        layerGrid.set(layer, placeOf(row, col), count);
      }),
    );
  }
  const { buried } = compiled.layerGrid;
  const dug = buried.length > 0 ? check.list('attempt.dug', attempt.dug, buried.length) : [];
  layerGrid.buried = buried.filter((_, i) => !check.boolean(`attempt.dug[${i}]`, dug[i]));
  return layerGrid;
}
