// The signs that a board is drawn with and that its key explains, and which of them each cell of an attempt shows.
import {
  exitingPiecesOf,
  isTile,
  pathsOf,
  STANDARD_LAYERS,
  STANDARD_PIECES,
  STANDARD_SPECIALS,
  type Attempt,
  type Cell,
  type Curtain,
  type Drop,
  type LayerDefinition,
  type Level,
  type Piece,
  type SpecialTile,
} from '@campus/match3-engine';

const ARROWS = { down: '↓', up: '↑', left: '←', right: '→' };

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
const underText = ({ sign }: DrawnLayer, count: number): string => (count > 3 ? `${sign}${count}` : sign.repeat(count));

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
function beltSign(from: Cell, to: Cell): string {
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

const isIn = (block: Pick<Curtain, 'row' | 'col' | 'size'>, row: number, col: number): boolean =>
  row >= block.row && row < block.row + block.size[0]! && col >= block.col && col < block.col + block.size[1]!;

/** The index of the closed curtain over a cell, or -1. */
const curtainAt = ({ level, curtains }: Attempt, row: number, col: number): number =>
  (level.curtains ?? []).findIndex((curtain, i) => !curtains![i]!.open && isIn(curtain, row, col));

/** Each cell's piece as `[row][col]`, in its cover if it has one. */
export function facesOf(attempt: Attempt): string[][] {
  const covers = layersOf(attempt).filter(({ lies }) => lies === 'over');
  return attempt.board.grid.map((line, row) =>
    line.map((content, col) => {
      if (!isTile(content)) return content ? '' : '·';
      const curtain = curtainAt(attempt, row, col);
      if (curtain >= 0) return curtainSign(attempt.level, curtain);
      const face = faceOf(attempt.level, content);
      const cover = covers.find(({ counts }) => counts[row]![col]! > 0);
      return cover ? coveredText(cover, face, cover.counts[row]![col]!) : face;
    }),
  );
}

/** What belongs to each cell and not to its piece. A closed curtain hides the layers and the buried things. */
export function groundOf(attempt: Attempt): string[][] {
  const { level, board, dug } = attempt;
  const layers = layersOf(attempt).filter(({ lies }) => lies === 'under');
  const buried = level.buried.filter((_, i) => !dug![i]);
  const marks = board.grid.map((line, row) =>
    line.map((_, col) => {
      if (curtainAt(attempt, row, col) >= 0) return '';
      return [
        ...layers.map((layer) => underText(layer, layer.counts[row]![col]!)),
        ...buried.filter((thing) => isIn(thing, row, col)).map(({ name }) => buriedSign(level, name)),
      ].join('');
    }),
  );
  const add = ({ row, col }: Cell, mark: string): string => (marks[row]![col]! += mark);
  const showsExits = exitingPiecesOf(level).length > 0;
  for (const { cells, hasExit } of pathsOf(level)) {
    for (const cell of cells) if (cell.flow !== level.gravity) add(cell, ARROWS[cell.flow]);
    if (hasExit && showsExits) add(cells.at(-1)!, '⌂');
  }
  level.portals.forEach(({ from, to }, i) => {
    const label = (i + 10).toString(36);
    add(from, `${label}»`);
    add(to, `»${label}`);
  });
  for (const drop of level.drops ?? []) for (const head of drop.entries ?? []) add(head, dropSign(level, drop));
  for (const ring of level.belts ?? []) {
    ring.forEach((cell, i) => add(cell, beltSign(cell, ring[(i + 1) % ring.length]!)));
  }
  return marks;
}
