import { shown, type Checker } from '@campus/input';
import { Random, type RandomState } from '@campus/random';
import { checkBoard, isTile, type Board, type Piece } from './board';
import { checker, Match3Error } from './errors';
import { HOLE } from './field/codes';
import { toField } from './field/convert';
import type { Field } from './field/field';
import { hasOpening } from './field/openings';
import { GRAVITIES, straightPaths, type Gravity } from './field/paths';
import { Play, REFILLS, Rules, type Refill } from './field/play';

/** A game between moves, as plain JSON. No function changes one, so keeping the old ones is all that undo takes. */
export interface Game {
  /** The board as it stands. */
  readonly board: Board;
  /** The letters of new tiles. */
  readonly colors: string;
  /** The way that tiles slide. */
  readonly gravity: Gravity;
  /** How emptied cells are filled. */
  readonly refill: Refill;
  /** Whether long and bent matches leave special tiles. */
  readonly specials: boolean;
  /** The state of the generator. */
  readonly random: RandomState;
  /** The id of the next new tile. */
  readonly nextId: number;
}

export function readColors(check: Checker, value: unknown): string {
  if (typeof value === 'string' && /^[A-Z]{3,26}$/.test(value) && !/(.).*\1/.test(value)) return value;
  return check.fail(`colors must be 3 to 26 different capital letters, such as "RGB", not ${shown(value)}.`);
}

export function unplayable({ rows, cols }: Field): Match3Error {
  return new Match3Error(
    'unplayable-board',
    `This ${rows} × ${cols} board can never have a move: it needs three open cells in a line, and a fourth next to one of them.`,
  );
}

/** Checks a game, which may have come from storage, and readies it for the rules. */
export function toPlay(game: Game): Play<null> {
  const check = checker('invalid-game');
  if (check.record('The game', game).board === undefined) {
    check.fail('The game has no board: pass what createGame gave.');
  }
  checkBoard(game.board);
  checkIds(check, 'game', game);
  const colors = readColors(check, game.colors);
  const field = toField(game.board, colors);
  const rules = new Rules({
    paths: straightPaths(field, check.choice('gravity', game.gravity, GRAVITIES)),
    colorCount: colors.length,
    odds: null,
    refill: check.choice('refill', game.refill, REFILLS),
    isRefillEven: game.refill === 'uniform',
    hasDrops: false,
    specials: check.boolean('specials', game.specials),
    tap: false,
    listsPairsTwice: false,
    limitsSteps: game.refill !== 'none',
  });
  const random = new Random(check.randomState('game.random', game.random));
  if (!rules.specials && field.hasSpecials) {
    check.fail('The board has special tiles, so specials must be true.');
  }
  if (rules.refill !== 'none' && !hasOpening(field, (code) => code !== HOLE)) throw unplayable(field);
  return new Play(field, rules, random, null);
}

export function withBoard(
  { colors, gravity, refill, specials }: Game,
  board: Board,
  random: Random,
  nextId: number,
): Game {
  return { board, colors, gravity, refill, specials, random: random.state, nextId };
}

export function checkIds(check: Checker, name: string, game: { board: Board<Piece>; nextId: number }): void {
  const nextId = check.integer(`${name}.nextId`, game.nextId, 0);
  // A set would cost a tenth of a move. Ids that differ in their low bits differ, and nearly all do.
  const seen = NO_BITS.slice();
  for (const line of game.board.grid) {
    for (const content of line) {
      if (!isTile(content)) continue;
      const { id } = content;
      if (id >= nextId) check.fail(`A tile has the id ${id}, but ${name}.nextId is only ${nextId}.`);
      const word = (id >> 4) & (NO_BITS.length - 1);
      if (seen[word]! & (1 << (id & 15)) && countTilesWithId(game.board, id) > cellsOf(content)) {
        check.fail(`Two tiles have the id ${id}.`);
      }
      seen[word]! |= 1 << (id & 15);
    }
  }
}

const NO_BITS = Array.from({ length: 256 }, () => 0);

const cellsOf = ({ size }: Piece): number => (size ? size[0] * size[1] : 1);

function countTilesWithId({ grid }: Board<Piece>, id: number): number {
  let count = 0;
  for (const line of grid) for (const content of line) if (isTile(content) && content.id === id) count++;
  return count;
}
