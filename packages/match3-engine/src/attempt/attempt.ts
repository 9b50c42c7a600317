import type { Checker } from '@campus/input';
import { mixSeed, Random, streamState, type RandomState, type Seed } from '@campus/random';
import { checkBoard, checkIds } from '../field/check-board';
import { placeOf } from '../field/codes';
import { toBoard, toField } from '../field/convert';
import type { Field } from '../field/field';
import type { CompiledLevel } from '../level/compile/compiled-level';
import { isStandard, LayerGrid, maxCountOf } from '../level/compile/layers';
import type { Boosters, Goal, Level } from '../level/format/level';
import { compileLevel } from '../level/parse-level';
import { LevelPlay } from '../level/rules/level-play';
import { describeCell, type Board, type Piece } from '../model/board';
import { checker, Match3Error } from '../model/errors';

export const ATTEMPT_FORMAT = { name: 'campus-attempt', version: 1 } as const;

/** One try at a level, between actions, as plain JSON. No function changes one. */
export interface Attempt {
  /** Its format and version, for when it is stored. */
  readonly format: { readonly name: 'campus-attempt'; readonly version: number };
  /** The level that is played. */
  readonly level: Level;
  /** What it was started with. */
  readonly seed: string;
  /** Its number among the seed's attempts. */
  readonly index: number;
  /** If it is `lost` with moves left, the board had no move or a countdown ran out. */
  readonly status: 'playing' | 'won' | 'lost';
  /** The points so far. */
  readonly score: number;
  /** 0 until it is won, and then 1 to 3. */
  readonly stars: number;
  /** Of the budget; 0 if the level is endless or has a time limit. A finale leaves it as it was at the win. */
  readonly movesLeft: number;
  /** Of the time limit. It is there if the level has one. */
  readonly secondsLeft?: number;
  /** The swaps and taps so far. */
  readonly movesPlayed: number;
  /** The level's goals, each with the cells, the count or the points still missing. */
  readonly goals: readonly (Goal & { readonly left: number })[];
  /** For each of the level's curtains, what is missing of its goal. It is there if the level has any. */
  readonly curtains?: readonly { readonly left: number; readonly open: boolean }[];
  /** Those not yet used. */
  readonly boosters: Boosters;
  /**
   * How many tiles have been removed of each colour, and under `$` how many relics have left. By name, it also has the
   * level's own pieces, layers, items and buried things, and whatever else a goal or a curtain collects.
   */
  readonly collected: Readonly<Record<string, number>>;
  /** The pieces. */
  readonly board: Board<Piece>;
  /** The layers of jelly under each cell, as `[row][col]`. */
  readonly jelly: readonly (readonly number[])[];
  /** The layers of lock on each cell's piece. */
  readonly locks: readonly (readonly number[])[];
  /** The same for each of the level's own layers, by name. It is there if the level has any. */
  readonly layerMaps?: Readonly<Record<string, readonly (readonly number[])[]>>;
  /** For each of the level's `buried`, whether it is dug up. It is there if the level has any. */
  readonly dug?: readonly boolean[];
  /** How many pieces of each of the level's queues have entered. */
  readonly queued: readonly number[];
  /** How many of the level's `relics` have yet to enter. */
  readonly relicsWaiting: number;
  /** The state of the generator. */
  readonly random: RandomState;
  /** The id of the next new piece. */
  readonly nextId: number;
}

/** What decides an attempt. */
export interface StartOptions {
  /** Decides the random tiles. */
  readonly seed: Seed;
  /** Starts the attempt that has this number in a playtest with the same seed. The default is 0. */
  readonly index?: number | undefined;
}

/** Starts a level as it is drawn, with its random tiles filled so that nothing matches and there is a move. */
export function startLevel(level: Level, options: StartOptions): Attempt {
  const compiled = compileLevel(level);
  const check = checker('invalid-option');
  const seed = check.seed(check.record('the options', options ?? {}, ['seed', 'index']).seed);
  const index = check.integer('index', options.index ?? 0, 0);
  const state = LevelPlay.start(compiled, new Random(streamState(mixSeed(seed), index)));
  return toAttempt(state, { seed, index, boosters: compiled.level.boosters, ...toBoard<Piece>(state.field, 0) });
}

/** `kept` is what the rules know nothing of. */
export function toAttempt(
  state: LevelPlay,
  kept: Pick<Attempt, 'seed' | 'index' | 'boosters' | 'board' | 'nextId'>,
): Attempt {
  const { compiled, field, layerGrid, status, score } = state;
  const { level } = compiled;
  const collected: Record<string, number> = {};
  for (const [name, { index }] of compiled.entities.collected) collected[name] = state.collected[index]!;
  const [jelly, locks, ...own] = field.pieces.layers.map((layer) => layerGrid.rowsOf(layer));
  const { rows, cols, grid } = kept.board;
  const covers = field.pieces.layers
    .filter((layer) => layer.role === 'cover' && (compiled.layerGrid.has(layer) || layerGrid.has(layer)))
    .map(({ name }) => name);
  const unseen = [...covers, ...(field.walls ? ['walls'] : []), ...(field.pieces.hasSquares ? ['squares'] : [])];
  const curtains = compiled.curtains.map((each) => ({ left: each.goal.leftIn(state), open: !each.isClosed(field) }));
  return {
    format: ATTEMPT_FORMAT,
    level,
    seed: kept.seed,
    index: kept.index,
    status,
    score,
    stars: status === 'won' ? 1 + (level.stars?.filter((needed) => score >= needed).length ?? 0) : 0,
    movesLeft: state.movesLeft,
    ...(level.seconds !== undefined && { secondsLeft: state.secondsLeft }),
    movesPlayed: state.movesPlayed,
    goals: level.goals.map((goal, i) => ({ ...goal, left: state.leftOf(compiled.goals[i]!) })),
    ...(curtains.length > 0 && { curtains }),
    boosters: kept.boosters,
    collected,
    board: unseen.length > 0 ? { rows, cols, grid, unseen } : { rows, cols, grid },
    jelly: jelly!,
    locks: locks!,
    ...(own.length > 0 && { layerMaps: Object.fromEntries(level.layers.map(({ name }, i) => [name, own[i]!])) }),
    ...(level.buried.length > 0 && {
      dug: level.buried.map((_, i) => layerGrid.buried.every(({ index }) => index !== i)),
    }),
    queued: [...state.queued],
    relicsWaiting: state.supplyLeft,
    random: state.play.random.state,
    nextId: kept.nextId,
  };
}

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

/** Opens an attempt that is to be played on. */
export function openToPlay(attempt: Attempt): LevelPlay {
  const state = openAttempt(attempt);
  if (state.status === 'playing') return state;
  throw new Match3Error('attempt-over', `This attempt is already ${state.status}. Start another with startLevel.`);
}

function fieldOfAttempt(check: Checker, { field: drawn, curtains, belts }: CompiledLevel, attempt: Attempt): Field {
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
  const field = fieldOfAttempt(check, compiled, attempt);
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
