import { shown, type Checker } from '@campus/input';
import { mixSeed, Random, type RandomState, type Seed } from '@campus/random';
import { checkBoard, checkIds } from '../field/check-board';
import { EMPTY, HOLE, isFreeTile, PLAIN, withColor } from '../field/codes';
import { paletteOf, toBoard, toField } from '../field/convert';
import type { Field } from '../field/field';
import { hasRoomForMove } from '../field/move-patterns';
import { findMoves } from '../field/moves';
import { parseBoard } from '../field/notation';
import { GRAVITIES, straightPaths, type Gravity } from '../field/paths';
import { GAME_PIECES } from '../field/pieces';
import { isTile, MAX_SIDE, type Board } from '../model/board';
import { checker, Match3Error } from '../model/errors';
import { Play, REFILLS, Rules, type Refill } from '../play/play';
import { recolor } from '../play/shuffle';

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

/** What decides a game. */
export interface GameOptions {
  /** Needed unless a `board` is given and `refill` is `none`. */
  readonly seed?: Seed | undefined;
  /** From 1 to 32. The default is 8. */
  readonly rows?: number | undefined;
  /** From 1 to 32. The default is 8. */
  readonly cols?: number | undefined;
  /** 3 to 26 capital letters. The default is `'RGBYPO'`, or the letters of a given `board`. */
  readonly colors?: string | undefined;
  /** The default is `down`. */
  readonly gravity?: Gravity | undefined;
  /** The default is `uniform`. */
  readonly refill?: Refill | undefined;
  /** Whether matches leave special tiles. The default is false, unless a given `board` has some. */
  readonly specials?: boolean | undefined;
  /** The outline of a random board, as text: `.` for a tile, `#` for a hole, `%` for a stone. */
  readonly layout?: string | undefined;
  /** A board to start from, taken as it is: it may have matches, empty cells or no move. */
  readonly board?: Board | undefined;
}

const OPTIONS = ['seed', 'rows', 'cols', 'colors', 'gravity', 'refill', 'specials', 'layout', 'board'];
const DEFAULT_COLORS = 'RGBYPO';
const check = checker('invalid-option');

/** Starts a game. A random board has no match and at least one move; one that could never have a move is refused. */
export function createGame(options: GameOptions): Game {
  check.record('the options', options, OPTIONS);
  const board = startingBoard(options);
  const isGiven = options.board !== undefined;
  const refill = check.choice('refill', options.refill ?? 'uniform', REFILLS);
  const needsSeed = !isGiven || refill !== 'none';
  const game: Game = {
    board,
    colors: readColors(check, options.colors ?? (isGiven ? colorsOf(board) : DEFAULT_COLORS)),
    gravity: check.choice('gravity', options.gravity ?? 'down', GRAVITIES),
    refill,
    specials: check.boolean('specials', options.specials ?? hasSpecials(board)),
    random: new Random(mixSeed(needsSeed || options.seed !== undefined ? check.seed(options.seed) : '')).state,
    nextId: Math.max(-1, ...board.grid.flat().map((content) => (isTile(content) ? content.id : -1))) + 1,
  };
  const play = toPlay(game);
  const { field } = play;
  if (isGiven) {
    if (!hasRoomForMove(field, isOpen) && findMoves(field) === 0) throw unplayable(field);
    return game;
  }
  dealBoard(play);
  const filled = toBoard(field, 0);
  return withBoard(game, filled.board, play.random, filled.nextId);
}

const isOpen = (code: number): boolean => code === EMPTY || isFreeTile(code);

/** Fills all but the holes and stones with new tiles. */
export function dealBoard(play: Play): void {
  const { field } = play;
  if (!hasRoomForMove(field, isOpen)) throw unplayable(field);
  for (const place of field.placesWhere(isOpen)) field.put(place, withColor(PLAIN, 0));
  recolor(play);
}

const hasSpecials = ({ grid }: Board): boolean =>
  grid.some((line) => line.some((content) => isTile(content) && GAME_PIECES.named(content.kind)!.special));

/** The given board, or else the outline to fill. */
function startingBoard({ board, layout, rows, cols }: GameOptions): Board {
  if (board !== undefined && layout !== undefined) check.fail('Give a board or a layout, not both.');
  if (layout !== undefined && /[^.#%\s]/.test(check.text('layout', layout))) {
    check.fail('A layout holds only . for a tile, # for a hole and % for a stone. For given tiles, use board.');
  }
  const given = layout === undefined ? board : parseBoard(layout);
  if (given === undefined) {
    const line = `${'.'.repeat(check.integer('cols', cols ?? 8, 1, MAX_SIDE))}\n`;
    return parseBoard(line.repeat(check.integer('rows', rows ?? 8, 1, MAX_SIDE)));
  }
  if (board !== undefined) checkBoard(board);
  if ((rows ?? given.rows) !== given.rows || (cols ?? given.cols) !== given.cols) {
    check.fail(`The board is ${given.rows} × ${given.cols}, which rows and cols contradict. Leave them out.`);
  }
  return { rows: given.rows, cols: given.cols, grid: given.grid };
}

/** The board's letters in alphabetical order, made up to three from the usual ones. */
function colorsOf(board: Board): string {
  const letters = paletteOf(board);
  return [...new Set([...letters, ...DEFAULT_COLORS])].slice(0, Math.max(3, letters.length)).join('');
}

function readColors(check: Checker, value: unknown): string {
  if (typeof value === 'string' && /^[A-Z]{3,26}$/.test(value) && !/(.).*\1/.test(value)) return value;
  return check.fail(`colors must be 3 to 26 different capital letters, such as "RGB", not ${shown(value)}.`);
}

function unplayable({ rows, cols }: Field): Match3Error {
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
  if (rules.refill !== 'none' && !hasRoomForMove(field, (code) => code !== HOLE)) throw unplayable(field);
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
