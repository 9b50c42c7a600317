// Definitions, compiled to the table of traits that the rules ask.
import {
  CURTAIN,
  GAME_PIECE_NAMES,
  STANDARD_PIECES,
  type LayerDefinition,
  type PieceDefinition,
} from '../model/definitions';
import { STANDARD_SPECIALS, type SpecialMatch, type SpecialTile } from '../model/special-tiles';
import { Area } from './area';
import {
  BLASTS,
  canMatch,
  codeOf,
  colorOf,
  countOf,
  coverOf,
  FALLS,
  isPiece,
  isSpecial,
  kindOf,
  MATCHLESS,
  placeOf,
  SWAPS,
  withColor,
  withCount,
  withCover,
} from './codes';

export const MAX_COUNT = 99;

// What harms something, as a mask: a bit for a match of each colour's letter, and one for a blast.
export const BY_BLAST = 1 << 26;
export const BY_ANY_MATCH = BY_BLAST - 1;

export function byMatchOf(letter: string): number {
  return 1 << (letter.charCodeAt(0) - 65);
}

function harmsOf(hitBy: readonly string[]): number {
  const bitsOf = (cause: string): number =>
    cause === 'match' ? BY_ANY_MATCH : cause === 'blast' ? BY_BLAST : byMatchOf(cause);
  return hitBy.reduce((mask, cause) => mask | bitsOf(cause), 0);
}

/** A row of the table: plain tiles, a piece or a special tile. */
export interface PieceType {
  readonly name: string;
  /** In the notation, after a colour's letter if it has one. Several stand for one hit, two hits and so on. */
  readonly marks: readonly string[];
  /** Of a new one, with no colour. Its count is 0 if its hits are endless, or if it is a tile that stays for ever. */
  readonly code: number;
  readonly hasColor: boolean;
  /** The key under which a piece on the board has its count. Null if that never differs. */
  readonly counter: 'hits' | 'countdown' | null;
  readonly maxCount: number;
  readonly hitBy: number;
  /** Whether it can be broken, or removed as a tile. */
  readonly canBreak: boolean;
  readonly exits: boolean;
  readonly stopsBlasts: boolean;
  /** Null for one cell. */
  readonly size: readonly [rows: number, cols: number] | null;
  /** For each of its cells, the difference between that place and the first. */
  readonly parts: readonly number[];
  readonly special: Special | null;
}

/** A special tile's definition, ready for play. */
export interface Special {
  readonly name: string;
  readonly code: number;
  /** Null if no match leaves it. */
  readonly match: MatchRule | null;
  readonly effect: string;
  /** Null if it takes a colour. */
  readonly area: Area | null;
  readonly seeks: number;
  readonly pairs: readonly Pair[];
}

/** What a match must have. Every key is there, since one shape of object is quicker to read than many. */
interface MatchRule {
  readonly tiles: number;
  readonly run: number;
  readonly along: SpecialMatch['along'];
  readonly shapes: SpecialMatch['shapes'];
  /** Whether any match that holds a 2 × 2 block has one of its shapes. */
  readonly takesSquares: boolean;
}

export interface Pair {
  readonly with: readonly string[];
  readonly effect: string;
  readonly area: Area | null;
  readonly seeks: number;
  readonly spreads: readonly string[];
}

export interface LayerType {
  readonly name: string;
  /** Among the layers. The first lies under, so no cover has the number 0. */
  readonly index: number;
  readonly role: 'cover' | 'under' | 'carpet';
  readonly matches: boolean;
  readonly falls: boolean;
  readonly hitBy: number;
}

// These spread no object into another. V8 would give each result a new shape, and throw away its code for the old ones.

function pieceTypeOf(definition: PieceDefinition, kind: number, special: Special | null): PieceType {
  const { name, mark, matches = false, countdown, hits = 1, size: [rows = 1, cols = 1] = [] } = definition;
  const { falls = matches, swaps = matches, exits = false, stopsBlasts = false } = definition;
  const hitBy = matches ? BY_BLAST : harmsOf(definition.hitBy ?? ['match', 'blast']);
  const count = matches ? (countdown ?? 0) : hits === 'endless' ? 0 : hits;
  // Only a small letter takes a count in brackets.
  const maxCount = count > 0 && /[a-z]/.test(mark) ? MAX_COUNT : Math.min(count * mark.length, MAX_COUNT);
  const traits = (matches ? 0 : MATCHLESS) | (swaps ? SWAPS : 0) | (falls ? FALLS : 0);
  return {
    name,
    marks: mark.length > 1 ? [...mark] : [mark],
    code: special ? special.code : withCount(codeOf(kind, traits), count),
    hasColor: special ? canMatch(special.code) : matches,
    counter: maxCount <= 1 ? null : matches ? 'countdown' : 'hits',
    maxCount,
    hitBy,
    canBreak: matches || (count > 0 && hitBy !== 0),
    exits,
    stopsBlasts,
    size: rows * cols > 1 ? [rows, cols] : null,
    parts: Array.from({ length: rows * cols }, (_, i) => placeOf(Math.floor(i / cols), i % cols)),
    special,
  };
}

function matchRuleOf({ tiles = 0, along, run = along ? 3 : 0, shapes }: SpecialMatch): MatchRule {
  return { tiles, run, along, shapes: shapes && [...shapes], takesSquares: shapes?.includes('square') ?? false };
}

function specialTypeOf(definition: SpecialTile, kind: number): PieceType {
  const { name, mark, match, takes, colored: hasColor = takes !== 'color', seeks = 0, effect = name } = definition;
  const code = codeOf(kind, SWAPS | FALLS | BLASTS | (hasColor ? 0 : MATCHLESS));
  const pairs = (definition.pairs ?? []).map((pair) => ({
    with: [...pair.with],
    effect: pair.effect,
    area: pair.takes ? new Area(pair.takes) : null,
    seeks: pair.seeks ?? 0,
    spreads: pair.spreads ?? [],
  }));
  const area = takes === 'color' ? null : new Area(takes);
  const special = { name, code, match: match ? matchRuleOf(match) : null, effect, area, seeks, pairs };
  return pieceTypeOf({ name, mark, matches: true }, kind, special);
}

function layerTypeOf(definition: LayerDefinition, index: number): LayerType {
  const { name, lies, spreads, matches = true, falls = false, hitBy = ['blast'] } = definition;
  const role = lies === 'over' ? 'cover' : spreads ? 'carpet' : 'under';
  return { name, index, role, matches, falls, hitBy: harmsOf(hitBy) };
}

/** All that a board may hold. */
export class PieceTable {
  /** By kind: plain tiles, the pieces, the special tiles, and then any curtain. */
  readonly types: readonly PieceType[];
  /** All but the curtain. */
  readonly placeable: readonly PieceType[];
  /** Its code, if the level has any. */
  readonly curtain: number | null;
  readonly specials: readonly Special[];
  readonly layers: readonly LayerType[];
  readonly hasStoppers: boolean;
  readonly hasLarge: boolean;
  /** Whether 2 × 2 blocks match. */
  readonly hasSquares: boolean;
  readonly hasRockets: boolean;
  readonly hasSeekers: boolean;
  /** By kind. */
  readonly #hitBy: readonly number[];

  constructor(
    pieces: readonly PieceDefinition[],
    specials: readonly SpecialTile[],
    layers: readonly LayerDefinition[],
    hasCurtains = false,
  ) {
    const types = [{ name: 'plain', mark: '', matches: true }, ...pieces].map((each, kind) =>
      pieceTypeOf(each, kind, null),
    );
    this.placeable = [...types, ...specials.map((special, i) => specialTypeOf(special, types.length + i))];
    const curtain = hasCurtains ? pieceTypeOf(CURTAIN, this.placeable.length, null) : null;
    this.types = curtain ? [...this.placeable, curtain] : this.placeable;
    this.curtain = curtain && curtain.code;
    this.specials = this.types.flatMap(({ special }) => special ?? []);
    this.#hitBy = this.types.map(({ hitBy }) => hitBy);
    this.layers = layers.map(layerTypeOf);
    this.hasStoppers = types.some(({ stopsBlasts }) => stopsBlasts);
    this.hasLarge = types.some(({ size }) => size);
    this.hasSquares = this.specials.some(({ match }) => match?.takesSquares);
    this.hasRockets = this.specials.some(({ code, area }) => area !== null && !canMatch(code));
    this.hasSeekers = this.specials.some(({ seeks, pairs }) => seeks > 0 || pairs.some((pair) => pair.seeks > 0));
  }

  typeOf(code: number): PieceType {
    return this.types[kindOf(code)]!;
  }

  named(name: string): PieceType | undefined {
    return this.types.find((type) => type.name === name);
  }

  specialOf(code: number): Special {
    return this.typeOf(code).special!;
  }

  /** An uncovered special tile that takes a picture and has no colour, so that any swap sets it off. */
  isRocket(code: number): boolean {
    return isSpecial(code) && !canMatch(code) && this.specialOf(code).area !== null;
  }

  /** An uncovered special tile that takes a colour. */
  isColorBomb(code: number): boolean {
    return isSpecial(code) && this.specialOf(code).area === null;
  }

  /** What harms the cover that a cell has, or else its piece. */
  hitByOf(code: number): number {
    const cover = coverOf(code);
    return cover !== 0 ? this.layers[cover]!.hitBy : isPiece(code) ? this.#hitBy[kindOf(code)]! : 0;
  }

  /** A piece without any cover that it has. */
  uncovered(code: number): number {
    return coverOf(code) === 0 ? code : withCount(withColor(this.typeOf(code).code, colorOf(code)), countOf(code));
  }

  /** A piece under so many layers of a cover, which may be none. */
  covered(code: number, { index, matches, falls }: LayerType, count: number): number {
    return count === 0 ? this.uncovered(code) : withCover(this.uncovered(code), index, count, matches, falls);
  }
}

/** Those of a game that is no level. */
export const GAME_PIECES = new PieceTable(
  STANDARD_PIECES.filter(({ name }) => GAME_PIECE_NAMES.includes(name)),
  STANDARD_SPECIALS,
  [],
);
