// Puts pieces and layers on a board in play, as a game's own power-ups ask.
import { faultOfPiece } from '../field/check-board';
import {
  cellOf,
  colOf,
  colorOf,
  countOf,
  coverCountOf,
  coverOf,
  EMPTY,
  firstPartOf,
  HOLE,
  isCovered,
  isPiece,
  NO_COLOR,
  placeAt,
  rowOf,
} from '../field/codes';
import { codeOfPiece } from '../field/convert';
import { MAX_COUNT } from '../field/pieces';
import { describeCode, refusalOfCells } from '../field/refusals';
import { maxCountOf } from '../level/compile/layers';
import type { LevelPlay } from '../level/rules/level-play';
import { describeCell, type Cell, type Piece } from '../model/board';
import { checker, Match3Error } from '../model/errors';
import type { Play } from '../play/play';

/** A piece for a cell. */
export interface PiecePlacement {
  /** For a larger piece, its first. */
  readonly cell: Cell;
  /** The name of a piece or a special tile, or `plain`. */
  readonly kind: Piece['kind'];
  /** The default is that of the tile that it replaces, or else a random one. */
  readonly color?: string | null | undefined;
  /** The default is the definition's. */
  readonly hits?: number | undefined;
  /** The default is the definition's. */
  readonly countdown?: number | undefined;
}

/** So many of a layer for a cell of a level. */
export interface LayerPlacement {
  /** For a cover, one with a piece. */
  readonly cell: Cell;
  /** `jelly`, `locks`, or one that the level defines. */
  readonly layer: string;
  /** In place of those that it has. 0 takes them away. */
  readonly count: number;
}

const CHECK = /* @__PURE__ */ checker('invalid-move');

/** `state` is null for a plain game. */
export function applyPlacements(
  play: Play,
  state: LevelPlay | null,
  placements: readonly (PiecePlacement | LayerPlacement)[],
): void {
  for (const each of CHECK.list('The placements', placements)) {
    const isLayer = 'layer' in CHECK.record('A placement', each) && state !== null;
    const keys = isLayer ? ['cell', 'layer', 'count'] : ['cell', 'kind', 'color', 'hits', 'countdown'];
    const { cell } = CHECK.record('a placement', each, keys);
    const refusal = refusalOfCells(play.field, [cell as Cell], 'A placement needs cell: { row, col }');
    if (refusal) throw refusal;
    if (isLayer) placeLayer(state, each as LayerPlacement);
    else placePiece(play, state, each as PiecePlacement);
  }
  play.field.mayHaveGaps = true;
}

function refuse(name: string, cell: Cell, reason: string): never {
  throw new Match3Error('no-target', `Cannot put ${name} at ${describeCell(cell)}: ${reason}`);
}

function placeLayer(
  { field, layerGrid, play: { recorder } }: LevelPlay,
  { cell, layer: name, count }: LayerPlacement,
): void {
  const names = field.pieces.layers.map((each) => each.name);
  const layer = field.pieces.layers[names.indexOf(CHECK.choice("A placement's layer", name, names))]!;
  const left = CHECK.integer(`The count of ${name}`, count, 0, maxCountOf(layer));
  const isHidden = field.codes[placeAt(cell)] === field.pieces.curtain;
  const fault = isHidden ? 'the cell is behind a curtain.' : layerGrid.faultOf(layer, placeAt(cell));
  if (fault) refuse(name, cell, fault);
  layerGrid.set(layer, placeAt(cell), left);
  recorder!.emit({ type: 'lay', step: 0, layer: name, cells: [{ cell: cellOf(placeAt(cell)), left }] });
}

function placePiece(play: Play, state: LevelPlay | null, placement: PiecePlacement): void {
  const { field } = play;
  const { codes, pieces } = field;
  const { cell, kind } = placement;
  const first = placeAt(cell);
  const old = codes[first]!;
  const code = codeOfPlacement(play, placement, old);
  const { parts, size } = pieces.typeOf(code);
  const name = describeCode(field, code);
  for (const part of parts) {
    if (!field.contains(cell.row + rowOf(part), cell.col + colOf(part))) {
      refuse(name, cell, 'it would leave the board.');
    }
    const held = codes[first + part]!;
    if (held === HOLE || held === pieces.curtain || (size && isCovered(held))) {
      refuse(name, cell, `a cell is ${describeCode(field, held)}.`);
    }
    if (size && state?.compiled.belts.has(first + part)) refuse(name, cell, 'a cell is on a belt.');
  }
  if (pieces.typeOf(code).special && !play.hooks && !play.rules.specials) {
    CHECK.fail(`A game with specials: false cannot have a ${kind}.`);
  }

  const replaced = parts.flatMap((part) => {
    const held = codes[first + part]!;
    if (!isPiece(held)) return [];
    const start = firstPartOf(first + part, held);
    for (const each of pieces.typeOf(held).parts) field.put(start + each, EMPTY);
    return { tile: play.recorder!.take(start), cell: cellOf(start) };
  });
  field.putWhole(first, isCovered(old) ? pieces.covered(code, pieces.layers[coverOf(old)]!, coverCountOf(old)) : code);
  play.recorder!.emit({ type: 'place', tile: play.recorder!.make(first), cell: cellOf(first), replaced });
}

function codeOfPlacement(play: Play, placement: PiecePlacement, old: number): number {
  const { pieces, palette } = play.field;
  const names = pieces.placeable.map(({ name }) => name);
  const type = pieces.named(CHECK.choice("A placement's kind", placement.kind, names))!;
  const inherited = (): string => palette[colorOf(old) === NO_COLOR ? play.drawColor() : colorOf(old)]!;
  const color = placement.color ?? (type.hasColor ? inherited() : null);
  const { hits = countOf(type.code), countdown = countOf(type.code) } = placement;
  if (placement.countdown !== undefined) CHECK.integer("A placement's countdown", countdown, 1, MAX_COUNT);
  const piece = { kind: type.name, color, hits, countdown };
  const stray = (['hits', 'countdown'] as const).find((key) => placement[key] !== undefined && key !== type.counter);
  const fault = stray ? `a ${type.name} has no ${stray} to set` : faultOfPiece(piece, type);
  if (fault) CHECK.fail(`In the placement at ${describeCell(placement.cell)}, ${fault}.`);
  const letter = color === null ? null : CHECK.choice("A placement's color", color, palette);
  return codeOfPiece(pieces, piece, letter === null ? NO_COLOR : palette.indexOf(letter));
}
