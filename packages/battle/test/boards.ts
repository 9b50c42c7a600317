import { parseLevel, placePieces, startLevel } from '@campus/match3-engine';
import { act, OBSTACLES } from '../src';
import { levelOf } from '../src/core/board/puzzle';
import { boardOf, swap } from './built';

const padded = (rows) => rows.map((row) => row + '#'.repeat(9 - row.replace('-', '').length));

const shape =
  (rows, from, to) =>
  ({ battle }) =>
    act({ ...battle, puzzle: boardOf(padded(rows).join('\n')) }, swap(from, to));

/** Whoever's turn it is makes this, from the first lane, and nothing else. */
export const MOVES = {
  three: shape(['RRG', '##R'], [1, 2], [0, 2]),
  greens: shape(['GGB', '##G'], [1, 2], [0, 2]),
  /** One of them in the second lane. */
  four: shape(['RRGR', '##R'], [1, 2], [0, 2]),
  fourGreens: shape(['GGBG', '##G'], [1, 2], [0, 2]),
  bent: shape(['RRGR', '##R', '##R'], [0, 3], [0, 2]),
  bentBlues: shape(['BBGB', '##B', '##B'], [0, 3], [0, 2]),
  upright: shape(['R', 'R', 'GR'], [2, 1], [2, 0]),
  /** Three reds, then three greens, then three blues, of which one is in the second lane. */
  cascade: shape(['RGGB', 'RBB', 'GR', 'G'], [2, 1], [2, 0]),
  /** The same, with four blues. */
  longCascade: shape(['RGGBB', 'RBB', 'GR', 'G'], [2, 1], [2, 0]),
  /** Three reds, whose blaster takes a blue in the second lane. */
  blast: shape(['R-RGB', '##R'], [1, 2], [0, 2]),
};

/** The battle on a level's board that nothing refills. Its last row gives it a move to spare, so it is never dealt anew. */
export function onLevel({ battle }, tiles, fields = {}) {
  const rows = [...padded(tiles), '######YYP', '########Y'];
  const level = parseLevel({
    colors: 'RGB',
    endless: true,
    gravity: 'up',
    refill: 'none',
    tiles: rows,
    ...fields,
  });
  return { battle: { ...battle, puzzle: startLevel(level, { seed: 1 }) }, events: [] };
}

/**
 * The battle with its belts and curtains, on 6 × 9 tiles that nothing refills. In the rows that are given, X has this colour.
 * Dots and all other cells have the other four colours, so laid that no fall makes a match of them.
 * White belongs to nobody, and gives the board a move to spare.
 */
export function onField({ battle }, rows = [], letter = 'R', placements = []) {
  const others = [...'RGBYP'.replace(letter, '')];
  const given = Object.assign(['', '', '', '', '......WW', '........W'], rows);
  const tiles = given.map((text, row) =>
    Array.from(text.padEnd(9, '.'), (sign, col) => (sign === '.' ? others[2 * (col % 2) + (row % 2)] : sign))
      .join('')
      .replaceAll('X', letter),
  );
  const { belts, curtains } = levelOf(battle.encounter);
  const level = parseLevel({
    format: { name: 'campus-level', version: 2 },
    endless: true,
    colors: 'RGBYPW',
    gravity: 'up',
    refill: 'none',
    specials: true,
    pieces: Object.values(OBSTACLES).flatMap(({ definition }) => definition ?? []),
    tiles,
    belts,
    curtains,
  });
  return { battle: { ...battle, puzzle: placePieces(startLevel(level, { seed: 1 }), placements).game }, events: [] };
}

const onFieldWith =
  (rows, from, to) =>
  (outcome, letter = 'R', placements = []) =>
    act(onField(outcome, rows, letter, placements).battle, swap(from, to));

/** Like `MOVES`, in any colour, on a whole board that effects can change. */
export const SWAPS = {
  three: onFieldWith(['XX.', '..X'], [1, 2], [0, 2]),
  /** Four more of its colour lie apart. */
  oneOfMany: onFieldWith(['XX..X.X', '..X', '', '....X.X'], [1, 2], [0, 2]),
  /** Two of them in the second lane. */
  wide: onFieldWith(['..XX.', '....X'], [1, 4], [0, 4]),
  four: onFieldWith(['XX.X', '..X'], [1, 2], [0, 2]),
  bent: onFieldWith(['XX.X', '..X', '..X'], [0, 3], [0, 2]),
  upright: onFieldWith(['.X', '.X', 'X.'], [2, 0], [2, 1]),
  /** Three whites, and then four of the colour. */
  cascade: onFieldWith(['XWXX', '.W', 'W.', '.X'], [2, 0], [2, 1]),
  /** Three whites, and nothing else. */
  idle: onFieldWith(['WW.', '..W'], [1, 2], [0, 2]),
};

export const cellsAt = (...pairs) => pairs.map(([row, col]) => ({ row, col }));

/** Placements of one piece. */
export const piecesAt = (piece, ...pairs) => cellsAt(...pairs).map((cell) => ({ cell, ...piece }));

/** `00 01 12` */
export const namesOf = (cells) => cells.map(({ row, col }) => `${row}${col}`).join(' ');

/** The cells that hold a kind of piece. */
export const whereIs = ({ battle }, kind) =>
  namesOf(
    battle.puzzle.board.grid.flatMap((line, row) =>
      line.flatMap((piece, col) => (piece?.kind === kind ? { row, col } : [])),
    ),
  );
