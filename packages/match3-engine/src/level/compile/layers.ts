// A board with its layers, and the rows of a level file that draw them. A cover is part of its piece's code; what lies under
// a cell is kept here, and never moves.
import { listed, plural, shown, suggestion } from '@campus/input';
import {
  bitOf,
  cellOf,
  coverCountOf,
  coverOf,
  firstPlaceIn,
  HOLE,
  isCovered,
  isPiece,
  lowestBit,
  placeOf,
  ROW,
  rowOf,
} from '../../field/codes';
import { zeros, type Field } from '../../field/field';
import type { LayerType } from '../../field/pieces';
import { describeCode } from '../../field/refusals';
import { STANDARD_LAYERS } from '../../model/definitions';
import type { Buried, Level } from '../format/level';
import { checkWidths, readBlock, refuse, refuseCell, refuseNamedCell } from './mistakes';

/** A layer that lies under cells. */
export interface Underlay {
  readonly type: LayerType;
  /** By place. */
  readonly counts: number[];
  /** For each row, the columns that have any. */
  readonly masks: number[];
}

/** A thing under the layers of some cells. */
interface CompiledBuried {
  /** In the level's `buried`. */
  readonly index: number;
  readonly places: readonly number[];
}

export const isStandard = ({ index }: LayerType): boolean => index < STANDARD_LAYERS.length;

export const maxCountOf = (layer: LayerType): number => (layer.role === 'carpet' ? 1 : isStandard(layer) ? 3 : 9);

export class LayerGrid {
  readonly field: Field;
  /** In the order in which they are lost. */
  readonly under: readonly Underlay[];
  readonly carpets: readonly Underlay[];
  /** What is still to be dug up. Copies share the list, so it is replaced and never changed. */
  buried: readonly CompiledBuried[];

  /** With no layer under any cell, or with those of `original`. */
  constructor(field: Field, original?: LayerGrid) {
    this.field = field;
    this.under = original ? copiesOf(original.under) : blanksOf(field, 'under');
    this.carpets = original ? copiesOf(original.carpets) : blanksOf(field, 'carpet');
    this.buried = original ? original.buried : [];
  }

  /** As `Field.reset`. */
  reset(original: LayerGrid): void {
    this.field.reset(original.field);
    for (let i = 0; i < this.under.length; i++) resetUnderlay(this.under[i]!, original.under[i]!);
    for (let i = 0; i < this.carpets.length; i++) resetUnderlay(this.carpets[i]!, original.carpets[i]!);
    this.buried = original.buried;
  }

  countAt(layer: LayerType, place: number): number {
    if (layer.role !== 'cover') return this.#underlay(layer).counts[place]!;
    const code = this.field.codes[place]!;
    return coverOf(code) === layer.index ? coverCountOf(code) : 0;
  }

  /** The columns of a row that have a layer. */
  columnsWith(layer: LayerType, row: number): number {
    if (layer.role !== 'cover') return this.#underlay(layer).masks[row]!;
    return this.field.unusualIn(row, (code) => coverOf(code) === layer.index);
  }

  /** A layer's counts, as `[row][col]`. */
  rowsOf(layer: LayerType): number[][] {
    return this.field.unusual.map((_, row) => {
      const counts = zeros(this.field.cols);
      for (let rest = this.columnsWith(layer, row); rest !== 0; rest &= rest - 1) {
        counts[lowestBit(rest)] = this.countAt(layer, firstPlaceIn(row, rest));
      }
      return counts;
    });
  }

  has(layer: LayerType): boolean {
    return this.field.unusual.some((_, row) => this.columnsWith(layer, row) !== 0);
  }

  /** Whether no layer lies on a buried thing, and no curtain hides it. */
  isBare({ places }: CompiledBuried): boolean {
    const { codes, pieces } = this.field;
    return places.every(
      (place) => codes[place] !== pieces.curtain && this.under.every(({ counts }) => counts[place] === 0),
    );
  }

  /** The layers of all cells together, or of those that count. */
  totalOf(layer: LayerType, counts: (place: number) => boolean = () => true): number {
    return this.field.codes.reduce((sum, _, place) => sum + (counts(place) ? this.countAt(layer, place) : 0), 0);
  }

  /** Why a cell cannot have a layer; null if it can. */
  faultOf(layer: LayerType, place: number): string | null {
    const { field } = this;
    const code = field.codes[place]!;
    if (layer.role !== 'cover') return code === HOLE ? `${layer.name} lies under a cell, but this is a hole.` : null;
    if (!isPiece(code) || code === field.pieces.curtain || field.pieces.typeOf(code).size) {
      return `a cover needs a piece of one cell, but this is ${describeCode(field, code)}.`;
    }
    const isTaken = isCovered(code) && coverOf(code) !== layer.index;
    return isTaken ? `a piece has one kind of cover, and this is ${describeCode(field, code)}.` : null;
  }

  set(layer: LayerType, place: number, count: number): void {
    const { field } = this;
    if (layer.role === 'cover') field.put(place, field.pieces.covered(field.codes[place]!, layer, count));
    else setCount(this.#underlay(layer), place, count);
  }

  #underlay(layer: LayerType): Underlay {
    const underlays = layer.role === 'under' ? this.under : this.carpets;
    let i = 0;
    while (underlays[i]!.type !== layer) i++;
    return underlays[i]!;
  }
}

function blanksOf({ pieces, rows }: Field, role: LayerType['role']): Underlay[] {
  const types = pieces.layers.filter((type) => type.role === role);
  return types.map((type) => ({ type, counts: zeros(rows * ROW), masks: zeros(rows) }));
}

/** V8 gives what `map` makes one of two shapes, and every step would have to tell them apart. */
function copiesOf(underlays: readonly Underlay[]): Underlay[] {
  const copies = underlays.slice();
  for (let i = 0; i < copies.length; i++) {
    const { type, counts, masks } = copies[i]!;
    copies[i] = { type, counts: counts.slice(), masks: masks.slice() };
  }
  return copies;
}

function resetUnderlay({ counts, masks }: Underlay, original: Underlay): void {
  for (let row = 0; row < masks.length; row++) {
    for (let rest = masks[row]! | original.masks[row]!; rest !== 0; rest &= rest - 1) {
      counts[firstPlaceIn(row, rest)] = original.counts[firstPlaceIn(row, rest)]!;
    }
    masks[row] = original.masks[row]!;
  }
}

export function setCount({ counts, masks }: Underlay, place: number, count: number): void {
  counts[place] = count;
  if (count > 0) masks[rowOf(place)]! |= bitOf(place);
  else masks[rowOf(place)]! &= ~bitOf(place);
}

/** The signs of some rows, by place, but for their dots. */
export function signsOf(
  text: readonly string[] | undefined,
  path: readonly string[],
  field: Field,
  known: readonly string[],
): Map<number, string> {
  const rows = text?.map((line) => [...line.replace(/\s/g, '')]) ?? [];
  if (text && rows.length !== field.rows) {
    refuse(path, `it has ${plural(rows.length, 'row')}, but tiles has ${field.rows}.`);
  }
  checkWidths(path, rows, field.cols, 'those of tiles have');
  const signs = new Map<number, string>();
  rows.forEach((line, row) =>
    line.forEach((sign, col) => {
      if (sign === '.') return;
      if (!known.includes(sign)) {
        refuseCell(path, { row, col }, `${shown(sign)} is unknown. Use ${listed(['.', ...known])}.`);
      }
      signs.set(placeOf(row, col), sign);
    }),
  );
  return signs;
}

/** Covers the field's pieces too. */
export function readLayers(level: Level, field: Field): LayerGrid {
  const { layers } = field.pieces;
  const own = level.layers.map(({ name }) => name);
  for (const name of Object.keys(level.layerMaps).filter((key) => !own.includes(key))) {
    const hasKey = layers.some((layer) => layer.name === name);
    const advice = own.length > 0 ? suggestion(name, own) : 'Define it there.';
    const problem = hasKey ? `draw ${name} under its own key.` : `layers has no ${shown(name)}. ${advice}`;
    refuse(['layerMaps', name], problem);
  }

  const layerGrid = new LayerGrid(field);
  const maps = new Map(Object.entries({ ...level.layerMaps, jelly: level.jelly, locks: level.locks }));
  for (const layer of layers) {
    const path = isStandard(layer) ? [layer.name] : ['layerMaps', layer.name];
    const counts = Array.from({ length: maxCountOf(layer) }, (_, i) => String(i + 1));
    for (const [place, sign] of signsOf(maps.get(layer.name), path, field, counts)) {
      const fault = layerGrid.faultOf(layer, place);
      if (fault) refuseCell(path, cellOf(place), fault);
      layerGrid.set(layer, place, Number(sign));
    }
  }
  layerGrid.buried = level.buried.map((buried, index) => readBuried(field, buried, index));
  return layerGrid;
}

function readBuried(field: Field, buried: Buried, index: number): CompiledBuried {
  const places = readBlock(field, buried, ['buried', index]);
  const hole = places.find((place) => field.codes[place] === HOLE);
  if (hole !== undefined) refuseNamedCell(['buried', index], cellOf(hole), 'is a hole.');
  return { index, places };
}
