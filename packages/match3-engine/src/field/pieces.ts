import { STANDARD_SPECIALS, type SpecialMatch, type SpecialTile } from '../special-tiles';
import { Area } from './area';
import { BLASTS, codeOf, FALLS, kindOf, MATCHES, SWAPS, TAKES_HITS, UNUSUAL } from './codes';

interface Row {
  readonly kind: string;
  /** In the notation. A piece that matches has its colour's letter first. */
  readonly mark: string;
  readonly traits: number;
  /** How many it still takes, for a piece that may take several. A hit makes it the row above. */
  readonly hits?: number;
}

const TABLE: readonly Row[] = [
  { kind: 'plain', mark: '', traits: MATCHES | SWAPS | FALLS },
  { kind: 'stone', mark: '%', traits: FALLS | TAKES_HITS },
  { kind: 'relic', mark: '$', traits: SWAPS | FALLS },
  { kind: 'moss', mark: '~', traits: TAKES_HITS },
  { kind: 'crate', mark: '1', traits: TAKES_HITS, hits: 1 },
  { kind: 'crate', mark: '2', traits: TAKES_HITS, hits: 2 },
  { kind: 'crate', mark: '3', traits: TAKES_HITS, hits: 3 },
  { kind: 'crate', mark: '4', traits: TAKES_HITS, hits: 4 },
  { kind: 'crate', mark: '5', traits: TAKES_HITS, hits: 5 },
];

/** A row of the table, with its code, which has no colour. */
export interface PieceType extends Row {
  readonly code: number;
}

const typeOf = (row: Row, index: number): PieceType => ({
  ...row,
  code: codeOf(index, row.traits | (row.kind === 'plain' ? 0 : UNUSUAL)),
});

const codeNamed = (kind: string): number => TABLE.map(typeOf).find((type) => type.kind === kind)!.code;
export const PLAIN = codeNamed('plain');
export const STONE = codeNamed('stone');
export const RELIC = codeNamed('relic');
export const MOSS = codeNamed('moss');
export const isCrate = (code: number): boolean => TABLE[kindOf(code)]?.kind === 'crate';

/** A special tile's definition, ready for play. */
export interface Special {
  readonly name: string;
  readonly code: number;
  readonly match: SpecialMatch | undefined;
  readonly effect: string;
  /** Null if it takes a colour. */
  readonly area: Area | null;
  readonly pairs: readonly Pair[];
}

export interface Pair {
  readonly with: readonly string[];
  readonly effect: string;
  readonly area: Area | null;
  readonly spreads: readonly string[];
}

/** The pieces that a board may hold: rows of the table, and one more for each special tile. */
export class Pieces {
  readonly types: readonly PieceType[];
  readonly specials: readonly Special[];
  readonly #byKind: readonly PieceType[];

  /** `kinds` picks rows of the table. The default is all. */
  constructor(specials: readonly SpecialTile[], kinds?: readonly string[]) {
    const specialRows = specials.map(({ name, mark, takes }) => ({
      kind: name,
      mark,
      traits: SWAPS | FALLS | BLASTS | (takes === 'color' ? 0 : MATCHES),
    }));
    this.#byKind = [...TABLE, ...specialRows].map(typeOf);
    this.types = this.#byKind.filter(({ kind, traits }) => traits & BLASTS || !kinds || kinds.includes(kind));
    this.specials = specials.map(({ name, match, takes, effect = name, pairs = [] }, i) => ({
      name,
      code: this.#byKind[TABLE.length + i]!.code,
      match,
      effect,
      area: takes === 'color' ? null : new Area(takes),
      pairs: pairs.map((pair) => ({
        ...pair,
        area: pair.takes ? new Area(pair.takes) : null,
        spreads: pair.spreads ?? [],
      })),
    }));
  }

  typeOf(code: number): PieceType {
    return this.#byKind[kindOf(code)]!;
  }

  named(kind: string, hits: number | undefined): PieceType | undefined {
    return this.types.find((type) => type.kind === kind && (type.hits === undefined || type.hits === hits));
  }

  specialOf(code: number): Special {
    return this.specials[kindOf(code) - TABLE.length]!;
  }

  /** What a hit leaves of a piece; null if nothing. */
  afterHit(code: number): number | null {
    return (this.typeOf(code).hits ?? 1) > 1 ? this.#byKind[kindOf(code) - 1]!.code : null;
  }
}

/** Those of a game that is no level. */
export const GAME_PIECES = new Pieces(STANDARD_SPECIALS, ['plain', 'stone']);
