// Colours some tiles of a board whose others are given. Unlike on a board that is all free, that can be impossible.
import { shuffle } from '@campus/random';
import { colorOf, NO_COLOR } from '../field/codes';
import { hasMove } from '../field/moves';
import { findOpenings } from '../field/openings';
import type { Play } from '../field/play';
import { redraw } from '../field/recolor';
import { findRuns, makesMatch } from '../field/runs';

const MAX_ROUNDS = 50;
const MAX_OPENINGS = 200;

/** Returns whether it reached a board with a move and no match. If not, it leaves one with no match where it can. */
export function dealPlaces(play: Play, places: readonly number[]): boolean {
  if (redraw(play, places)) return true;
  const { field } = play;
  const blank = (): void => places.forEach((place) => field.paint(place, NO_COLOR));
  blank();
  const plantings = plantingsOf(play, new Set(places));
  shuffle(plantings, play.random);
  for (const { seeds, color } of plantings.slice(0, MAX_OPENINGS)) {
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

/** The ways to make a move by giving one colour to the blank cells of an opening. */
function plantingsOf(play: Play, blanks: ReadonlySet<number>): { seeds: number[]; color: number }[] {
  const { field } = play;
  const { codes } = field;
  const colors = drawableColors(play);
  return findOpenings(field).flatMap(({ places, gap }) => {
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
