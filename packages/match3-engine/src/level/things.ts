// All that a level has a name for, which is what its goals, its counts and its heat map are about.
import { CURTAIN, DEFAULT_SUPPLY, PLURALS } from '../definitions';
import { bitOf, isLoose, kindOf, NO_COLOR, rowOf } from '../field/codes';
import { zeros, type Field } from '../field/field';
import type { LayerType, PieceType } from '../field/pieces';
import { countCells, isStandard, type ColumnsIn, type Ground } from './ground';
import type { Level } from './level';

/** `index` is its place among an attempt's counts. An item is given by a piece, or dug up. */
export type Thing = { readonly name: string; readonly index: number } & (
  | { readonly is: 'color' | 'item' }
  | { readonly is: 'piece'; readonly type: PieceType }
  | { readonly is: 'layer'; readonly type: LayerType }
);

/** The counts begin with the colours, by their numbers, and go on with the kinds of piece. */
export function indexOfPiece(code: number): number {
  return NO_COLOR + 1 + kindOf(code);
}

/** The names of what pieces give and what is buried, which may repeat. */
export function itemsOf({ pieces, buried }: Pick<Level, 'pieces' | 'buried'>): string[] {
  const effects = pieces.flatMap(({ onHit = [], onBreak = [] }) => [...onHit, ...onBreak]);
  return [...effects.flatMap((effect) => ('item' in effect ? effect.item : [])), ...buried.map(({ name }) => name)];
}

export class Things {
  /** How many counts an attempt has. */
  readonly count: number;
  /** The index of the first layer. */
  readonly firstLayer: number;
  /** By every name that a goal may use. */
  readonly byName = new Map<string, Thing>();
  /** The keys of an attempt's `collected`. */
  readonly collected: ReadonlyMap<string, Thing>;
  /** The keys of a playtest's `leftovers`. */
  readonly leftovers: ReadonlyMap<string, ColumnsIn>;

  /** With what is behind closed curtains, and without. */
  readonly all: Census;
  readonly shown: Census;
  /** By kind. */
  readonly #pieces: readonly Thing[];

  /** Takes the level as it is drawn. */
  constructor(level: Level, drawn: Ground) {
    const { field } = drawn;
    const { palette } = field;
    const { types, layers } = field.pieces;
    const firstLayer = (this.firstLayer = NO_COLOR + 1 + types.length);
    const items = [...new Set(itemsOf(level))];
    this.count = firstLayer + layers.length + items.length;
    this.#pieces = types.map((type) => ({ is: 'piece', name: type.name, index: indexOfPiece(type.code), type }));
    // Of two with one name the later counts, so a special tile cannot hide one of ours.
    const things: Thing[] = [
      ...palette.map((name, index): Thing => ({ is: 'color', name, index })),
      ...this.#pieces.slice(1),
      ...layers.map((type): Thing => ({ is: 'layer', name: type.name, index: firstLayer + type.index, type })),
      ...items.map((name, i): Thing => ({ is: 'item', name, index: firstLayer + layers.length + i })),
    ];
    for (const thing of things) this.byName.set(thing.name, thing);
    const hasCurtains = field.pieces.curtain !== null;
    const onBoard = (thing: Thing): ColumnsIn => columnsLeftOf(level, field, thing);
    const censusOf = (behind: Ground | null): Census =>
      new Census(things, (thing) => (hasCurtains ? pastCurtains(thing, onBoard(thing), behind) : onBoard(thing)));
    this.all = censusOf(drawn);
    this.shown = hasCurtains ? censusOf(null) : this.all;
    for (const [plural, name] of Object.entries(PLURALS)) this.byName.set(plural, this.named(name));
    this.byName.set(DEFAULT_SUPPLY.sign, this.named(DEFAULT_SUPPLY.name));

    const own = [...level.pieces, ...level.layers].map(({ name }) => name);
    const goals = [...level.goals, ...(level.curtains ?? []).map(({ opens }) => opens)];
    const wanted = goals.flatMap((goal) => ('collect' in goal ? (this.byName.get(goal.collect)?.name ?? []) : []));
    const counted = [...palette, ...own, ...items, ...wanted].filter((name) => name !== DEFAULT_SUPPLY.name);
    this.collected = new Map([DEFAULT_SUPPLY.sign, ...counted].map((name) => [name, this.named(name)]));

    const ours = [...layers.filter(isStandard).map(({ name }) => name), ...Object.keys(PLURALS)];
    const mapped = [...ours, ...own, ...level.buried.map(({ name }) => name), ...(hasCurtains ? [CURTAIN.name] : [])];
    this.leftovers = new Map(mapped.map((name) => [name, this.all.columnsOf(this.named(name))]));
  }

  /** For a name that is known to be one. */
  named(name: string): Thing {
    return this.byName.get(name)!;
  }

  ofPiece(code: number): Thing {
    return this.#pieces[kindOf(code)]!;
  }
}

/** Finds what is left of things on a board: the pieces of a name, or the cells that have a layer or lack a carpet. */
export class Census {
  /** By index. */
  readonly #columnsLeft: ColumnsIn[] = [];

  constructor(things: readonly Thing[], columnsOf: (thing: Thing) => ColumnsIn) {
    for (const thing of things) this.#columnsLeft[thing.index] = columnsOf(thing);
  }

  columnsOf({ index }: Thing): ColumnsIn {
    return this.#columnsLeft[index]!;
  }

  countIn(ground: Ground, thing: Thing): number {
    const cells = countCells(ground, this.#columnsLeft[thing.index]!);
    return thing.is === 'piece' ? cells / thing.type.parts.length : cells;
  }

  /** Whether `countIn` is above 0, which is mostly known from a few rows. */
  isAnyIn(ground: Ground, { index }: Thing): boolean {
    const columnsIn = this.#columnsLeft[index]!;
    for (let row = ground.field.rows - 1; row >= 0; row--) if (columnsIn(ground, row) !== 0) return true;
    return false;
  }
}

/** In the cells of closed curtains it finds what `behind` has there, or else nothing. */
function pastCurtains(thing: Thing, columnsIn: ColumnsIn, behind: Ground | null): ColumnsIn {
  if (thing.is === 'item' || (thing.is === 'piece' && thing.name === CURTAIN.name)) return columnsIn;
  const hidden = behind?.field.unusual.map((_, row) => columnsIn(behind, row));
  return (ground, row) => {
    const closed = ground.field.unusualIn(row, (code) => code === ground.field.pieces.curtain);
    return (columnsIn(ground, row) & ~closed) | (hidden ? hidden[row]! & closed : 0);
  };
}

/** The cells that have a piece, a layer or a buried thing; for a carpet, those that still lack it. */
function columnsLeftOf(level: Level, field: Field, thing: Thing): ColumnsIn {
  if (thing.is === 'piece') {
    const kind = kindOf(thing.type.code);
    return (ground, row) => ground.field.columnsOfKind(kind, row);
  }
  if (thing.is === 'layer') {
    const { type } = thing;
    if (type.role === 'carpet') return columnsLacking(type, field);
    if (type.role === 'cover') return (ground, row) => ground.columnsWith(type, row);
    const index = field.pieces.layers.filter(({ role }) => role === 'under').indexOf(type);
    return ({ under }, row) => under[index]!.masks[row]!;
  }
  return ({ buried }, row) =>
    buried
      .flatMap(({ index, places }) => (level.buried[index]!.name === thing.name ? places : []))
      .reduce((columns, place) => (rowOf(place) === row ? columns | bitOf(place) : columns), 0);
}

/** The cells without a carpet, but for holes, and the cells of pieces that neither fall nor can break. */
function columnsLacking(carpet: LayerType, { rows, allColumns, holes, pieces }: Field): ColumnsIn {
  const cells = zeros(rows).fill(allColumns);
  for (const hole of holes) cells[rowOf(hole)]! &= ~bitOf(hole);
  const stays = (code: number): boolean => !pieces.typeOf(code).canBreak && !isLoose(pieces.typeOf(code).code);
  return (ground, row) => {
    const bare = cells[row]! & ~ground.columnsWith(carpet, row);
    return bare && bare & ~ground.field.unusualIn(row, stays);
  };
}
