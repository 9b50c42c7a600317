/** The colour of each letter that a board may have. */
export const TILE_COLORS: Readonly<Record<string, Color>> = {
  R: 'red',
  G: 'green',
  B: 'blue',
  Y: 'yellow',
  P: 'purple',
  W: 'white',
};

export type Color = 'red' | 'green' | 'blue' | 'yellow' | 'purple' | 'white';

export const COLORS = Object.values(TILE_COLORS);

export const letterOf = (color: Color): string => Object.keys(TILE_COLORS)[COLORS.indexOf(color)]!;
