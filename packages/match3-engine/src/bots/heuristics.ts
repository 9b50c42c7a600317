// What a first step prepares, beyond what it does for the goals at once. Each heuristic follows from a trait, and a level that
// lacks the trait does not have it.
import { Area } from '../field/area';
import {
  canMatch,
  colorOf,
  countBits,
  countOf,
  firstPartOf,
  firstPlaceIn,
  isCovered,
  isSpecial,
  kindOf,
  rowOf,
} from '../field/codes';
import { zeros, type Field } from '../field/field';
import { BY_ANY_MATCH, BY_BLAST, byMatchOf } from '../field/pieces';
import type { CompiledLevel } from '../level/compile/compiled-level';
import { successorsOf, type CompiledEffect } from '../level/compile/effects';
import { kindsThatHelp, type CompiledGoal } from '../level/compile/goals';
import type { LevelPlay } from '../level/rules/level-play';
import { GoalScorer } from './goal-scorer';
import { sumOfStruck } from './progress';

export interface Heuristic {
  /** Looks at a board before its moves are weighed. Returns whether it could add to a move that strikes only plain tiles. */
  prepare?(state: LevelPlay): boolean;
  /** Whether it could add to a move that strikes this piece. */
  appliesTo?(code: number): boolean;
  /** Of a move that is made, and whose first step has yet to strike. */
  worthOfMove(state: LevelPlay): number;
}

/** What the heuristics need of the `MoveScorer`. */
interface Scorer {
  /** For the goals alone. */
  worthOfStruck(state: LevelPlay, step: number): number;
  /** For keeping a special tile. */
  readonly worthOfSpecial: number;
}

/** How many explosions in a row are foreseen. */
const CHAIN = 2;
const NEAR = /* @__PURE__ */ new Area(['..x..', '.xxx.', 'xxxxx', '.xxx.', '..x..']);
/** Of a goal's smallest share, for a tile of the right colour near a piece. */
const NEAR_TILE = 0.04;
/** What a cell that is cleared there counts, as such a tile. */
const CLEARED_CELL = 0.75;

/** `dangerOf` gives the chance that a piece's countdown runs out. Seeds depend on the order, in which these are added up. */
export function heuristicsOf(compiled: CompiledLevel, scorer: Scorer, dangerOf: (code: number) => number): Heuristic[] {
  const goals = [...compiled.goals, ...compiled.curtains.map(({ goal }) => goal)];
  return [
    foreseeEffects(compiled, scorer),
    saveSpecials(compiled, goals, scorer),
    compiled.hasCountdowns ? gatherColors(dangerOf) : null,
    ...goals.flatMap((goal) => {
      const share = new GoalScorer(compiled, [goal]).smallestShare;
      return [gatherColorsFor(compiled, goal, share), clearNearBareCells(compiled, goal, share)];
    }),
  ].filter((each) => each !== null);
}

/** The part of its hits that one is, for a piece with no cover. */
const partOfBreak = ({ pieces }: Field, code: number): number =>
  pieces.typeOf(code).counter === 'hits' ? 1 / countOf(code) : Number(pieces.typeOf(code).canBreak);

const areasOf = (effects: readonly CompiledEffect[]): Area[] =>
  effects.flatMap((each) => (each.do === 'blast' ? each.area : []));

/** A piece that explodes is worth what its blast would strike, and one that becomes a special tile is worth that. */
function foreseeEffects({ field: { pieces }, effects }: CompiledLevel, scorer: Scorer): Heuristic | null {
  const kinds = pieces.types.map(({ code, parts }) => {
    const { onHit, onBreak } = effects.of(code);
    const next = successorsOf(effects.of(code));
    const specials = (parts.length * next.filter(isSpecial).length) / (next.length || 1);
    return { hitAreas: areasOf(onHit), breakAreas: areasOf(onBreak), specials };
  });
  const hasAny = kinds.map(({ hitAreas, breakAreas, specials }) => hitAreas.length + breakAreas.length + specials > 0);
  if (!hasAny.includes(true)) return null;

  function worthOf(state: LevelPlay, depth: number): number {
    const { field } = state;
    // Blasts that overlap strike once, so they are weighed together, by the likeliest.
    let reached: number[] | undefined;
    let likelihood = 0;
    const specials = sumOfStruck(field, (code, place) => {
      if (isCovered(code)) return 0;
      const { hitAreas, breakAreas, specials } = kinds[kindOf(code)]!;
      const part = partOfBreak(field, code);
      for (const area of depth < CHAIN ? [...hitAreas, ...(part > 0 ? breakAreas : [])] : []) {
        const centre = firstPartOf(place, code);
        const columns = (reached ??= zeros(field.rows));
        const taken = area.columnsOn(field, centre);
        for (let row = 0; row < field.rows; row++) columns[row]! |= taken[row]!;
        likelihood = Math.max(likelihood, hitAreas.includes(area) ? 1 : part);
      }
      return part * specials;
    });
    return scorer.worthOfSpecial * specials + (reached ? likelihood * worthOfBlast(state, reached, depth) : 0);
  }

  function worthOfBlast(state: LevelPlay, reached: readonly number[], depth: number): number {
    const { field } = state;
    const [before, rowsBefore] = [field.struck.slice(), field.struckRows];
    const isHarmed = (code: number): boolean => (pieces.hitByOf(code) & BY_BLAST) !== 0;
    before.forEach((struck, row) => {
      const harmed = (field.coloredIn(row) & ~field.unusual[row]!) | field.unusualIn(row, isHarmed);
      field.struck[row] = 0;
      field.strike(row, reached[row]! & harmed & ~struck);
    });
    const worth = scorer.worthOfStruck(state, depth + 2) + worthOf(state, depth + 1);
    before.forEach((struck, row) => (field.struck[row] = struck));
    field.struckRows = rowsBefore;
    return worth;
  }

  return { appliesTo: (code) => hasAny[kindOf(code)]!, worthOfMove: (state) => worthOf(state, 0) };
}

/** While a goal needs blasts, a special tile that is spent on nothing is one too few. */
function saveSpecials(compiled: CompiledLevel, goals: readonly CompiledGoal[], scorer: Scorer): Heuristic | null {
  const needingBlasts = goals.filter((goal) => harmsFor(compiled, goal).includes(BY_BLAST));
  if (needingBlasts.length === 0) return null;
  const count = (code: number): number => Number(isSpecial(code));
  let cost = 0;
  return {
    prepare(state) {
      cost = needingBlasts.some(({ leftIn }) => leftIn(state) > 0) ? scorer.worthOfSpecial : 0;
      return false;
    },
    worthOfMove: ({ field }) => -cost * sumOfStruck(field, count),
  };
}

/** What harms each piece or cover that helps a goal, and is no tile. */
function harmsFor(compiled: CompiledLevel, { verb, entity }: CompiledGoal): number[] {
  if (entity === null || entity.is === 'color') return [];
  if (entity.is === 'layer') return entity.type.role === 'cover' && !entity.type.matches ? [entity.type.hitBy] : [];
  const helps = kindsThatHelp(compiled, verb, entity);
  return compiled.field.pieces.types.flatMap(({ hasColor, special, hitBy }, kind) =>
    helps[kind] && !hasColor && !special ? hitBy : [],
  );
}

/** For a goal whose pieces only some colours harm, or which must be matched themselves. `share` is the goal's smallest. */
function gatherColorsFor(compiled: CompiledLevel, goal: CompiledGoal, share: number): Heuristic | null {
  const { verb, entity, leftIn } = goal;
  if (entity === null || entity.is === 'color' || entity.is === 'layer') return null;
  const helps = kindsThatHelp(compiled, verb, entity);
  const needsColor = compiled.field.pieces.types.map(({ hasColor, special, hitBy }, kind) => {
    const colors = hitBy & BY_ANY_MATCH;
    return helps[kind]! && (hasColor ? !special : colors !== 0 && colors !== BY_ANY_MATCH);
  });
  if (!needsColor.includes(true)) return null;
  return gatherColors((code, state) =>
    needsColor[kindOf(code)]! && !isCovered(code) && leftIn(state) > 0 ? share : 0,
  );
}

/** Tiles of the colours that a piece waits for should gather near it, and the others there be cleared. */
function gatherColors(worthOfPiece: (code: number, state: LevelPlay) => number): Heuristic {
  const awaited: { place: number; color: number; worth: number }[] = [];
  return {
    prepare(state) {
      const { rows, codes, unusual, pieces, palette } = state.field;
      awaited.length = 0;
      for (let row = 0; row < rows; row++) {
        for (let rest = unusual[row]!; rest !== 0; rest &= rest - 1) {
          const place = firstPlaceIn(row, rest);
          const code = codes[place]!;
          const worth = worthOfPiece(code, state);
          for (let color = 0; worth > 0 && color < palette.length; color++) {
            const isAwaited = canMatch(code)
              ? colorOf(code) === color
              : pieces.hitByOf(code) & byMatchOf(palette[color]!);
            if (isAwaited) awaited.push({ place, color, worth });
          }
        }
      }
      return awaited.length > 0;
    },
    worthOfMove({ field }) {
      let sum = 0;
      for (const { place, color, worth } of awaited) {
        const last = Math.min(field.rows - 1, rowOf(place) + 2);
        for (let row = Math.max(0, rowOf(place) - 2); row <= last; row++) {
          const near = NEAR.columnsIn(row, place);
          const struck = field.struck[row]!;
          sum +=
            worth * (countBits(near & field.columnsOf(color, row) & ~struck) + CLEARED_CELL * countBits(near & struck));
        }
      }
      return NEAR_TILE * sum;
    },
  };
}

/** Tiles near the cells that lack a carpet should be cleared, so that a match can reach those. `share` is that of one. */
function clearNearBareCells({ entities }: CompiledLevel, goal: CompiledGoal, share: number): Heuristic | null {
  const { verb, entity, leftIn } = goal;
  if (verb !== 'cover') return null;
  const bareIn = entities.shown.columnsOf(entity);
  let near: number[] = [];
  return {
    prepare(state) {
      const { field, layerGrid } = state;
      const bare = field.struck.map((_, row) => (leftIn(state) > 0 ? bareIn(layerGrid, row) : 0));
      near = bare.map((here, row) => here | field.columnsBeside(row, bare[row - 1] ?? 0, here, bare[row + 1] ?? 0));
      return true;
    },
    worthOfMove: ({ field }) =>
      NEAR_TILE * share * near.reduce((sum, columns, row) => sum + countBits(columns & field.struck[row]!), 0),
  };
}
