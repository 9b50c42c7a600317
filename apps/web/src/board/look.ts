import type { Piece } from '@campus/match3-engine';
import './looks.css';

/** What is drawn of a piece. The editor's random tile has the colour `?`, and a level's own special tile its `mark`. */
export type Look = Omit<Piece, 'id'>;

/** The letters with a gem of their own. Any other is a tablet that bears its letter. */
export const GEM_COLORS: Readonly<Record<string, string>> = {
  R: 'red',
  G: 'green',
  B: 'blue',
  Y: 'yellow',
  P: 'purple',
  O: 'orange',
  W: 'white',
  '?': 'random',
};

/** The marks of a level's own special tiles, by their kind. */
export type Marks = ReadonlyMap<string, string>;

/** The attributes of an element that shows a piece. */
export function attributesOf({ kind, color, hits }: Look, marks?: Marks, pose?: string) {
  const isRune = color !== null && !GEM_COLORS[color];
  const mark = marks?.get(kind);
  const shape = mark ? (color ? 'own-special' : 'own-orb') : hits ? `${kind}-${hits}` : kind;
  return {
    class: ['gem', color && (GEM_COLORS[color] ?? 'rune'), pose, shape],
    'data-letter': isRune ? color : undefined,
    'data-mark': mark,
    // The golden angle keeps neighbouring letters apart.
    style: isRune ? `--hue: ${(137.5 * color.charCodeAt(0)) % 360}deg` : undefined,
  };
}
