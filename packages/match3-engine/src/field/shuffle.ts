import type { ShuffleReason } from '../events';
import { canMatch, colorOf, isFreeTile, isLoose, NO_COLOR, PLAIN, withColor } from './codes';
import { hasMove } from './moves';
import { findOpenings, hasOpening } from './openings';
import type { Play } from './play';
import { recolor } from './recolor';
import { findRuns, makesMatch } from './runs';

const MAX_ORDERS = 20;
const ORDERS_BY_LUCK = 5;
const MAX_PARTNERS = 40;

/** Leaves a full board with no match and at least one move: from the same tiles if a bounded search can. */
export function reshuffle(play: Play, reason: ShuffleReason): void {
  const { field } = play;
  const { isFound, origins } = reorder(play, MAX_ORDERS);
  if (!isFound) {
    // If colourless tiles leave no room for a move, they become ordinary ones. Every game's outline has room.
    if (!hasOpening(field, canMatch)) {
      for (const place of field.placesWhere((code) => isLoose(code) && !canMatch(code))) {
        field.put(place, withColor(PLAIN, 0));
      }
    }
    recolor(play);
  }
  recordShuffle(play, origins, reason, !isFound);
}

export function recordShuffle(
  { field, recorder }: Play,
  origins: readonly number[],
  reason: ShuffleReason,
  recolored: boolean,
): void {
  const places = field.placesWhere(isLoose);
  recorder?.shuffled(
    places,
    places.map((place) => origins[place]!),
    reason,
    recolored,
  );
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
  let openings: (readonly number[])[] | undefined;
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

  /** With many colours or few cells a move seldom comes by luck, so three tiles of a colour are brought to an opening. */
  function plantMove(): readonly number[] {
    const having = (color: number): number[] => places.filter((place) => colorAt(place) === color);
    openings ??= findOpenings(field).map((opening) => opening.places);
    // For each colour, the uncovered cells of each opening that it has tiles enough to fill.
    choices ??= field.palette.map((_, color) => {
      const count = having(color).length;
      return openings!
        .filter((opening) => opening.every((place) => isFree(place) || colorAt(place) === color))
        .map((opening) => opening.filter(isFree))
        .filter((targets) => targets.length <= count);
    });
    const colors = choices.flatMap((each, color) => (each.length > 0 ? color : []));
    if (colors.length === 0) return [];
    const color = colors[random.below(colors.length)]!;
    const targets = choices[color]![random.below(choices[color]!.length)]!;
    for (const target of targets) {
      if (colorAt(target) !== color) {
        swap(
          target,
          having(color).find((place) => !targets.includes(place))!,
        );
      }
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
