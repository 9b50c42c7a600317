import type { ShuffleReason } from '../events';
import { COLOR, COLOR_BOMB, isColored, isSwappable, STONE } from './codes';
import { findMoves } from './moves';
import { findOpenings, hasOpening } from './openings';
import type { Play } from './play';
import { recolor } from './recolor';
import { findRuns, makesRun } from './runs';

const MAX_ORDERS = 20;
const MAX_PARTNERS = 40;

/** Leaves a full board with no match and at least one move: from the same tiles if a bounded search can. */
export function reshuffle(play: Play, reason: ShuffleReason): void {
  const { field } = play;
  const origins = field.codes.map((_, place) => place);
  const isReordered = reorder(play, (a, b) => {
    field.swap(a, b);
    [origins[a], origins[b]] = [origins[b]!, origins[a]!];
  });

  if (!isReordered) {
    // If colourless tiles leave no room for a move, they become ordinary ones. Every game's outline has room.
    if (!hasOpening(field, isColored)) {
      for (const place of field.placesWhere((code) => code === STONE || code === COLOR_BOMB)) field.put(place, 0);
    }
    recolor(play);
  }
  const places = field.placesWhere((code) => code <= STONE);
  play.tracker?.shuffled(
    places,
    places.map((place) => origins[place]!),
    reason,
    !isReordered,
  );
}

function reorder({ field, random }: Play, swap: (a: number, b: number) => void): boolean {
  const places = field.placesWhere(isSwappable);
  const openings = findOpenings(field, isSwappable);
  const colorAt = (place: number): number => field.codes[place]! & COLOR;
  const isInRun = (place: number): boolean =>
    colorAt(place) === COLOR ? false : makesRun(field, place, colorAt(place));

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
    const colors = field.palette.map((_, color) => color).filter((color) => having(color).length >= 3);
    if (colors.length === 0 || openings.length === 0) return [];
    const color = colors[random.below(colors.length)]!;
    const targets = openings[random.below(openings.length)]!;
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

  for (let order = 0; order < MAX_ORDERS; order++) {
    places.forEach((place, i) => swap(place, places[random.below(i + 1)]!));
    breakRuns(order < MAX_ORDERS / 4 ? [] : plantMove());
    if (!findRuns(field) && findMoves(field) > 0) return true;
  }
  return false;
}
