// What a first step prepares, beyond what it does for the goals at once. Each prospect follows from a trait, and a level that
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
import { successorsOf } from '../level/effects';
import { kindsThatHelp, type Target } from '../level/goals';
import type { LevelPlay } from '../level/level-play';
import type { Plan } from '../level/plan';
import { sumOfDoomed } from './aims';

export interface Prospect {
  /** Looks at a board before its moves are weighed. Returns whether it could add to a move that strikes only plain tiles. */
  prepare?(state: LevelPlay): boolean;
  /** Whether it could add to a move that strikes this piece. */
  minds?(code: number): boolean;
  /** Of a move that is made, and whose first step has yet to strike. */
  worthOfMove(state: LevelPlay): number;
}

/** What the prospects need of the judge. */
interface Scales {
  /** For the goals alone. */
  worthOfDoomed(state: LevelPlay, step: number): number;
  /** For keeping a special tile. */
  readonly worthOfSpecial: number;
}

/** How many explosions in a row are foreseen. */
const CHAIN = 2;
const NEAR = /* @__PURE__ */ new Area(['..x..', '.xxx.', 'xxxxx', '.xxx.', '..x..']);
/** Of a goal's smallest share, for a tile of the right colour near a piece. */
const GATHERED = 0.04;
/** What a cell that is cleared there counts, as such a tile. */
const STIRRED = 0.75;

/** The part of its hits that one is, for a piece with no cover. */
const partOfBreak = ({ pieces }: Field, code: number): number =>
  pieces.typeOf(code).counter === 'hits' ? 1 / countOf(code) : Number(pieces.typeOf(code).canBreak);

/** A piece that explodes is worth what its blast would strike, and one that becomes a special tile is worth that. */
export function aftermath({ field: { pieces }, effects }: Plan, scales: Scales): Prospect | null {
  const kinds = pieces.types.map(({ code, parts }) => {
    const { onHit, onBreak } = effects.of(code);
    const [hitAreas, breakAreas] = [onHit, onBreak].map((list) =>
      list.flatMap((each) => (each.do === 'blast' ? each.area : [])),
    );
    const next = successorsOf(effects.of(code));
    return {
      hitAreas: hitAreas!,
      breakAreas: breakAreas!,
      specials: (parts.length * next.filter(isSpecial).length) / (next.length || 1),
    };
  });
  const hasAny = kinds.map(({ hitAreas, breakAreas, specials }) => hitAreas.length + breakAreas.length + specials > 0);
  if (!hasAny.includes(true)) return null;

  function worthOf(state: LevelPlay, depth: number): number {
    const { field } = state;
    // Blasts that overlap strike once, so they are weighed together, by the likeliest.
    let reached: number[] | undefined;
    let likelihood = 0;
    const specials = sumOfDoomed(field, (code, place) => {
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
    return scales.worthOfSpecial * specials + (reached ? likelihood * worthOfBlast(state, reached, depth) : 0);
  }

  function worthOfBlast(state: LevelPlay, reached: readonly number[], depth: number): number {
    const { field } = state;
    const [before, rowsBefore] = [field.doomed.slice(), field.doomedRows];
    const isHarmed = (code: number): boolean => (pieces.hitByOf(code) & BY_BLAST) !== 0;
    before.forEach((doomed, row) => {
      const harmed = (field.coloredIn(row) & ~field.unusual[row]!) | field.unusualIn(row, isHarmed);
      field.doomed[row] = 0;
      field.doom(row, reached[row]! & harmed & ~doomed);
    });
    const worth = scales.worthOfDoomed(state, depth + 2) + worthOf(state, depth + 1);
    before.forEach((doomed, row) => (field.doomed[row] = doomed));
    field.doomedRows = rowsBefore;
    return worth;
  }

  return { minds: (code) => hasAny[kindOf(code)]!, worthOfMove: (state) => worthOf(state, 0) };
}

/** While a goal needs blasts, a special tile that is spent on nothing is one too few. */
export function thrift(plan: Plan, targets: readonly Target[], { worthOfSpecial }: Scales): Prospect | null {
  const needy = targets.filter((target) => harmsFor(plan, target).includes(BY_BLAST));
  if (needy.length === 0) return null;
  const count = (code: number): number => Number(isSpecial(code));
  let cost = 0;
  return {
    prepare(state) {
      cost = needy.some(({ leftIn }) => leftIn(state) > 0) ? worthOfSpecial : 0;
      return false;
    },
    worthOfMove: ({ field }) => -cost * sumOfDoomed(field, count),
  };
}

/** What harms each thing that helps a goal, and is no tile. */
function harmsFor(plan: Plan, { verb, thing }: Target): number[] {
  if (thing === null || thing.is === 'color') return [];
  if (thing.is === 'layer') return thing.type.role === 'cover' && !thing.type.matches ? [thing.type.hitBy] : [];
  const helps = kindsThatHelp(plan, verb, thing);
  return plan.field.pieces.types.flatMap(({ hasColor, special, hitBy }, kind) =>
    helps[kind] && !hasColor && !special ? hitBy : [],
  );
}

/** For a goal whose pieces only some colours harm, or which must be matched themselves. `share` is the goal's smallest. */
export function gatheringFor(plan: Plan, { verb, thing, leftIn }: Target, share: number): Prospect | null {
  if (thing === null || thing.is === 'color' || thing.is === 'layer') return null;
  const helps = kindsThatHelp(plan, verb, thing);
  const isChoosy = plan.field.pieces.types.map(({ hasColor, special, hitBy }, kind) => {
    const colors = hitBy & BY_ANY_MATCH;
    return helps[kind]! && (hasColor ? !special : colors !== 0 && colors !== BY_ANY_MATCH);
  });
  if (!isChoosy.includes(true)) return null;
  return gathering((code, state) => (isChoosy[kindOf(code)]! && !isCovered(code) && leftIn(state) > 0 ? share : 0));
}

/** Tiles of the colours that a piece waits for should gather near it, and the others there be stirred. */
export function gathering(worthOfPiece: (code: number, state: LevelPlay) => number): Prospect {
  const haunts: { place: number; color: number; worth: number }[] = [];
  return {
    prepare(state) {
      const { rows, codes, unusual, pieces, palette } = state.field;
      haunts.length = 0;
      for (let row = 0; row < rows; row++) {
        for (let rest = unusual[row]!; rest !== 0; rest &= rest - 1) {
          const place = firstPlaceIn(row, rest);
          const code = codes[place]!;
          const worth = worthOfPiece(code, state);
          for (let color = 0; worth > 0 && color < palette.length; color++) {
            const isAwaited = canMatch(code)
              ? colorOf(code) === color
              : pieces.hitByOf(code) & byMatchOf(palette[color]!);
            if (isAwaited) haunts.push({ place, color, worth });
          }
        }
      }
      return haunts.length > 0;
    },
    worthOfMove({ field }) {
      let sum = 0;
      for (const { place, color, worth } of haunts) {
        const last = Math.min(field.rows - 1, rowOf(place) + 2);
        for (let row = Math.max(0, rowOf(place) - 2); row <= last; row++) {
          const near = NEAR.columnsIn(row, place);
          const doomed = field.doomed[row]!;
          sum += worth * (countBits(near & field.columnsOf(color, row) & ~doomed) + STIRRED * countBits(near & doomed));
        }
      }
      return GATHERED * sum;
    },
  };
}

/** The cells that still lack a carpet should be stirred, so that a match can reach them. `share` is that of one. */
export function stirring({ things }: Plan, { verb, thing, leftIn }: Target, share: number): Prospect | null {
  if (verb !== 'cover') return null;
  const bareIn = things.shown.columnsOf(thing);
  let near: number[] = [];
  return {
    prepare(state) {
      const { field, ground } = state;
      const bare = field.doomed.map((_, row) => (leftIn(state) > 0 ? bareIn(ground, row) : 0));
      near = bare.map((here, row) => here | field.columnsBeside(row, bare[row - 1] ?? 0, here, bare[row + 1] ?? 0));
      return true;
    },
    worthOfMove: ({ field }) =>
      GATHERED * share * near.reduce((sum, columns, row) => sum + countBits(columns & field.doomed[row]!), 0),
  };
}
