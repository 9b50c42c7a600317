// From the rows of a level file to its board as drawn. A random tile is one that matches but has no colour yet.
import { listed, plural, shown } from '@campus/input';
import { MAX_SIDE } from '../board';
import { cellOf, EMPTY, HOLE, isColored, isPiece, isSpecial, placeOf, withColor, withLock } from '../field/codes';
import { Field } from '../field/field';
import type { Gravity } from '../field/paths';
import type { Pieces } from '../field/pieces';
import { typeMarked } from '../notation';
import { describeCode } from '../refusals';
import { Layer, MAX_LAYERS } from './layer';
import type { LevelFile } from './level-file';
import { refuse, refuseCell } from './mistake';

const ARROWS: Readonly<Record<string, Gravity>> = { v: 'down', '^': 'up', '<': 'left', '>': 'right' };

/** Splits text into a symbol for each piece. */
export function symbolsOf(pieces: Pieces, text: string): string[] {
  const symbols: string[] = [];
  for (const sign of text.replace(/\s/g, '')) {
    if (/^[A-Z?]$/.test(symbols.at(-1) ?? '') && typeMarked(pieces, sign, true)) symbols.push(symbols.pop()! + sign);
    else symbols.push(sign);
  }
  return symbols;
}

/** The code of a symbol. `fail` is told why it is none. */
export function readSymbol(
  level: LevelFile,
  { pieces, palette }: Field,
  symbol: string,
  fail: (problem: string) => never,
): number {
  if (symbol === '.') return EMPTY;
  if (symbol === '#') return HOLE;
  const hasColor = /^[A-Z?]/.test(symbol);
  const type = typeMarked(pieces, symbol.slice(Number(hasColor)), hasColor);
  if (!type) {
    const marks = (isAfterColor: boolean): string[] =>
      pieces.types.filter(({ mark, code }) => mark !== '' && isColored(code) === isAfterColor).map(({ mark }) => mark);
    const after = marks(true).length > 0 ? ` (with ${listed(marks(true))} after it)` : '';
    fail(`${shown(symbol)} is not a piece. Use a capital letter or ?${after}, or one of . # ${marks(false).join(' ')}`);
  }
  if (isSpecial(type.code) && level.specials === false) {
    fail(`${shown(symbol)} is a special tile, but specials is false.`);
  }
  return /^[A-Z]/.test(symbol) ? withColor(type.code, palette.indexOf(symbol[0]!)) : type.code;
}

function checkWidths(layer: string, rows: readonly (readonly string[])[], cols: number, standard: string): void {
  const row = rows.findIndex((line) => line.length !== cols);
  if (row >= 0) refuse([layer, row], `row ${row} has ${plural(rows[row]!.length, 'cell')}, but ${standard} ${cols}.`);
}

export function readTiles(level: LevelFile, pieces: Pieces): Field {
  const rows = level.tiles.map((line) => symbolsOf(pieces, line));
  const cols = rows[0]!.length;
  if (cols === 0 || cols > MAX_SIDE) refuse(['tiles', 0], `row 0 has ${cols} cells, but a row has 1 to ${MAX_SIDE}.`);
  checkWidths('tiles', rows, cols, 'row 0 has');

  const drawn = [...level.tiles, ...level.queues.map(({ tiles }) => tiles)].join('');
  const others = [...new Set(drawn.match(/[A-Z]/g))].sort();
  const field = new Field(rows.length, cols, [...new Set([...level.colors, ...others])], pieces);
  field.mayHaveGaps = true;
  rows.forEach((line, row) =>
    line.forEach((symbol, col) => {
      const code = readSymbol(level, field, symbol, (problem) => refuseCell('tiles', { row, col }, problem));
      if (code === HOLE) field.dig(placeOf(row, col));
      else field.fill(placeOf(row, col), code);
    }),
  );
  return field;
}

/** The signs of a layer, by place, but for its dots. */
function signsOf(
  level: LevelFile,
  layer: 'jelly' | 'locks' | 'flow',
  field: Field,
  known: readonly string[],
): Map<number, string> {
  const rows = level[layer]?.map((line) => [...line.replace(/\s/g, '')]) ?? [];
  if (level[layer] && rows.length !== field.rows) {
    refuse([layer], `it has ${plural(rows.length, 'row')}, but tiles has ${field.rows}.`);
  }
  checkWidths(layer, rows, field.cols, 'those of tiles have');
  const signs = new Map<number, string>();
  rows.forEach((line, row) =>
    line.forEach((sign, col) => {
      if (sign === '.') return;
      if (!known.includes(sign)) {
        refuseCell(layer, { row, col }, `${shown(sign)} is unknown. Use ${listed(['.', ...known])}.`);
      }
      signs.set(placeOf(row, col), sign);
    }),
  );
  return signs;
}

function readLayer(
  level: LevelFile,
  name: 'jelly' | 'locks',
  field: Field,
  fits: (code: number) => boolean,
  needs: string,
): Layer {
  const layer = new Layer(field.rows);
  const counts = Array.from({ length: MAX_LAYERS }, (_, i) => String(i + 1));
  for (const [place, sign] of signsOf(level, name, field, counts)) {
    const code = field.codes[place]!;
    if (!fits(code)) refuseCell(name, cellOf(place), `${needs}, but this is ${describeCode(field, code)}.`);
    layer.set(place, Number(sign));
  }
  return layer;
}

export const readJelly = (level: LevelFile, field: Field): Layer =>
  readLayer(level, 'jelly', field, (code) => code !== HOLE, 'jelly lies under a cell');

/** Locks the field's tiles too. */
export function readLocks(level: LevelFile, field: Field): Layer {
  const locks = readLayer(level, 'locks', field, isColored, 'a lock holds a coloured tile');
  lockTiles(field, locks);
  return locks;
}

export function lockTiles(field: Field, locks: Layer): void {
  for (const place of field.placesWhere(isPiece)) {
    if (locks.counts[place]! > 0) field.put(place, withLock(field.codes[place]!, true));
  }
}

/** The cells that have a gravity of their own. */
export function readFlow(level: LevelFile, field: Field): Map<number, Gravity> {
  return new Map(
    [...signsOf(level, 'flow', field, Object.keys(ARROWS))].map(([place, sign]) => [place, ARROWS[sign]!]),
  );
}
