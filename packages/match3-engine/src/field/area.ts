import { colOf, firstPlaceIn, placeOf, ROW, rowOf } from './codes';

const REACH = ROW - 1;
const taken = /* @__PURE__ */ new Int32Array(ROW);

/** What an area asks of a `Field`, to find where its rays stop. */
interface Obstacles {
  readonly rows: number;
  readonly codes: readonly number[];
  readonly unusual: readonly number[];
  readonly pieces: { readonly hasStoppers: boolean; typeOf(code: number): { readonly stopsBlasts: boolean } };
  contains(row: number, col: number): boolean;
}

/** The cells around a centre, as masks of columns. */
class Cells {
  // For each row from 31 above the centre to 31 below, as if the centre were in the first column, and in the last.
  readonly #rightwards = new Int32Array(2 * REACH + 1);
  readonly #leftwards = new Int32Array(2 * REACH + 1);

  add(down: number, right: number): void {
    if (Math.abs(down) > REACH || Math.abs(right) > REACH) return;
    if (right >= 0) this.#rightwards[REACH + down]! |= 1 << right;
    else this.#leftwards[REACH + down]! |= 1 << (REACH + right);
  }

  columnsIn(row: number, centre: number): number {
    const i = REACH + row - rowOf(centre);
    return (this.#rightwards[i]! << colOf(centre)) | (this.#leftwards[i]! >>> (REACH - colOf(centre)));
  }
}

/** The cells that a blast takes, from a picture. */
export class Area {
  readonly #all = new Cells();
  readonly #withoutRays = new Cells();
  /** Where each `+` is from the centre, and the way that it goes on. */
  readonly #rays: Readonly<Record<'down' | 'right' | 'outDown' | 'outRight', number>>[] = [];

  constructor(picture: readonly string[]) {
    const halfHeight = picture.length >> 1;
    picture.forEach((line, row) => {
      const halfWidth = line.length >> 1;
      [...line].forEach((sign, col) => {
        const [down, right] = [row - halfHeight, col - halfWidth];
        const outDown = Math.abs(down) === halfHeight ? Math.sign(down) : 0;
        const outRight = Math.abs(right) === halfWidth ? Math.sign(right) : 0;
        const isRay = sign === '+' && (outDown !== 0 || outRight !== 0);
        const length = isRay ? ROW : Number(sign !== '.');
        for (let i = 0; i < length; i++) this.#all.add(down + i * outDown, right + i * outRight);
        if (isRay) this.#rays.push({ down, right, outDown, outRight });
        else if (length > 0) this.#withoutRays.add(down, right);
      });
    });
  }

  /** The columns that it takes of a row, if nothing stops it. Some may be off the board. */
  columnsIn(row: number, centre: number): number {
    return this.#all.columnsIn(row, centre);
  }

  /** The columns that it takes of each row, where rays end at the pieces that stop them. The next call reuses the list. */
  columnsOn(field: Obstacles, centre: number): Int32Array {
    const { rows, codes, pieces, unusual } = field;
    let isStopped = false;
    for (let row = 0; row < rows; row++) {
      const columns = (taken[row] = this.#all.columnsIn(row, centre));
      for (let rest = pieces.hasStoppers ? columns & unusual[row]! : 0; rest !== 0; rest &= rest - 1) {
        isStopped ||= pieces.typeOf(codes[firstPlaceIn(row, rest)]!).stopsBlasts;
      }
    }
    if (isStopped) this.#trace(field, centre);
    return taken;
  }

  #trace(field: Obstacles, centre: number): void {
    for (let row = 0; row < field.rows; row++) taken[row] = this.#withoutRays.columnsIn(row, centre);
    for (const { down, right, outDown, outRight } of this.#rays) {
      let row = rowOf(centre) + down;
      for (let col = colOf(centre) + right; field.contains(row, col); row += outDown, col += outRight) {
        taken[row]! |= 1 << col;
        if (field.pieces.typeOf(field.codes[placeOf(row, col)]!).stopsBlasts) break;
      }
    }
  }
}
