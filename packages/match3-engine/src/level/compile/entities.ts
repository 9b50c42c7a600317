// All that a level has a name for, which is what its goals, its counts and its heat map are about.
import { bitOf, countBits, isLoose, kindOf, NO_COLOR, rowOf } from '../../field/codes';
import { zeros, type Field } from '../../field/field';
import type { LayerType, PieceType } from '../../field/pieces';
import { CURTAIN, DEFAULT_SUPPLY, PLURALS } from '../../model/definitions';
import type { Level } from '../format/level';
import { isStandard, type LayerGrid } from './layers';

/** `index` is its place among an attempt's counts. An item is given by a piece, or dug up. */
export type Entity = { readonly name: string; readonly index: number } & (
  | { readonly is: 'color' | 'item' }
  | { readonly is: 'piece'; readonly type: PieceType }
  | { readonly is: 'layer'; readonly type: LayerType }
);

/** Gives the columns of a row that have something. */
type ColumnsIn = (layerGrid: LayerGrid, row: number) => number;

/** The counts begin with the colours, by their numbers, and go on with the kinds of piece. */
export function indexOfPiece(code: number): number {
  return NO_COLOR + 1 + kindOf(code);
}

/** The names of what pieces give and what is buried, which may repeat. */
export function itemsOf({ pieces, buried }: Pick<Level, 'pieces' | 'buried'>): string[] {
  const effects = pieces.flatMap(({ onHit = [], onBreak = [] }) => [...onHit, ...onBreak]);
  return [...effects.flatMap((effect) => ('item' in effect ? effect.item : [])), ...buried.map(({ name }) => name)];
}

export class Entities {
  /** How many counts an attempt has. */
  readonly count: number;
  /** The index of the first layer. */
  readonly firstLayer: number;
  /** By every name that a goal may use. */
  readonly byName = new Map<string, Entity>();
  /** The keys of an attempt's `collected`. */
  readonly collected: ReadonlyMap<string, Entity>;
  /** The keys of a playtest's `leftovers`. */
  readonly leftovers: ReadonlyMap<string, ColumnsIn>;

  /** With what is behind closed curtains, and without. */
  readonly all: EntityFinder;
  readonly shown: EntityFinder;
  /** By kind. */
  readonly #pieces: readonly Entity[];

  /** Takes the level as it is drawn. */
  constructor(level: Level, drawn: LayerGrid) {
    const { field } = drawn;
    const { palette } = field;
    const { types, layers } = field.pieces;
    const firstLayer = (this.firstLayer = NO_COLOR + 1 + types.length);
    const items = [...new Set(itemsOf(level))];
    this.count = firstLayer + layers.length + items.length;
    this.#pieces = types.map((type) => ({ is: 'piece', name: type.name, index: indexOfPiece(type.code), type }));
    // Of two with one name the later counts, so a special tile cannot hide one of ours.
    const entities: Entity[] = [
      ...palette.map((name, index): Entity => ({ is: 'color', name, index })),
      ...this.#pieces.slice(1),
      ...layers.map((type): Entity => ({ is: 'layer', name: type.name, index: firstLayer + type.index, type })),
      ...items.map((name, i): Entity => ({ is: 'item', name, index: firstLayer + layers.length + i })),
    ];
    for (const entity of entities) this.byName.set(entity.name, entity);
    const hasCurtains = field.pieces.curtain !== null;
    const onBoard = (entity: Entity): ColumnsIn => columnsLeftOf(level, field, entity);
    const finderOf = (behind: LayerGrid | null): EntityFinder =>
      new EntityFinder(entities, (entity) =>
        hasCurtains ? pastCurtains(entity, onBoard(entity), behind) : onBoard(entity),
      );
    this.all = finderOf(drawn);
    this.shown = hasCurtains ? finderOf(null) : this.all;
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
  named(name: string): Entity {
    return this.byName.get(name)!;
  }

  ofPiece(code: number): Entity {
    return this.#pieces[kindOf(code)]!;
  }
}

/** Finds what is left of entities on a board: the pieces of a name, or the cells that have a layer or lack a carpet. */
export class EntityFinder {
  /** By index. */
  readonly #columnsLeft: ColumnsIn[] = [];

  constructor(entities: readonly Entity[], columnsOf: (entity: Entity) => ColumnsIn) {
    for (const entity of entities) this.#columnsLeft[entity.index] = columnsOf(entity);
  }

  columnsOf({ index }: Entity): ColumnsIn {
    return this.#columnsLeft[index]!;
  }

  countIn(layerGrid: LayerGrid, entity: Entity): number {
    const columnsIn = this.#columnsLeft[entity.index]!;
    let cells = 0;
    for (let row = 0; row < layerGrid.field.rows; row++) cells += countBits(columnsIn(layerGrid, row));
    return entity.is === 'piece' ? cells / entity.type.parts.length : cells;
  }

  /** Whether `countIn` is above 0, which is mostly known from a few rows. */
  isAnyIn(layerGrid: LayerGrid, { index }: Entity): boolean {
    const columnsIn = this.#columnsLeft[index]!;
    for (let row = layerGrid.field.rows - 1; row >= 0; row--) if (columnsIn(layerGrid, row) !== 0) return true;
    return false;
  }
}

/** In the cells of closed curtains it finds what `behind` has there, or else nothing. */
function pastCurtains(entity: Entity, columnsIn: ColumnsIn, behind: LayerGrid | null): ColumnsIn {
  if (entity.is === 'item' || (entity.is === 'piece' && entity.name === CURTAIN.name)) return columnsIn;
  const hidden = behind?.field.unusual.map((_, row) => columnsIn(behind, row));
  return (layerGrid, row) => {
    const closed = layerGrid.field.unusualIn(row, (code) => code === layerGrid.field.pieces.curtain);
    return (columnsIn(layerGrid, row) & ~closed) | (hidden ? hidden[row]! & closed : 0);
  };
}

/** The cells that have a piece, a layer or a buried thing; for a carpet, those that still lack it. */
function columnsLeftOf(level: Level, field: Field, entity: Entity): ColumnsIn {
  if (entity.is === 'piece') {
    const kind = kindOf(entity.type.code);
    return (layerGrid, row) => layerGrid.field.columnsOfKind(kind, row);
  }
  if (entity.is === 'layer') {
    const { type } = entity;
    if (type.role === 'carpet') return columnsLacking(type, field);
    if (type.role === 'cover') return (layerGrid, row) => layerGrid.columnsWith(type, row);
    const index = field.pieces.layers.filter(({ role }) => role === 'under').indexOf(type);
    return ({ under }, row) => under[index]!.masks[row]!;
  }
  return ({ buried }, row) =>
    buried
      .flatMap(({ index, places }) => (level.buried[index]!.name === entity.name ? places : []))
      .reduce((columns, place) => (rowOf(place) === row ? columns | bitOf(place) : columns), 0);
}

/** The cells without a carpet, but for holes, and the cells of pieces that neither fall nor can break. */
function columnsLacking(carpet: LayerType, { rows, allColumns, holes, pieces }: Field): ColumnsIn {
  const cells = zeros(rows).fill(allColumns);
  for (const hole of holes) cells[rowOf(hole)]! &= ~bitOf(hole);
  const stays = (code: number): boolean => !pieces.typeOf(code).canBreak && !isLoose(pieces.typeOf(code).code);
  return (layerGrid, row) => {
    const bare = cells[row]! & ~layerGrid.columnsWith(carpet, row);
    return bare && bare & ~layerGrid.field.unusualIn(row, stays);
  };
}
