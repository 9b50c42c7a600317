// From the signs of a level file to its board as drawn. A random tile is one that has no colour yet.
import { listed, shown } from '@campus/input';
import {
  colOf,
  colorOf,
  EMPTY,
  HOLE,
  isPiece,
  NO_COLOR,
  placeOf,
  rowOf,
  withColor,
  withCount,
} from '../../field/codes';
import { Field } from '../../field/field';
import { typeMarked } from '../../field/notation';
import { MAX_COUNT, type PieceTable } from '../../field/pieces';
import { MAX_SIDE, type Cell } from '../../model/board';
import type { Level } from '../format/level';
import { checkWidths, refuse, refuseCell } from './mistakes';

/** A tile that is still to be given a random colour. */
export const isBlank = (pieces: PieceTable, code: number): boolean =>
  isPiece(code) && colorOf(code) === NO_COLOR && pieces.typeOf(code).hasColor;

/** All the text in which a level writes pieces. */
export function signsIn(level: Pick<Level, 'tiles' | 'queues' | 'pieces' | 'drops'>): string {
  const { tiles, queues, pieces, drops = [] } = level;
  const become = pieces.flatMap(({ onBreak = [] }) => onBreak.flatMap((each) => ('piece' in each ? each.piece : [])));
  return [...tiles, ...queues.map((queue) => queue.tiles), ...become, ...drops.map(({ piece }) => piece)].join('');
}

/** Splits text into a symbol for each piece. */
export function symbolsOf(pieces: PieceTable, text: string): string[] {
  const symbols: string[] = [];
  for (const [sign] of text.replace(/\s/g, '').matchAll(/\([^()]*\)|./gu)) {
    const last = symbols.at(-1);
    const isCount = sign.length > 1 && sign.startsWith('(') && last !== undefined;
    const goesOn = isCount || (/^[A-Z?]$/.test(last ?? '') && typeMarked(pieces, sign, true));
    symbols.push(goesOn ? symbols.pop()! + sign : sign);
  }
  return symbols;
}

/** The code of a symbol. `fail` is told why it is none. */
export function readSymbol(
  level: Level,
  { pieces, palette }: Field,
  symbol: string,
  fail: (problem: string) => never,
): number {
  if (symbol === '.') return EMPTY;
  if (symbol === '#') return HOLE;
  const [, color = '', mark = '', count] = /^([A-Z?])?(.*?)(?:\((.*)\))?$/u.exec(symbol)!;
  const type = typeMarked(pieces, mark, color !== '') ?? fail(unknownSign(pieces, symbol, mark));
  if (type.special && level.specials === false) fail(`${shown(symbol)} is a special tile, but specials is false.`);
  const code = /[A-Z]/.test(color) ? withColor(type.code, palette.indexOf(color)) : type.code;
  if (count === undefined) return type.marks.length > 1 ? withCount(code, type.marks.indexOf(mark) + 1) : code;
  if (type.maxCount < MAX_COUNT) {
    fail(`${shown(symbol)} takes no number. Only a piece of the level's own, with hits or a countdown, does.`);
  }
  if (!/^\d\d?$/.test(count) || Number(count) === 0) {
    fail(`the number in ${shown(symbol)} must be from 1 to ${MAX_COUNT}.`);
  }
  return withCount(code, Number(count));
}

/** The code of text that is to be the sign of one piece of one cell. */
export function readPiece(level: Level, field: Field, text: string, fail: (problem: string) => never): number {
  const { pieces } = field;
  const [symbol, ...more] = symbolsOf(pieces, text);
  const named = pieces.placeable.find(({ name }) => name === text);
  const sign = named && (named.hasColor ? '?' : '') + named.marks[0]!;
  if (sign && text.length > 1) fail(`write the ${text} by its sign, as in tiles: ${shown(sign)}.`);
  const alone = more.length === 1 && /^[A-Z?]$/.test(symbol!) && typeMarked(pieces, more[0]!, false);
  if (alone) fail(`the ${alone.name} has no colour, so its sign is ${shown(more[0])} alone.`);
  if (symbol === undefined || more.length > 0) fail(`${shown(text)} is not the sign of one piece.`);
  const code = readSymbol(level, field, symbol, fail);
  return isPiece(code) && !pieces.typeOf(code).size ? code : fail(`${shown(text)} is not a piece of one cell.`);
}

function unknownSign(pieces: PieceTable, symbol: string, mark: string): string {
  const tile = mark !== '' && typeMarked(pieces, mark, true);
  if (tile && !tile.special) return `${shown(symbol)} matches, so it needs a colour or ? before it, as in ?${mark}.`;
  const marks = (isAfterColor: boolean): string[] =>
    pieces.placeable
      .flatMap((type) => (type.hasColor === isAfterColor ? type.marks : []))
      .filter((each) => each !== '');
  const after = marks(true).length > 0 ? ` (with ${listed(marks(true))} after it)` : '';
  return `${shown(symbol)} is not a piece. Use a capital letter or ?${after}, or one of . # ${marks(false).join(' ')}`;
}

export function readTiles(level: Level, pieces: PieceTable): Field {
  const rows = level.tiles.map((line) => symbolsOf(pieces, line));
  const cols = rows[0]!.length;
  if (cols === 0 || cols > MAX_SIDE) refuse(['tiles', 0], `row 0 has ${cols} cells, but a row has 1 to ${MAX_SIDE}.`);
  // A mark may have gone with the letter before it, or failed to.
  checkWidths(['tiles'], rows, cols, 'row 0 has', level.pieces.length > 0 || pieces.hasRockets);

  const others = [...new Set(signsIn(level).match(/[A-Z]/g))].sort();
  const field = new Field(rows.length, cols, [...new Set([...level.colors, ...others])], pieces);
  field.mayHaveGaps = true;
  rows.forEach((line, row) =>
    line.forEach((symbol, col) => {
      // A larger piece has taken this cell already.
      if (field.codes[placeOf(row, col)] !== EMPTY) return;
      const code = readSymbol(level, field, symbol, (problem) => refuseCell(['tiles'], { row, col }, problem));
      if (code === HOLE) return field.makeHole(placeOf(row, col));
      checkBlock(field, rows, { row, col }, code);
      field.putWhole(placeOf(row, col), code);
    }),
  );
  return field;
}

/** Refuses a larger piece whose other cells do not have its bare mark. */
function checkBlock(field: Field, rows: readonly (readonly string[])[], first: Cell, code: number): void {
  const { name, marks, size, parts } = field.pieces.typeOf(code);
  for (const part of parts.slice(1)) {
    const cell = { row: first.row + rowOf(part), col: first.col + colOf(part) };
    const symbol = rows[cell.row]?.[cell.col];
    if (symbol === marks[0] && field.codes[placeOf(cell.row, cell.col)] === EMPTY) continue;
    if (symbol?.startsWith(`${marks[0]}(`)) {
      refuseCell(['tiles'], cell, `a number belongs on the ${name}'s first cell.`);
    }
    refuseCell(['tiles'], first, `the ${name} is ${size!.join(' × ')}, but no whole block of ${marks[0]} begins here.`);
  }
}
