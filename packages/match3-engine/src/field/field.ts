// The board while it is played. Beside a code for each place, it keeps a bit mask for each colour and row, so that a few
// shifts find all the runs or moves of a row. Where rows are short, several colours share a word, in lanes with a
// zero bit between them:
//
//   word 0, row r    [ colour 2 ] 0 [ colour 1 ] 0 [ colour 0 ]
//
// Each word has two blank rows above and below, so neighbours need no test. An 8 × 8 board of six colours is 16 words.
import { COLOR, EMPTY, lowestBit, placeOf, ROW } from './codes';

// Integers of up to 30 bits are unboxed in every JavaScript engine.
const WORD_BITS = 30;
export const MARGIN = 2;

// A field is made for every call, and slicing is several times quicker than filling.
const ZEROS = Array.from({ length: ROW * ROW }, () => 0);
const EMPTIES = ZEROS.map(() => EMPTY);
const zeros = (length: number): number[] => ZEROS.slice(0, length);

export class Field {
  readonly rows: number;
  readonly cols: number;
  /** The colours' letters. */
  readonly palette: readonly string[];
  readonly laneWidth: number;
  readonly lanes: number;
  /** The first bit of every lane. */
  readonly laneStarts: number;
  readonly allColumns: number;
  /** The distance in `masks` from one word's row to the next word's. */
  readonly stride: number;
  readonly codes: number[];
  readonly masks: number[];
  /** For each colour, the index in `masks` of its row 0, and the bit of its column 0 (none for no colour). */
  readonly firstRow: number[];
  readonly firstBit: number[];

  // Results of the last search, as a mask of columns for each row.
  readonly inRowRun: number[];
  readonly inColumnRun: number[];
  readonly doomed: number[];
  readonly swapsRight: number[];
  readonly swapsDown: number[];

  // What the board may hold, so that plain boards skip the work for it.
  mayHaveSpecials = false;
  mayHaveStones = false;
  mayHaveGaps = false;

  /** A field of empty cells, or a copy of `original`. */
  constructor(rows: number, cols: number, palette: readonly string[], original?: Field) {
    this.rows = rows;
    this.cols = cols;
    this.palette = palette;
    this.laneWidth = cols + 1;
    this.lanes = Math.max(1, Math.min(palette.length, Math.floor((WORD_BITS + 1) / this.laneWidth)));
    this.laneStarts = 0;
    for (let lane = 0; lane < this.lanes; lane++) this.laneStarts |= 1 << (lane * this.laneWidth);
    this.allColumns = (-1 >>> (32 - cols)) | 0;
    this.stride = rows + 2 * MARGIN;
    this.codes = original?.codes.slice() ?? EMPTIES.slice(0, rows * ROW);
    this.masks = original?.masks.slice() ?? zeros(Math.max(1, Math.ceil(palette.length / this.lanes)) * this.stride);
    this.firstRow = original?.firstRow ?? zeros(COLOR + 1);
    this.firstBit = original?.firstBit ?? zeros(COLOR + 1);
    this.inRowRun = zeros(rows);
    this.inColumnRun = zeros(rows);
    this.doomed = zeros(rows);
    this.swapsRight = original?.swapsRight.slice() ?? zeros(rows);
    this.swapsDown = original?.swapsDown.slice() ?? zeros(rows);
    for (let color = 0; !original && color < palette.length; color++) {
      this.firstRow[color] = Math.floor(color / this.lanes) * this.stride + MARGIN;
      this.firstBit[color] = 1 << ((color % this.lanes) * this.laneWidth);
    }
  }

  copy(): Field {
    const copy = new Field(this.rows, this.cols, this.palette, this);
    copy.mayHaveSpecials = this.mayHaveSpecials;
    copy.mayHaveStones = this.mayHaveStones;
    copy.mayHaveGaps = this.mayHaveGaps;
    return copy;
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

  /** Moves a tile to an empty cell. */
  slide(from: number, to: number, code: number): void {
    const { codes, masks } = this;
    const firstRow = this.firstRow[code & COLOR]!;
    const firstBit = this.firstBit[code & COLOR]!;
    codes[from] = EMPTY;
    codes[to] = code;
    masks[firstRow + (from >> 5)]! ^= firstBit << from;
    masks[firstRow + (to >> 5)]! ^= firstBit << to;
  }

  /** Empties some columns of a row. */
  clear(row: number, columns: number): void {
    const { codes, masks, stride } = this;
    const kept = ~Math.imul(columns, this.laneStarts);
    for (let i = row + MARGIN; i < masks.length; i += stride) masks[i]! &= kept;
    for (let rest = columns; rest !== 0; rest &= rest - 1) codes[placeOf(row, lowestBit(rest))] = EMPTY;
  }

  // A shift uses only the low five bits of a place: its column.
  #flip(place: number, code: number): void {
    this.masks[this.firstRow[code & COLOR]! + (place >> 5)]! ^= this.firstBit[code & COLOR]! << place;
  }

  swap(a: number, b: number): void {
    const code = this.codes[a]!;
    this.put(a, this.codes[b]!);
    this.put(b, code);
  }

  /** The columns of a row that hold a colour. The row may be just off the board. */
  columnsOf(color: number, row: number): number {
    return (this.masks[this.firstRow[color]! + row]! >>> (31 - Math.clz32(this.firstBit[color]!))) & this.allColumns;
  }

  /** The columns that are set in any lane. */
  mergeLanes(word: number): number {
    const { lanes, laneWidth } = this;
    if (lanes === 1 || word === 0) return word & this.allColumns;
    let merged = word | (word >> laneWidth);
    for (let covered = 2; covered < lanes; covered *= 2) merged |= merged >> (covered * laneWidth);
    return merged & this.allColumns;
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

  /** The places that share a side with this one. */
  neighbours(place: number): number[] {
    const places: number[] = [];
    if (place >= ROW) places.push(place - ROW);
    if (place % ROW > 0) places.push(place - 1);
    if (place % ROW < this.cols - 1) places.push(place + 1);
    if (place >> 5 < this.rows - 1) places.push(place + ROW);
    return places;
  }
}
