// The board while it is played. Beside a code for each place, it keeps a bit mask for each colour and row, so that a few
// shifts find all the runs or moves of a row. Where rows are short, several colours share a word, in lanes with a
// zero bit between them:
//
//   word 0, row r    [ colour 2 ] 0 [ colour 1 ] 0 [ colour 0 ]
//
// Each word has two blank rows above and below, so neighbours need no test. An 8 × 8 board of six colours is 16 words.
import {
  bitOf,
  colOf,
  EMPTY,
  firstPlaceIn,
  HOLE,
  isSpecial,
  isSwappable,
  isUnusual,
  kindOf,
  lowestBit,
  MARGIN,
  MASK_KEYS,
  maskKeyOf,
  placeOf,
  PLAIN,
  ROW,
  rowOf,
  withColor,
  withPart,
} from './codes';
import type { PieceTable } from './pieces';

// Integers of up to 30 bits are unboxed in every JavaScript engine.
const WORD_BITS = 30;
// Two shifts merge them.
const MAX_LANES = 4;

// A field is made for every call, and slicing is several times quicker than filling.
const ZEROS = Array.from({ length: ROW * ROW }, () => 0);
const EMPTIES = ZEROS.map(() => EMPTY);

export function zeros(length: number): number[] {
  return ZEROS.slice(0, length);
}

/** For each row, the columns that have a wall on their right, and those that have one below. */
export interface Walls {
  readonly right: readonly number[];
  readonly down: readonly number[];
}

export class Field {
  readonly rows: number;
  readonly cols: number;
  /** The colours' letters. */
  readonly palette: readonly string[];
  readonly pieces: PieceTable;
  /** The distance from a lane to the next, and to the one after that; 0 if there is none. */
  readonly nextLane: number;
  readonly laneAfterNext: number;
  /** The first bit of every lane. */
  readonly laneStarts: number;
  readonly allColumns: number;
  /** The distance in `masks` from one word's row to the next word's. */
  readonly stride: number;
  readonly codes: number[];
  readonly masks: number[];
  /** For each colour, the index in `masks` of its row 0, and the bit of its column 0 (none for a piece that cannot match). */
  readonly firstRow: number[];
  readonly firstBit: number[];
  /** For each row, the columns of the pieces that are covered or not plain. They are few, and only they are asked more. */
  readonly unusual: number[];
  /** Of those, the special tiles that can go off, and the pieces that cannot be swapped. */
  readonly specials: number[];
  readonly stuck: number[];
  /** The places of the holes. Copies share the list. */
  readonly holes: number[];
  walls: Walls | null;

  // Results of the last search, as a mask of columns for each row.
  readonly inRowRun: number[];
  readonly inColumnRun: number[];
  /** Empty unless 2 × 2 blocks match. */
  readonly inSquare: number[];
  /** All that the step at hand matches, blasts or harms. */
  readonly struck: number[];
  /** A bit for each row in which one of those four may have a column. A step looks at no other. */
  struckRows = 0;
  readonly swapsRight: number[];
  readonly swapsDown: number[];

  // What the board may hold, so that plain boards skip the work for it.
  mayHaveSpecials = false;
  mayHaveObstacles = false;
  mayHaveGaps = false;
  /** Whether any cell may be empty once the paths are at rest. */
  mayHaveEmpties = true;

  /** A field of empty cells, or a copy of `original`. */
  constructor(rows: number, cols: number, palette: readonly string[], pieces: PieceTable, original?: Field) {
    this.rows = rows;
    this.cols = cols;
    this.palette = palette;
    this.pieces = pieces;
    const laneWidth = cols + 1;
    const lanes = Math.max(1, Math.min(palette.length, MAX_LANES, Math.floor((WORD_BITS + 1) / laneWidth)));
    this.nextLane = lanes > 1 ? laneWidth : 0;
    this.laneAfterNext = lanes > 2 ? 2 * laneWidth : 0;
    let laneStarts = 0;
    for (let lane = 0; lane < lanes; lane++) laneStarts |= 1 << (lane * laneWidth);
    this.laneStarts = laneStarts;
    this.allColumns = (-1 >>> (32 - cols)) | 0;
    this.stride = rows + 2 * MARGIN;
    this.codes = original?.codes.slice() ?? EMPTIES.slice(0, rows * ROW);
    this.masks = original?.masks.slice() ?? zeros(Math.max(1, Math.ceil(palette.length / lanes)) * this.stride);
    this.firstRow = original?.firstRow ?? zeros(MASK_KEYS);
    this.firstBit = original?.firstBit ?? zeros(MASK_KEYS);
    this.unusual = original?.unusual.slice() ?? zeros(rows);
    this.specials = original?.specials.slice() ?? zeros(rows);
    this.stuck = original?.stuck.slice() ?? zeros(rows);
    this.holes = original?.holes ?? [];
    this.walls = original?.walls ?? null;
    this.inSquare = zeros(pieces.hasSquares ? rows : 0);
    this.inRowRun = zeros(rows);
    this.inColumnRun = zeros(rows);
    this.struck = zeros(rows);
    this.swapsRight = original?.swapsRight.slice() ?? zeros(rows);
    this.swapsDown = original?.swapsDown.slice() ?? zeros(rows);
    for (let color = 0; !original && color < palette.length; color++) {
      this.firstRow[color] = Math.floor(color / lanes) * this.stride + MARGIN;
      this.firstBit[color] = 1 << ((color % lanes) * laneWidth);
    }
  }

  copy(): Field {
    const copy = new Field(this.rows, this.cols, this.palette, this.pieces, this);
    copy.#copyFlags(this);
    return copy;
  }

  /** Takes the pieces of another copy of the same field, which is several times quicker than a new one. Moves must be found anew. */
  reset(original: Field): void {
    const { rows, cols, codes, masks, unusual, specials, stuck } = this;
    for (let i = 0; i < masks.length; i++) masks[i] = original.masks[i]!;
    for (let row = 0; row < rows; row++) {
      unusual[row] = original.unusual[row]!;
      specials[row] = original.specials[row]!;
      stuck[row] = original.stuck[row]!;
      const from = original.codes;
      for (let place = placeOf(row, 0), end = place + cols; place < end; place++) codes[place] = from[place]!;
    }
    this.#copyFlags(original);
  }

  #copyFlags(original: Field): void {
    this.mayHaveSpecials = original.mayHaveSpecials;
    this.mayHaveObstacles = original.mayHaveObstacles;
    this.mayHaveGaps = original.mayHaveGaps;
    this.mayHaveEmpties = original.mayHaveEmpties;
  }

  get hasSpecials(): boolean {
    return this.specials.some((columns) => columns !== 0);
  }

  strike(row: number, columns: number): void {
    this.struck[row]! |= columns;
    this.struckRows |= 1 << row;
  }

  /** Forgets the latest matches, and all that was struck. */
  clearStruck(): void {
    const { inRowRun, inColumnRun, inSquare, struck } = this;
    for (let rest = this.struckRows; rest !== 0; rest &= rest - 1) {
      const row = lowestBit(rest);
      inRowRun[row] = inColumnRun[row] = struck[row] = 0;
      if (inSquare.length > 0) inSquare[row] = 0;
    }
    this.struckRows = 0;
  }

  put(place: number, code: number): void {
    this.#flip(place, this.codes[place]!);
    this.fill(place, code);
  }

  /** `put`, for an empty cell. */
  fill(place: number, code: number): void {
    this.codes[place] = code;
    this.#flip(place, code);
  }

  /** `fill`, for a plain tile. */
  fillPlain(place: number, color: number): void {
    this.codes[place] = withColor(PLAIN, color);
    this.masks[this.firstRow[color]! + rowOf(place)]! ^= this.firstBit[color]! << colOf(place);
  }

  paint(place: number, color: number): void {
    const code = this.codes[place]!;
    const painted = (this.codes[place] = withColor(code, color));
    this.#flipColor(place, code);
    this.#flipColor(place, painted);
  }

  /** Puts a piece on all its cells, from its first. */
  putWhole(first: number, code: number): void {
    const { parts } = this.pieces.typeOf(code);
    for (let i = 0; i < parts.length; i++) this.put(first + parts[i]!, withPart(code, parts[i]!));
  }

  /** Makes a hole of an empty cell. */
  makeHole(place: number): void {
    this.codes[place] = HOLE;
    this.holes.push(place);
  }

  /** Moves a piece to an empty cell. */
  move(from: number, to: number): void {
    this.movePlain(from, to);
    this.#carryUnusual(from, to, this.codes[to]!);
  }

  /** `move`, for a plain tile. */
  movePlain(from: number, to: number): void {
    const { codes } = this;
    const code = codes[from]!;
    codes[from] = EMPTY;
    codes[to] = code;
    this.#carryColor(from, to, code);
  }

  #carryColor(from: number, to: number, code: number): void {
    const { masks } = this;
    const firstRow = this.firstRow[maskKeyOf(code)]!;
    const firstBit = this.firstBit[maskKeyOf(code)]!;
    masks[firstRow + rowOf(from)]! ^= firstBit << colOf(from);
    masks[firstRow + rowOf(to)]! ^= firstBit << colOf(to);
  }

  #carryUnusual(from: number, to: number, code: number): void {
    if (!isUnusual(code)) return;
    this.#flipUnusual(from, code);
    this.#flipUnusual(to, code);
  }

  /** Empties some columns of a row, and opens their paths. */
  clear(row: number, columns: number, paths: { open(place: number): void }): void {
    const { codes, masks, stride } = this;
    const kept = ~Math.imul(columns, this.laneStarts);
    for (let i = row + MARGIN; i < masks.length; i += stride) masks[i]! &= kept;
    if (this.unusual[row]! & columns) {
      this.unusual[row]! &= ~columns;
      this.specials[row]! &= ~columns;
      this.stuck[row]! &= ~columns;
    }
    for (let rest = columns; rest !== 0; rest &= rest - 1) {
      const place = firstPlaceIn(row, rest);
      codes[place] = EMPTY;
      paths.open(place);
    }
  }

  #flip(place: number, code: number): void {
    this.#flipColor(place, code);
    if (isUnusual(code)) this.#flipUnusual(place, code);
  }

  #flipColor(place: number, code: number): void {
    this.masks[this.firstRow[maskKeyOf(code)]! + rowOf(place)]! ^= this.firstBit[maskKeyOf(code)]! << colOf(place);
  }

  #flipUnusual(place: number, code: number): void {
    this.unusual[rowOf(place)]! ^= bitOf(place);
    if (isSpecial(code)) {
      this.specials[rowOf(place)]! ^= bitOf(place);
      this.mayHaveSpecials = true;
    } else {
      if (!isSwappable(code)) this.stuck[rowOf(place)]! ^= bitOf(place);
      this.mayHaveObstacles = true;
    }
  }

  swap(a: number, b: number): void {
    const { codes } = this;
    const first = codes[a]!;
    const second = codes[b]!;
    codes[a] = second;
    codes[b] = first;
    this.#carryColor(a, b, first);
    this.#carryColor(b, a, second);
    if (!isUnusual(first | second)) return;
    this.#carryUnusual(a, b, first);
    this.#carryUnusual(b, a, second);
  }

  /** The columns of a row whose tiles can match a colour. The row may be just off the board. */
  columnsOf(color: number, row: number): number {
    return (this.masks[this.firstRow[color]! + row]! >>> (31 - Math.clz32(this.firstBit[color]!))) & this.allColumns;
  }

  /** The columns of a row whose unusual pieces pass the test. */
  unusualIn(row: number, test: (code: number) => boolean): number {
    let columns = 0;
    for (let rest = this.unusual[row]!; rest !== 0; rest &= rest - 1) {
      if (test(this.codes[firstPlaceIn(row, rest)]!)) columns |= rest & -rest;
    }
    return columns;
  }

  /** `unusualIn` for one kind of piece, without a call for each. */
  columnsOfKind(kind: number, row: number): number {
    let columns = 0;
    for (let rest = this.unusual[row]!; rest !== 0; rest &= rest - 1) {
      if (kindOf(this.codes[firstPlaceIn(row, rest)]!) === kind) columns |= rest & -rest;
    }
    return columns;
  }

  /** The columns of a row whose tiles can match. */
  coloredIn(row: number): number {
    let tiles = 0;
    for (let i = row + MARGIN; i < this.masks.length; i += this.stride) tiles |= this.masks[i]!;
    return this.mergeLanes(tiles);
  }

  /** The columns that are set in any lane. */
  mergeLanes(word: number): number {
    const merged = word | (word >> this.nextLane);
    return (merged | (merged >> this.laneAfterNext)) & this.allColumns;
  }

  contains(row: number, col: number): boolean {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  /** The places whose codes pass the test, in reading order. */
  placesWhere(test: (code: number) => boolean): number[] {
    const places: number[] = [];
    for (let row = 0; row < this.rows; row++) {
      for (let place = placeOf(row, 0); place < placeOf(row, 0) + this.cols; place++) {
        if (test(this.codes[place]!)) places.push(place);
      }
    }
    return places;
  }

  /** A value for each cell, as `[row][col]`. */
  mapCells<Value>(valueAt: (place: number) => Value): Value[][] {
    const line = zeros(this.cols);
    return zeros(this.rows).map((_, row) => line.map((_, col) => valueAt(placeOf(row, col))));
  }

  /** The columns of a row that are in the matches that `findRuns` found. */
  matchedIn(row: number): number {
    return this.inRowRun[row]! | this.inColumnRun[row]! | (this.pieces.hasSquares ? this.inSquare[row]! : 0);
  }

  /** The columns of a row that share a side, with no wall on it, with some columns of that row and of those around it. */
  columnsBeside(row: number, above: number, here: number, below: number): number {
    if (this.walls === null) return above | (here << 1) | (here >>> 1) | below;
    const { right, down } = this.walls;
    const sideways = ((here & ~right[row]!) << 1) | ((here >>> 1) & ~right[row]!);
    return (row > 0 ? above & ~down[row - 1]! : 0) | sideways | (below & ~down[row]!);
  }

  hasWallBetween(a: number, b: number): boolean {
    const first = Math.min(a, b);
    const distance = Math.abs(a - b);
    if (this.walls === null || (distance !== 1 && distance !== ROW)) return false;
    return ((distance === 1 ? this.walls.right : this.walls.down)[rowOf(first)]! & bitOf(first)) !== 0;
  }

  /** The places that share a side with this one, with no wall on it. */
  neighbours(place: number): number[] {
    const places: number[] = [];
    if (place >= ROW) places.push(place - ROW);
    if (colOf(place) > 0) places.push(place - 1);
    if (colOf(place) < this.cols - 1) places.push(place + 1);
    if (rowOf(place) < this.rows - 1) places.push(place + ROW);
    return this.walls ? places.filter((each) => !this.hasWallBetween(place, each)) : places;
  }
}
