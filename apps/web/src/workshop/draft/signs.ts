// The signs of pieces in a level file, which a draft must show even while the engine refuses it.
import {
  STANDARD_PIECES,
  STANDARD_SPECIALS,
  type Level,
  type Piece,
  type PieceDefinition,
  type SpecialTile,
} from '@campus/match3-engine';
import { cellsIn } from '@campus/match3-view/board';
import { specialsOf } from '@campus/reports';
import { cellsOf, idAt, type Block } from './cells';
import type { Draft } from './draft';

/** What gives signs their meaning. */
export type Definitions = Pick<Level, 'specials' | 'pieces'>;

/** Those in force. A level that has none still knows the standard ones, for its starters. */
export const specialsIn = (level: Pick<Level, 'specials'>): readonly SpecialTile[] =>
  level.specials ? specialsOf(level) : [];

export const isColorless = ({ takes, colored }: SpecialTile): boolean => takes === 'color' || colored === false;

export const isLarger = ({ size = [] }: PieceDefinition): boolean => size.some((side) => side > 1);

export const hasColor = (sign: string): boolean => /^[A-Z?]/.test(sign);

/** A mark belongs to the letter before it, unless it is that of a piece with no colour. So does a number in brackets. */
export function splitRow(row: string, definitions: Definitions): string[] {
  const marks = [
    ...specialsOf(definitions).flatMap((special) => (isColorless(special) ? [] : `\\${special.mark}`)),
    ...definitions.pieces.flatMap(({ mark, matches }) => (matches ? mark : [])),
  ].join('');
  return row.replace(/\s/g, '').match(new RegExp(`([A-Z?][${marks}]?|.)(\\(\\d+\\))?`, 'g'))!;
}

/** Of all that a draft draws, queues or drops. */
export const signsIn = ({ tiles, queues, drops }: Draft): string =>
  [...tiles.flat(), ...queues.map((each) => each.tiles), ...drops.map(({ piece }) => piece)].join('');

/** The letters of a draft: those of its random tiles, and any others that it draws, queues or drops. */
export const lettersOf = (draft: Draft): string[] => [...new Set((draft.colors + signsIn(draft)).match(/[A-Z]/g))];

/** Small letters are typed for colours too, unless they are the marks of the level's own pieces. */
export const withCapitals = (text: string, { pieces }: Definitions): string =>
  text.replace(/[a-z]/g, (letter) => (pieces.some(({ mark }) => mark === letter) ? letter : letter.toUpperCase()));

export function lookOfSign(sign: string, definitions: Definitions): Omit<Piece, 'id'> {
  if (/^\d/.test(sign)) return { kind: 'crate', color: null, hits: Number(sign) };
  const [, color = null, mark, left] = /^([A-Z?])?(.?)(?:\((\d+)\))?/.exec(sign)!;
  const piece = definitions.pieces.find((each) => each.mark === mark);
  if (!piece) {
    const others = [...specialsOf(definitions), ...STANDARD_SPECIALS, ...STANDARD_PIECES];
    return { kind: others.find((each) => each.mark === mark)?.name ?? 'plain', color };
  }
  const { name, matches, countdown, hits = 1, size: [rows = 1, cols = 1] = [] } = piece;
  return {
    kind: name,
    color,
    ...(countdown && { countdown: Number(left ?? countdown) }),
    ...(!matches && hits !== 'endless' && { hits: Number(left ?? hits) }),
    ...(rows * cols > 1 && { size: [rows, cols] }),
  };
}

/** The larger pieces that are drawn whole. The engine too takes them in reading order. */
export function blocksOf({ tiles, pieces }: Draft): Block[] {
  const larger = pieces.filter(isLarger);
  if (larger.length === 0) return [];
  const taken = new Set<number>();
  return cellsIn(tiles).flatMap(({ row, col, value }) => {
    const piece = larger.find(({ mark }) => mark === value[0]);
    if (!piece) return [];
    const block = { row, col, size: piece.size! };
    const cells = cellsOf(block);
    if (cells.some((cell) => taken.has(idAt(cell)) || tiles[cell.row]?.[cell.col]?.[0] !== piece.mark)) return [];
    for (const cell of cells) taken.add(idAt(cell));
    return block;
  });
}
