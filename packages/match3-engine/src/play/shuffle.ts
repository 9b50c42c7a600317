// Two ways to a board with a move and no match: another order of its tiles, or other colours for them.
import {
  bitOf,
  canMatch,
  colOf,
  colorOf,
  firstPlaceIn,
  isFreeTile,
  isLoose,
  NO_COLOR,
  PLAIN,
  rowOf,
  withColor,
} from '../field/codes';
import { zeros } from '../field/field';
import { findMovePatterns, hasRoomForMove } from '../field/move-patterns';
import { hasMove } from '../field/moves';
import { findRuns, makesMatch } from '../field/runs';
import type { ShuffleReason } from '../model/events';
import type { Play } from './play';

const MAX_ORDERS = 20;
const ORDERS_BY_LUCK = 5;
const MAX_PARTNERS = 40;
const MAX_DEALS = 20;
const MAX_REDRAWS = 200;

/** Leaves a full board with no match and at least one move: from the same tiles if a bounded search can. */
export function reshuffle(play: Play, reason: ShuffleReason): void {
  const { field } = play;
  const { isFound, origins } = reorder(play, MAX_ORDERS);
  if (!isFound) {
    // If colourless tiles leave no room for a move, they become ordinary ones. Every game's outline has room.
    if (!hasRoomForMove(field, canMatch)) {
      for (const place of field.placesWhere((code) => isLoose(code) && !canMatch(code))) {
        field.put(place, withColor(PLAIN, 0));
      }
    }
    recolor(play);
  }
  play.recorder?.shuffled(origins, reason, !isFound);
}

/**
 * Tries so many orders of the uncovered tiles for one with a move and no match, and leaves them in the last. `origins` has,
 * for each place, where its piece was.
 */
export function reorder(play: Play, orders: number): { isFound: boolean; origins: number[] } {
  const { field, random } = play;
  const origins = field.codes.map((_, place) => place);
  const places = field.placesWhere(isFreeTile);
  // Most shuffles succeed by luck, and never need these.
  let patterns: (readonly number[])[] | undefined;
  let choices: number[][][] | undefined;
  const isFree = (place: number): boolean => isFreeTile(field.codes[place]!);
  const colorAt = (place: number): number => colorOf(field.codes[place]!);
  const isInRun = (place: number): boolean => colorAt(place) !== NO_COLOR && makesMatch(field, place, colorAt(place));

  function swap(a: number, b: number): void {
    field.swap(a, b);
    [origins[a], origins[b]] = [origins[b]!, origins[a]!];
  }

  function breakRuns(pinned: readonly number[]): void {
    const free = places.filter((place) => !pinned.includes(place));
    for (const place of free) {
      for (let tries = 0; tries < MAX_PARTNERS && isInRun(place); tries++) {
        const partner = free[random.below(free.length)]!;
        swap(place, partner);
        if (isInRun(place) || isInRun(partner)) swap(place, partner);
      }
    }
  }

  /** With many colours or few cells a move seldom comes by luck, so three tiles of a colour are brought to a move pattern. */
  function plantMove(): readonly number[] {
    const having = (color: number): number[] => places.filter((place) => colorAt(place) === color);
    patterns ??= findMovePatterns(field).map((pattern) => pattern.places);
    // For each colour, the uncovered cells of each move pattern that it has tiles enough to fill.
    choices ??= field.palette.map((_, color) => {
      const count = having(color).length;
      return patterns!
        .filter((pattern) => pattern.every((place) => isFree(place) || colorAt(place) === color))
        .map((pattern) => pattern.filter(isFree))
        .filter((targets) => targets.length <= count);
    });
    const colors = choices.flatMap((each, color) => (each.length > 0 ? color : []));
    if (colors.length === 0) return [];
    const color = colors[random.below(colors.length)]!;
    const targets = choices[color]![random.below(choices[color]!.length)]!;
    for (const target of targets) {
      if (colorAt(target) === color) continue;
      const source = having(color).find((place) => !targets.includes(place))!;
      swap(target, source);
    }
    return targets;
  }

  for (let order = 0; order < orders; order++) {
    places.forEach((place, i) => swap(place, places[random.below(i + 1)]!));
    breakRuns(order < ORDERS_BY_LUCK ? [] : plantMove());
    if (!findRuns(field) && hasMove(play)) return { isFound: true, origins };
  }
  return { isFound: false, origins };
}

/**
 * Draws colours for some tiles until the board has no match and a move, and returns whether luck was enough. Redrawing
 * what matches gives the boards that play itself leads to. Avoiding runs cell by cell would not.
 */
export function redraw(play: Play, places: readonly number[]): boolean {
  const { field } = play;
  const free = zeros(field.rows);
  for (const place of places) free[rowOf(place)]! |= bitOf(place);
  for (let deal = 0; deal < MAX_DEALS; deal++) {
    for (const place of places) field.paint(place, play.drawColor());
    for (let round = 0; round < MAX_REDRAWS && findRuns(field); round++) {
      for (let row = 0; row < field.rows; row++) {
        for (let rest = field.struck[row]! & free[row]!; rest !== 0; rest &= rest - 1) {
          field.paint(firstPlaceIn(row, rest), play.drawColor());
        }
      }
    }
    if (findRuns(field)) return false;
    if (hasMove(play)) return true;
  }
  return false;
}

/** Gives all coloured tiles new colours, with no match and at least one move. Their cells must hold a move pattern. */
export function recolor(play: Play): void {
  const { field, random } = play;
  const { colorCount } = play.rules;
  const places = field.placesWhere(canMatch);
  if (redraw(play, places)) return;

  // A chequerboard has no run, nor has a move pattern of a third colour laid over it. Each other tile then changes colour at
  // random wherever that keeps it so.
  const patterns = findMovePatterns(field, canMatch);
  const pattern = patterns[random.below(patterns.length)]!.places;
  const third = random.below(colorCount);
  for (const place of places) field.paint(place, (third + 1 + ((rowOf(place) + colOf(place)) % 2)) % colorCount);
  for (const place of pattern) field.paint(place, third);
  for (const place of [...places, ...places, ...places]) {
    const color = random.below(colorCount);
    if (!pattern.includes(place) && !makesMatch(field, place, color)) field.paint(place, color);
  }
}
