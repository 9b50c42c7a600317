// A level's lesson: its keys, and the proof that its move can be made however the random tiles and the starters fall.
import type { Path } from '@campus/input';
import { about, choice, line, record, tagged, type Shape } from '@campus/input/shape';
import { mixSeed, Random } from '@campus/random';
import { describeCell, type Cell, type Move } from '../board';
import { canMatch, colorOf, isSpecial, NO_COLOR } from '../field/codes';
import type { Field } from '../field/field';
import { isPair } from '../field/moves';
import { BY_BLAST } from '../field/pieces';
import { Play } from '../field/play';
import { makesMatch } from '../field/runs';
import { describeCode, refusalOfSwap } from '../refusals';
import type { Action } from './actions';
import { partialRecord } from './definition-shapes';
import { putStarters, roomForStarters } from './free-specials';
import type { Lesson } from './level';
import { refuse } from './mistake';
import type { CompiledLevel } from './plan';
import { readCells } from './read-cells';
import { canShuffle } from './shuffles';

/** So much fits under the board on a small phone. */
const [MAX_TITLE, MAX_TEXT] = [40, 200];
/** A shuffle is a random search, so it can only be tried. */
const SHUFFLED_DEALS = 20;
const PATH: Path = ['lesson', 'move'];

export function lessonShape(cell: Shape<Cell>): Shape<Lesson> {
  const keys = {
    swap: { from: cell, to: cell },
    tap: { cell },
    hammer: { cell },
    'free-swap': { from: cell, to: cell },
    shuffle: {},
  };
  const actions = Object.entries(keys).map(([type, cells]) => [type, record({ type: choice([type]), ...cells })]);
  return partialRecord<Lesson>(
    {
      title: line(MAX_TITLE),
      text: line(MAX_TEXT),
      move: about(
        'The first action, which a view marks. It must be legal on every deal.',
        tagged('type', Object.fromEntries(actions) as Record<string, Shape<Action>>),
      ),
    },
    [],
  );
}

export function checkLesson(compiled: CompiledLevel): void {
  const { level, start } = compiled;
  const { move } = level.lesson ?? {};
  if (!move) return;
  const { type } = move;
  const booster = type === 'free-swap' ? 'swap' : type === 'hammer' || type === 'shuffle' ? type : null;
  if (booster && level.boosters[booster] === 0) {
    refuse([...PATH, 'type'], `the level has no such booster. Set boosters.${booster} to 1 or more.`);
  }
  if (type === 'tap' && !level.tap) refuse([...PATH, 'type'], 'the level has no taps. Set tap to true.');
  if (type === 'shuffle') return checkShuffle(compiled);
  if ('from' in move) return checkSwap(compiled, move, type === 'swap');
  const code = start.codes[readCells(start, [move.cell], () => [...PATH, 'cell'])[0]!]!;
  if (type === 'tap' ? isSpecial(code) : start.pieces.hitByOf(code) & BY_BLAST) return;
  refuse(
    [...PATH, 'cell'],
    `cannot ${type} ${describeCell(move.cell)}: it is ${describeCode(start, code)}.`,
    move.cell,
  );
}

function checkSwap({ start, starters }: CompiledLevel, move: Move, needsMatch: boolean): void {
  const ends = readCells(start, [move.from, move.to], (end) => [...PATH, end === 0 ? 'from' : 'to']);
  const fail = (problem: string): never => refuse(PATH, problem, move.from);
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
    if (!canShuffle(play)) refuse(PATH, 'a shuffle of this board may find no order with a move and no match.');
  }
}
