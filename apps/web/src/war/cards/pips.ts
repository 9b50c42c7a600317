import type { Suit } from '@campus/war-engine';

/** Each is about 20 units across, around the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  Hearts: 'M0 10C-3 5-10 1-10-4.5C-10-11-2-12 0-5.5C2-12 10-11 10-4.5C10 1 3 5 0 10z',
  Diamonds: 'M0-11Q3.5-5 8.5 0Q3.5 5 0 11Q-3.5 5-8.5 0Q-3.5-5 0-11z',
  Spades: 'M0-11C3-6 9.5-3 9.5 2.5C9.5 7.5 3 8.5 1 4Q1.3 9 4 11H-4Q-1.3 9-1 4C-3 8.5-9.5 7.5-9.5 2.5C-9.5-3-3-6 0-11z',
  Clubs: 'M-2.8-2A4.9 4.9 0 1 1 2.8-2A4.9 4.9 0 1 1 1 4Q1.3 9 4 11H-4Q-1.3 9-1 4A4.9 4.9 0 1 1-2.8-2z',
};

/** Stands in for the suit of a card that has none. */
export const STAR_PATH = 'M0-10 2.9-3.6 10-2.9 4.7 1.9 6.2 9 0 5.4-6.2 9-4.7 1.9-10-2.9-2.9-3.6z';

type Place = readonly [x: number, y: number];

const pairs = (...rows: number[]): Place[] =>
  rows.flatMap((y): Place[] => [
    [-17, y],
    [17, y],
  ]);
const middle = (...rows: number[]): Place[] => rows.map((y) => [0, y]);

/** Where the pips of each rank lie, from the middle of the card. */
export const PIP_PLACES: Partial<Record<number, readonly Place[]>> = {
  2: middle(-42, 42),
  3: middle(-42, 0, 42),
  4: pairs(-42, 42),
  5: [...pairs(-42, 42), ...middle(0)],
  6: pairs(-42, 0, 42),
  7: [...pairs(-42, 0, 42), ...middle(-21)],
  8: [...pairs(-42, 0, 42), ...middle(-21, 21)],
  9: [...pairs(-42, -14, 14, 42), ...middle(0)],
  10: [...pairs(-42, -14, 14, 42), ...middle(-28, 28)],
};
