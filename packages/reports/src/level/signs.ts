// The signs that a board is drawn with, and that its key explains.
import {
  STANDARD_LAYERS,
  STANDARD_PIECES,
  STANDARD_SPECIALS,
  type Attempt,
  type Cell,
  type Drop,
  type LayerDefinition,
  type Level,
  type Piece,
  type SpecialTile,
} from '@campus/match3-engine';

export const ARROWS = { down: '↓', up: '↑', left: '←', right: '→' };

/** Layers have no mark, so each takes the next sign of its kind. Ours come first, and a level may have eight more. */
const LAYER_SIGNS = {
  over: ['[]', '()', '{}', '‹›', '⌊⌋', '⌈⌉', '""', "''", '<>'],
  under: ['░', '≈', '=', '+', '#', '^', ':', '*', '×'],
};

export interface DrawnLayer extends LayerDefinition {
  /** A cover's has two characters, which go round its piece. */
  readonly sign: string;
  /** As `[row][col]`. */
  readonly counts: Attempt['jelly'];
}

/** Ours, and then the level's own. */
export function layersOf({ level, jelly, locks, layerMaps }: Attempt): DrawnLayer[] {
  const maps: Readonly<Record<string, Attempt['jelly']>> = { jelly, locks, ...layerMaps };
  const layers = [...STANDARD_LAYERS, ...level.layers];
  return layers.map((layer) => ({
    ...layer,
    sign: LAYER_SIGNS[layer.lies][layers.filter(({ lies }) => lies === layer.lies).indexOf(layer)]!,
    counts: maps[layer.name]!,
  }));
}

export const coveredText = ({ sign }: DrawnLayer, face: string, count: number): string =>
  `${sign[0]!}${face}${sign[1]!}${count > 1 ? count : ''}`;

/** A sign for each layer, or one and their number where that would be long. */
export const underText = ({ sign }: DrawnLayer, count: number): string =>
  count > 3 ? `${sign}${count}` : sign.repeat(count);

/** Things of several names are numbered. */
export function buriedSign({ buried }: Level, name: string): string {
  const names = [...new Set(buried.map((thing) => thing.name))];
  return `◆${names.length > 1 ? names.indexOf(name) + 1 : ''}`;
}

/** Several are numbered. */
export const curtainSign = ({ curtains = [] }: Level, index: number): string =>
  `//${curtains.length > 1 ? index + 1 : '/'}//`;

/** For the heads of a drop that has its own. Those of several are numbered. */
export function dropSign({ drops = [] }: Level, drop: Drop): string {
  const placed = drops.filter(({ entries }) => entries);
  return `▽${placed.length > 1 ? placed.indexOf(drop) + 1 : ''}`;
}

/** The way to the next cell of a belt, or its row and column if it is no neighbour. */
export function beltSign(from: Cell, to: Cell): string {
  const [down, right] = [to.row - from.row, to.col - from.col];
  if (Math.abs(down) + Math.abs(right) > 1) return `↷${to.row + 1},${to.col + 1}`;
  return down === 0 ? (right > 0 ? '⇒' : '⇐') : down > 0 ? '⇓' : '⇑';
}

export function specialsOf({ specials }: Pick<Level, 'specials'>): readonly SpecialTile[] {
  if (typeof specials === 'boolean') return STANDARD_SPECIALS;
  return specials.map((each) =>
    typeof each === 'string' ? STANDARD_SPECIALS.find(({ name }) => name === each)! : each,
  );
}

/** A piece's colour and mark, and then its countdown, or its hits if it takes more than one. */
export function faceOf(level: Level, { kind, color, hits, countdown }: Omit<Piece, 'id'>): string {
  if (kind === 'crate') return `▒${hits!}▒`;
  if (kind === 'moss') return '~~~';
  const own = level.pieces.find(({ name }) => name === kind);
  const definition = own ?? [...STANDARD_PIECES, ...specialsOf(level)].find(({ name }) => name === kind);
  const most = own?.hits ?? 1;
  const count = most === 'endless' ? '∞' : (countdown ?? (Math.max(most, hits ?? 1) > 1 ? hits! : ''));
  return `${color ?? ''}${definition?.mark ?? ''}${count}`;
}
