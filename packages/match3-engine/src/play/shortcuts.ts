// Quicker ways through the commonest steps of a plain game that nobody records. Only its simulator loads them.
import { colorOf, firstPlaceIn, lowestBit, MARGIN, placeOf, ROW } from '../field/codes';
import type { Field } from '../field/field';
import type { Gravity } from '../field/paths';
import type { Match } from '../model/events';
import type { Play } from './play';

export function addShortcuts(play: Play<null>, gravity: Gravity): void {
  const { field, rules } = play;
  play.quickMatch = loneThree;
  const isPlain = !rules.specials && !field.mayHaveObstacles && !field.mayHaveGaps && field.holes.length === 0;
  if (isPlain && rules.isRefillEven) play.quickFall = gravity === 'up' ? fallUp : gravity === 'down' ? fallDown : null;
}

/** Most matches are one run of three, which needs no flood. Its direction is a toss-up, so nothing branches on that. */
function loneThree(field: Field, row: number, first: number, grouped: Int32Array): Match | null {
  const { inRowRun, inColumnRun } = field;
  const col = lowestBit(first);
  const color = colorOf(field.codes[firstPlaceIn(row, first)]!);
  const across = (inRowRun[row]! >>> col) & 1;
  const down = 1 - across;
  const span = (1 + 6 * across) << col;
  const crossings = (inColumnRun[row]! & -across) | ((inRowRun[row + down]! | inRowRun[row + 2 * down]!) & -down);
  if (((crossings & span) | (field.columnsOf(color, row + 3 * down) & (first << (3 * across)))) !== 0) return null;
  for (let i = 0; i < 3; i++) grouped[row + i * down]! |= span;
  const cells = [
    { row, col },
    { row: row + down, col: col + across },
    { row: row + 2 * down, col: col + 2 * across },
  ];
  return { color: field.palette[color]!, shape: 'line', cells };
}

const fallUp = (play: Play): void => fall(play, 0, 1);
const fallDown = (play: Play): void => fall(play, play.field.rows - 1, -1);

/**
 * Clears, drops and refills a full rectangle of plain tiles, a row's masks at once. Tiles come to rest at the row `floor`,
 * and the next row lies `away` from it.
 */
function fall({ field, rules, random }: Play, floor: number, away: number): void {
  const { rows, stride, codes, masks, struck, laneStarts } = field;
  const outside = floor + rows * away;
  let opened = 0;
  // From the far side, so that a row is still in its place when its turn comes.
  for (let rest = field.struckRows; rest !== 0;) {
    const row = away > 0 ? 31 - Math.clz32(rest) : lowestBit(rest);
    rest ^= 1 << row;
    opened |= struck[row]!;
    const moving = Math.imul(struck[row]!, laneStarts);
    for (let word = MARGIN; word < masks.length; word += stride) {
      for (let i = word + row; i !== word + outside; i += away) masks[i]! ^= (masks[i]! ^ masks[i + away]!) & moving;
    }
  }
  for (let rest = opened; rest !== 0; rest &= rest - 1) {
    const col = lowestBit(rest);
    let to = placeOf(floor, col);
    for (let row = floor; row !== outside; row += away) {
      codes[to] = codes[placeOf(row, col)]!;
      to += (away * ROW) & (((struck[row]! >>> col) & 1) - 1);
    }
    for (; to !== outside * ROW + col; to += away * ROW) field.fillPlain(to, random.below(rules.colorCount));
  }
}
