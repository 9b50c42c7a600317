import { colOf, ROW, rowOf } from './codes';

const REACH = ROW - 1;

/** The cells that a blast takes, from a special tile's picture. */
export class Area {
  // For each row from 31 above the centre to 31 below, as if the centre were in the first column, and in the last.
  readonly #rightwards = new Int32Array(2 * REACH + 1);
  readonly #leftwards = new Int32Array(2 * REACH + 1);

  constructor(picture: readonly string[]) {
    const halfHeight = picture.length >> 1;
    picture.forEach((line, row) => {
      const halfWidth = line.length >> 1;
      [...line].forEach((sign, col) => {
        const [down, right] = [row - halfHeight, col - halfWidth];
        const outDown = Math.abs(down) === halfHeight ? Math.sign(down) : 0;
        const outRight = Math.abs(right) === halfWidth ? Math.sign(right) : 0;
        const length = sign === '+' ? ROW : Number(sign === 'x');
        for (let i = 0; i < length; i++) this.#add(down + i * outDown, right + i * outRight);
      });
    });
  }

  #add(down: number, right: number): void {
    if (Math.abs(down) > REACH || Math.abs(right) > REACH) return;
    if (right >= 0) this.#rightwards[REACH + down]! |= 1 << right;
    else this.#leftwards[REACH + down]! |= 1 << (REACH + right);
  }

  /** The columns that it takes of a row. Some may be off the board. */
  columnsIn(row: number, centre: number): number {
    const i = REACH + row - rowOf(centre);
    return (this.#rightwards[i]! << colOf(centre)) | (this.#leftwards[i]! >>> (REACH - colOf(centre)));
  }
}
