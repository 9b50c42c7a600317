import type { Level, Piece } from '@campus/match3-engine';
import './looks.css';

/** What a level defines. A battle's board has none of it, and a draft's may have mistakes. */
export type Definitions = Partial<Pick<Level, 'specials' | 'pieces' | 'layers' | 'buried' | 'curtains'>>;

/** What is drawn of a piece, a layer or an item. The editor's random tile has the colour `?`. */
export interface Look extends Omit<Piece, 'id'> {
  /** Of a level's own special tile. */
  readonly mark?: string;
  /** Of a level's own special tile that has no colour: its picture, and the number of its flights. */
  readonly reach?: { readonly takes: readonly string[]; readonly seeks?: number; readonly mark?: string };
  /** The plain shape of anything else that a level defines. It bears its name, and a layer its count as `hits`. */
  readonly shape?: 'piece' | 'tile' | 'over' | 'under' | 'carpet' | 'item';
  /** Tells one such shape from another. */
  readonly hue?: number;
}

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

/** The golden angle keeps neighbouring numbers apart. */
const hueOf = (number: number): number => (137.5 * number) % 360;

/** A name as people read it. */
export const labelOf = (name: string): string => name.replaceAll('-', ' ');

export const ownSpecialsOf = ({ specials }: Definitions) =>
  typeof specials === 'object' ? specials.filter((each) => typeof each === 'object') : [];

/** What a level defines comes first, since it may have the name of one of our pictures. */
export function lookIn(level: Definitions, piece: Look): Look {
  const index = level.pieces?.findIndex(({ name }) => name === piece.kind) ?? -1;
  if (index >= 0) return { ...piece, shape: piece.color ? 'tile' : 'piece', hue: hueOf(index + 0.2) };
  const special = ownSpecialsOf(level).find(({ name }) => name === piece.kind);
  if (!special) return piece;
  const { takes, seeks = 0, mark, colored } = special;
  if (colored !== false || typeof takes !== 'object') return { ...piece, mark };
  // Only its mark tells it from another that does the same.
  const hasTwin = ownSpecialsOf(level).some(
    (each) =>
      each !== special && each.colored === false && String(each.takes) === String(takes) && (each.seeks ?? 0) === seeks,
  );
  return { ...piece, reach: { takes, seeks, ...(hasTwin && { mark }) } };
}

/** For `jelly`, `locks` or one of the level's own layers. */
export function layerLookIn({ layers = [] }: Definitions, kind: string, count: number): Look {
  const index = layers.findIndex(({ name }) => name === kind);
  const layer = layers[index];
  if (!layer) return { kind: `${kind === 'locks' ? 'lock' : kind}-${count}`, color: null };
  const shape = layer.spreads ? 'carpet' : layer.lies;
  return { kind, color: null, shape, hue: hueOf(index + 1.3), ...(count > 1 && { hits: count }) };
}

/** For what is given, or buried. */
export const itemLookOf = (kind: string): Look => ({ kind, color: null, shape: 'item', hue: 45 });

/** The attributes of an element that shows a look. A level's own names never become classes. */
export function attributesOf({ kind, color, hits, size, mark, reach, shape, hue }: Look, pose?: string) {
  const isRune = color !== null && !GEM_COLORS[color];
  const picture = reach ? 'own-disc' : mark ? (color ? 'own-special' : 'own-orb') : hits ? `${kind}-${hits}` : kind;
  const styles = [
    isRune && `--hue: ${hueOf(color.charCodeAt(0))}deg`,
    shape && `--tint: hsl(${hue} 75% 72%)`,
    size && `--tall: ${size[0]}; --wide: ${size[1]}; transform-origin: ${50 * size[1]}% ${50 * size[0]}%`,
  ];
  return {
    class: ['gem', color && (GEM_COLORS[color] ?? 'rune'), pose, shape ? `own-${shape}` : picture],
    'data-letter': isRune ? color : undefined,
    'data-mark': mark,
    style: styles.filter(Boolean).join('; ') || undefined,
  };
}
