import type { Blast, Effect } from '../events';
import {
  BOMB,
  cellOf,
  COLOR,
  COLOR_BOMB,
  COLUMN_BLASTER,
  EMPTY,
  isColored,
  isSpecial,
  ROW_BLASTER,
  STONE,
} from './codes';
import { letterOf } from './convert';
import type { Field } from './field';
import type { Group } from './groups';

/** Two swapped tiles that set each other off. */
interface Combo {
  readonly from: number;
  readonly to: number;
}

type Area = (rows: number, cols: number) => boolean;

/** Whether a place, so many rows and columns from the centre, is in the area. */
const AREAS = {
  row: (rows) => rows === 0,
  column: (_, cols) => cols === 0,
  square: (rows, cols) => rows <= 1 && cols <= 1,
  cross: (rows, cols) => rows === 0 || cols === 0,
  'wide-cross': (rows, cols) => rows <= 1 || cols <= 1,
  'big-square': (rows, cols) => rows <= 2 && cols <= 2,
  board: () => true,
} satisfies Partial<Record<Effect, Area>>;

const isDoomed = (field: Field, place: number): boolean => ((field.doomed[place >> 5]! >> place) & 1) === 1;

function doom(field: Field, place: number): void {
  field.doomed[place >> 5]! |= 1 << place;
}

/** The code of the special tile that a match leaves, or null. */
export function specialLeftBy(field: Field, { places, shape, longestRun }: Group): number | null {
  const color = field.codes[places[0]!]! & COLOR;
  if (longestRun >= 5) return COLOR_BOMB;
  if (shape !== 'line') return BOMB | color;
  if (longestRun === 4) return (places[1] === places[0]! + 1 ? ROW_BLASTER : COLUMN_BLASTER) | color;
  return null;
}

/** Dooms the stones that share a side with a matched tile. */
export function breakStones(field: Field): void {
  const isMatched = (place: number): boolean =>
    (((field.inRowRun[place >> 5]! | field.inColumnRun[place >> 5]!) >> place) & 1) === 1;
  for (const stone of field.placesWhere((code) => code === STONE)) {
    if (field.neighbours(stone).some(isMatched)) doom(field, stone);
  }
}

/** Sets off the combo, then each matched special tile, then those that they hit, and dooms all that they take. */
export function setOffSpecials(field: Field, combo: Combo | null): Blast[] {
  const { codes } = field;
  const isInCombo = (place: number): boolean => place === combo?.from || place === combo?.to;
  const fuses = field.placesWhere(isSpecial).filter((place) => isDoomed(field, place) && !isInCombo(place));
  const blasts: Blast[] = [];
  if (!combo && fuses.length === 0) return blasts;

  const tiles = field.placesWhere((code) => code < EMPTY);
  const around = (centre: number, area: keyof typeof AREAS): number[] =>
    tiles.filter((place) =>
      AREAS[area](Math.abs((place >> 5) - (centre >> 5)), Math.abs((place & 31) - (centre & 31))),
    );
  const ofColor = (color: number): number[] =>
    tiles.filter((place) => isColored(codes[place]!) && (codes[place]! & COLOR) === color);

  function blast(effect: Effect, origin: number, places: readonly number[]): void {
    const cells: Blast['cells'][number][] = [];
    for (const place of places) {
      if (isDoomed(field, place)) continue;
      doom(field, place);
      cells.push({ row: place >> 5, col: place & 31, color: letterOf(field, codes[place]!) });
      if (isSpecial(codes[place]!) && !isInCombo(place)) fuses.push(place);
    }
    blasts.push({ effect, origin: cellOf(origin), cells });
  }

  function setOffCombo({ from, to }: Combo): void {
    const weaker = Math.min(codes[from]!, codes[to]!);
    const stronger = Math.max(codes[from]!, codes[to]!);
    const blastBoth = (effect: Effect, places: readonly number[]): void => blast(effect, to, [from, to, ...places]);
    if (stronger !== COLOR_BOMB || weaker === COLOR_BOMB) {
      const area =
        weaker === COLOR_BOMB ? 'board' : weaker >= BOMB ? 'big-square' : stronger >= BOMB ? 'wide-cross' : 'cross';
      return blastBoth(area, around(to, area));
    }
    const targets = ofColor(weaker & COLOR);
    if (!isSpecial(weaker)) return blastBoth('color', targets);
    blastBoth(weaker >= BOMB ? 'color-bombs' : 'color-blasters', targets);
    for (const place of targets) {
      const area = weaker >= BOMB ? 'square' : ((place >> 5) + place) % 2 === 0 ? 'row' : 'column';
      blast(area, place, around(place, area));
    }
  }

  /** The tiles of the commonest colour among those still standing; of equals, the first in the alphabet. */
  function commonestColor(): number[] {
    const standing = [...field.palette]
      .sort()
      .map((letter) => ofColor(field.palette.indexOf(letter)).filter((place) => !isDoomed(field, place)));
    return standing.reduce((most, places) => (places.length > most.length ? places : most), []);
  }

  if (combo) setOffCombo(combo);
  // A tile is doomed only once, so this list grows to the number of special tiles at most.
  for (const place of fuses) {
    const code = codes[place]!;
    const area = code >= BOMB ? 'square' : code >= COLUMN_BLASTER ? 'column' : 'row';
    if (code === COLOR_BOMB) blast('color', place, commonestColor());
    else blast(area, place, around(place, area));
  }
  return blasts;
}
