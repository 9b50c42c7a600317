// Special tiles that no match has earned: those that a level starts with, and those of its finale.
import { NO_PLACES, playOn } from '../field/cascade';
import { canMatch, cellOf, colorOf, isFreeTile, isSpecial, isUnusual, withColor } from '../field/codes';
import type { Field } from '../field/field';
import type { Special } from '../field/pieces';
import { MAX_STEPS, type Play } from '../field/play';
import type { LevelPlay } from './level-play';

const plainPlaces = (field: Field): number[] => field.placesWhere((code) => canMatch(code) && !isUnusual(code));

/** The plain tiles that are beside another tile, so that even a special with no colour has a move there. */
export const roomForStarters = (field: Field): number[] =>
  plainPlaces(field).filter((place) => field.neighbours(place).some((each) => isFreeTile(field.codes[each]!)));

/** Makes a special tile of a random one of some plain tiles, with its colour if it takes one. Returns its place. */
function convert({ field, random }: Play, places: readonly number[], { code }: Special): number {
  const place = places[random.below(places.length)]!;
  field.put(place, canMatch(code) ? withColor(code, colorOf(field.codes[place]!)) : code);
  return place;
}

/** There must be room for them all. */
export function putStarters(play: Play, specials: readonly Special[]): void {
  const { field, recorder } = play;
  for (const special of specials) {
    const place = convert(play, roomForStarters(field), special);
    if (!recorder) continue;
    const cell = cellOf(place);
    const replaced = [{ tile: recorder.take(place), cell }];
    recorder.emit({ type: 'place', tile: recorder.make(place), cell, replaced });
  }
}

/**
 * Sets off the special tiles on the board, and then a new one for each move left. One goes after another, so that a further
 * move can only add to the score. Returns the points for the moves that found no tile or no step left, which each earn the
 * mean of those that did.
 */
export function playFinale(state: LevelPlay): number {
  const { play, field, compiled, movesLeft } = state;
  const { recorder } = play;
  recorder?.emit({ type: 'finale', moves: movesLeft });
  const standing = play.step < MAX_STEPS ? field.placesWhere(isSpecial) : NO_PLACES;
  if (standing.length > 0) playOn(play, standing);

  const before = state.score;
  let spent = 0;
  for (; spent < movesLeft && play.step < MAX_STEPS; spent++) {
    const places = plainPlaces(field);
    if (places.length === 0) break;
    recorder?.flush();
    const place = convert(play, places, compiled.finale[spent % compiled.finale.length]!);
    if (recorder) {
      const [left, replaced] = [movesLeft - spent - 1, recorder.take(place)];
      recorder.emit({ type: 'convert', left, replaced, tile: recorder.make(place), cell: cellOf(place) });
    }
    playOn(play, [place]);
  }
  recorder?.flush();
  return spent === 0 ? 0 : (movesLeft - spent) * Math.floor((state.score - before) / spent);
}
