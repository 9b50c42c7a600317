// The end of a step on the commonest board: a full rectangle of plain tiles that fall up or down, with an even refill.
// It does what clearing, falling and refilling do, but moves a row's masks at once, and hardly branches on a tile.
import { lowestBit, MARGIN, placeOf, ROW } from './codes';
import type { Gravity } from './paths';
import type { Play } from './play';

/** For a plain game that nobody records. Null if its board is of any other kind. */
export function quickFallFor({ field, rules }: Play<null>, gravity: Gravity): Play['quickFall'] {
  const isPlain = !rules.specials && !field.mayHaveObstacles && !field.mayHaveGaps && field.holes.length === 0;
  if (!isPlain || !rules.isRefillEven) return null;
  return gravity === 'up' ? fallUp : gravity === 'down' ? fallDown : null;
}

const fallUp = (play: Play): void => fall(play, 0, 1);
const fallDown = (play: Play): void => fall(play, play.field.rows - 1, -1);

/** Tiles come to rest at the row `floor`, and the next row lies `away` from it. */
function fall({ field, rules, random }: Play, floor: number, away: number): void {
  const { rows, stride, codes, masks, doomed, laneStarts } = field;
  const outside = floor + rows * away;
  let opened = 0;
  // From the far side, so that a row is still in its place when its turn comes.
  for (let rest = field.doomedRows; rest !== 0;) {
    const row = away > 0 ? 31 - Math.clz32(rest) : lowestBit(rest);
    rest ^= 1 << row;
    opened |= doomed[row]!;
    const moving = Math.imul(doomed[row]!, laneStarts);
    for (let word = MARGIN; word < masks.length; word += stride) {
      for (let i = word + row; i !== word + outside; i += away) masks[i]! ^= (masks[i]! ^ masks[i + away]!) & moving;
    }
  }
  for (let rest = opened; rest !== 0; rest &= rest - 1) {
    const col = lowestBit(rest);
    let to = placeOf(floor, col);
    for (let row = floor; row !== outside; row += away) {
      codes[to] = codes[placeOf(row, col)]!;
      to += (away * ROW) & (((doomed[row]! >>> col) & 1) - 1);
    }
    for (; to !== outside * ROW + col; to += away * ROW) field.fillPlain(to, random.below(rules.colorCount));
  }
}
