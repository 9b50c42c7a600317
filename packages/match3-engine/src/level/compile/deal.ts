// The board that an attempt starts with: colours for its random tiles, and then its starters. Unlike on a board that is all
// random, there may be no colours that give a move and no match.
import { shuffle } from '@campus/random';
import { canMatch, cellOf, colorOf, isFreeTile, isUnusual, NO_COLOR, withColor } from '../../field/codes';
import type { Field } from '../../field/field';
import { findMovePatterns } from '../../field/move-patterns';
import { hasMove } from '../../field/moves';
import type { Special } from '../../field/pieces';
import { findRuns, makesMatch } from '../../field/runs';
import type { Play } from '../../play/play';
import { redraw } from '../../play/shuffle';

const MAX_ROUNDS = 50;
const MAX_PATTERNS = 200;

/** Returns whether it reached a board with a move and no match. If not, it leaves one with no match where it can. */
export function dealPlaces(play: Play, places: readonly number[]): boolean {
  if (redraw(play, places)) return true;
  const { field } = play;
  const blank = (): void => places.forEach((place) => field.paint(place, NO_COLOR));
  blank();
  const plantings = plantingsOf(play, new Set(places));
  shuffle(plantings, play.random);
  for (const { seeds, color } of plantings.slice(0, MAX_PATTERNS)) {
    for (const place of seeds) field.paint(place, color);
    const rest = places.filter((place) => !seeds.includes(place));
    if (avoidRuns(play, rest) && hasMove(play)) return true;
    blank();
  }
  return avoidRuns(play, places) && hasMove(play);
}

const drawableColors = ({ rules: { colorCount, odds } }: Play): number[] =>
  Array.from({ length: colorCount }, (_, color) => color).filter(
    (color) => !odds || odds[color]! > (odds[color - 1] ?? 0),
  );

/** The ways to make a move by giving one colour to the blank cells of a move pattern. */
function plantingsOf(play: Play, blanks: ReadonlySet<number>): { seeds: number[]; color: number }[] {
  const { field } = play;
  const { codes } = field;
  const colors = drawableColors(play);
  return findMovePatterns(field).flatMap(({ places, gap }) => {
    const seeds = places.filter((place) => blanks.has(place));
    const given = places.filter((place) => !blanks.has(place));
    const fits = (color: number): boolean =>
      given.every((place) => colorOf(codes[place]!) === color) &&
      colorOf(codes[gap]!) !== color &&
      !seeds.some((place) => makesMatch(field, place, color));
    return colors.filter(fits).map((color) => ({ seeds, color }));
  });
}

/** Gives blank tiles colours that make no run. Where none is left, the run's other tiles give way in the next round. */
function avoidRuns(play: Play, places: readonly number[]): boolean {
  const { field } = play;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    for (const place of places) {
      const held = colorOf(field.codes[place]!);
      if (held === NO_COLOR || makesMatch(field, place, held)) paintCalmly(play, place);
    }
    if (!findRuns(field)) return true;
  }
  return false;
}

/** Gives a tile a random colour: one that makes no match, if there is any. */
export function paintCalmly(play: Play, place: number): void {
  const { field, random } = play;
  const colors = drawableColors(play);
  const drawn = play.drawColor();
  const safe = colors.filter((color) => !makesMatch(field, place, color));
  const choices = safe.length > 0 ? safe : colors;
  field.paint(place, safe.includes(drawn) ? drawn : choices[random.below(choices.length)]!);
}

export const plainPlaces = (field: Field): number[] => field.placesWhere((code) => canMatch(code) && !isUnusual(code));

/** The plain tiles that are beside another tile, so that even a special with no colour has a move there. */
export const roomForStarters = (field: Field): number[] =>
  plainPlaces(field).filter((place) => field.neighbours(place).some((each) => isFreeTile(field.codes[each]!)));

/** Makes a special tile of a random one of some plain tiles, with its colour if it takes one. Returns its place. */
export function makeSpecial({ field, random }: Play, places: readonly number[], { code }: Special): number {
  const place = places[random.below(places.length)]!;
  field.put(place, canMatch(code) ? withColor(code, colorOf(field.codes[place]!)) : code);
  return place;
}

/** There must be room for them all. */
export function putStarters(play: Play, specials: readonly Special[]): void {
  const { field, recorder } = play;
  for (const special of specials) {
    const place = makeSpecial(play, roomForStarters(field), special);
    if (!recorder) continue;
    const cell = cellOf(place);
    const replaced = [{ tile: recorder.take(place), cell }];
    recorder.emit({ type: 'place', tile: recorder.make(place), cell, replaced });
  }
}
