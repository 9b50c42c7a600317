// Proves that the move of a level's lesson can be made, however the random tiles and the starters fall.
import type { Path } from '@campus/input';
import { mixSeed, Random } from '@campus/random';
import { canMatch, colorOf, isSpecial, NO_COLOR } from '../field/codes';
import type { Field } from '../field/field';
import { isPair } from '../field/moves';
import { BY_BLAST } from '../field/pieces';
import { describeCode, refusalOfSwap } from '../field/refusals';
import { makesMatch } from '../field/runs';
import { describeCell, type Move } from '../model/board';
import { Play } from '../play/play';
import type { CompiledLevel } from './compile/compiled-level';
import { putStarters, roomForStarters } from './compile/deal';
import { readCells, refuse } from './compile/mistakes';
import { canShuffle } from './rules/shuffle';

/** A shuffle is a random search, so it can only be tried. */
const SHUFFLED_DEALS = 20;
const MOVE_PATH: Path = ['lesson', 'move'];

export function checkLesson(compiled: CompiledLevel): void {
  const { level, start } = compiled;
  const { move } = level.lesson ?? {};
  if (!move) return;
  const { type } = move;
  const booster = type === 'free-swap' ? 'swap' : type === 'hammer' || type === 'shuffle' ? type : null;
  if (booster && level.boosters[booster] === 0) {
    refuse([...MOVE_PATH, 'type'], `the level has no such booster. Set boosters.${booster} to 1 or more.`);
  }
  if (type === 'tap' && !level.tap) refuse([...MOVE_PATH, 'type'], 'the level has no taps. Set tap to true.');
  if (type === 'shuffle') return checkShuffle(compiled);
  if ('from' in move) return checkSwap(compiled, move, type === 'swap');
  const { cell } = move;
  const path = [...MOVE_PATH, 'cell'];
  const code = start.codes[readCells(start, [cell], () => path)[0]!]!;
  if (type === 'tap' ? isSpecial(code) : start.pieces.hitByOf(code) & BY_BLAST) return;
  refuse(path, `cannot ${type} ${describeCell(cell)}: it is ${describeCode(start, code)}.`, cell);
}

function checkSwap({ start, starters }: CompiledLevel, move: Move, needsMatch: boolean): void {
  const ends = readCells(start, [move.from, move.to], (end) => [...MOVE_PATH, end === 0 ? 'from' : 'to']);
  const fail = (problem: string): never => refuse(MOVE_PATH, problem, move.from);
  const refusal = refusalOfSwap(start, move);
  if (refusal) fail(refusal.message.replace('C', 'c'));
  if (needsMatch && !isSureMove(start, ends, [])) {
    fail('the drawn tiles alone make no match of this swap. Draw all the tiles of its match in place of ?.');
  }
  // A starter with a colour takes that of its tile, and so spoils nothing.
  const room = roomForStarters(start);
  for (const { code } of starters.filter((each) => !canMatch(each.code))) {
    const isRefusedAt = (place: number): boolean => {
      const field = start.copy();
      field.put(place, code);
      return room.includes(place) && refusalOfSwap(field, move) !== null;
    };
    if (ends.some(isRefusedAt) || (needsMatch && !isSureMove(start, ends, room))) {
      fail(
        `${describeCode(start, code)} of starters may replace a tile that this swap needs. Draw it in tiles instead.`,
      );
    }
  }
}

/** Whether a swap sets something off, or makes a match, whatever the colours of the random tiles and of the `unsure` ones. */
function isSureMove(start: Field, ends: readonly number[], unsure: readonly number[]): boolean {
  const field = start.copy();
  const { codes, pieces } = field;
  const [from, to] = ends as [number, number];
  if (isPair(pieces, codes[from]!, codes[to]!) || ends.some((place) => pieces.isRocket(codes[place]!))) return true;
  for (const place of unsure) field.paint(place, NO_COLOR);
  field.swap(from, to);
  return ends.some((place) => {
    const color = colorOf(codes[place]!);
    return color !== NO_COLOR && makesMatch(field, place, color);
  });
}

function checkShuffle(compiled: CompiledLevel): void {
  const random = new Random(mixSeed('lesson'));
  for (let i = 0; i < SHUFFLED_DEALS; i++) {
    const play = new Play(compiled.dealStart(random), compiled.rules, random, null);
    putStarters(play, compiled.starters);
    if (!canShuffle(play)) refuse(MOVE_PATH, 'a shuffle of this board may find no order with a move and no match.');
  }
}
