// Checks a level's definitions against one another, and makes its table of pieces.
import { plural, shown, type Path } from '@campus/input';
import { PieceTable, type Special } from '../../field/pieces';
import {
  CURTAIN,
  PLURALS,
  STANDARD_LAYERS,
  STANDARD_PIECES,
  type LayerDefinition,
  type PieceDefinition,
} from '../../model/definitions';
import { STANDARD_SPECIALS, type SpecialPair, type SpecialTile } from '../../model/special-tiles';
import type { Level } from '../format/level';
import { itemsOf } from './entities';
import { findNamed, refuse } from './mistakes';

const TILE_KEYS = ['name', 'mark', 'matches', 'countdown', 'onBreak', 'meta'];
const LAYER_KEYS = { over: ['matches', 'hitBy', 'falls'], under: ['spreads'] } as const;

export function readDefinitions(level: Level): PieceTable {
  const specials = specialsOf(level);
  checkNames(level, specials);
  level.pieces.forEach((piece, i) => checkPiece(piece, ['pieces', i]));
  level.layers.forEach((layer, i) => checkLayer(layer, ['layers', i]));
  specials.forEach((tile, i) => {
    checkSpecial(tile, ['specials', i]);
    tile.pairs?.forEach((pair, j) => checkPair(tile, pair, specials, ['specials', i, 'pairs', j]));
  });
  const pieces = [...STANDARD_PIECES, ...level.pieces];
  return new PieceTable(pieces, specials, [...STANDARD_LAYERS, ...level.layers], hasCurtains(level));
}

const hasCurtains = ({ curtains = [] }: Level): boolean => curtains.length > 0;

/** The special tiles that a key of the level names. */
export function readSpecials(level: Level, { specials }: PieceTable, key: 'starters' | 'finale'): Special[] {
  return (level[key] ?? []).map((name, i) => specialNamed(specials, name, [key, i]));
}

const specialNamed = <Tile extends { name: string }>(tiles: readonly Tile[], name: string, path: Path): Tile =>
  findNamed(tiles, name, path, `no special tile is called "${name}".`);

/** A level without special tiles may use their names. It knows the others, for a program that puts one on its board. */
export function specialsOf(level: Level): readonly SpecialTile[] {
  const { specials, pieces, layers } = level;
  if (specials === true) return STANDARD_SPECIALS;
  if (specials !== false) {
    return specials.map((each) =>
      typeof each === 'string' ? STANDARD_SPECIALS.find(({ name }) => name === each)! : each,
    );
  }
  const used = [...[...pieces, ...layers].map(({ name }) => name), ...itemsOf(level)];
  return STANDARD_SPECIALS.filter(({ name }) => !used.includes(name));
}

function checkNames(level: Level, specials: readonly SpecialTile[]): void {
  const owners = new Map(['plain', ...STANDARD_PIECES.map(({ name }) => name)].map((name) => [name, 'one of ours']));
  if (hasCurtains(level)) owners.set(CURTAIN.name, 'the curtains');
  const marks = new Set<string>();
  const checkFree = (name: string, path: Path): void => {
    if (owners.has(name)) refuse(path, `the name "${name}" is taken by ${owners.get(name)!}.`);
  };
  const claim = ({ name, mark }: { name: string; mark?: string }, path: Path, owner: string): void => {
    checkFree(name, path);
    if (mark !== undefined && marks.has(mark)) refuse(path, `the mark ${shown(mark)} is taken.`);
    owners.set(name, owner);
    if (mark !== undefined) marks.add(mark);
  };
  specials.forEach((tile, i) => claim(tile, ['specials', i], 'a special tile'));
  // Released levels may have special tiles of these names, which goals and playtests then mean as ours.
  for (const name of ['any', ...Object.keys(PLURALS), ...STANDARD_LAYERS.map((layer) => layer.name)]) {
    owners.set(name, 'one of ours');
  }
  level.pieces.forEach((piece, i) => claim(piece, ['pieces', i], 'a piece'));
  level.layers.forEach((layer, i) => claim(layer, ['layers', i], 'a layer'));
  level.buried.forEach(({ name }, i) => checkFree(name, ['buried', i]));
  level.pieces.forEach((piece, i) => {
    for (const key of ['onHit', 'onBreak'] as const) {
      piece[key]?.forEach((effect, j) => effect.do === 'give' && checkFree(effect.item, ['pieces', i, key, j]));
    }
  });
}

function checkSpecial({ takes, colored, seeks }: SpecialTile, path: Path): void {
  if (takes !== 'color') checkPicture(takes, [...path, 'takes']);
  else if (colored) refuse([...path, 'colored'], 'a tile that takes a colour has none of its own.');
  else if (seeks) {
    refuse([...path, 'seeks'], 'only a tile that takes a picture seeks. For none but its own cell, give ["x"].');
  }
}

function checkPiece(piece: PieceDefinition, path: Path): void {
  const stray = Object.keys(piece).find((key) => !TILE_KEYS.includes(key));
  if (piece.matches && stray) refuse([...path, stray], 'a piece that matches takes only countdown and onBreak.');
  if (!piece.matches && piece.countdown) refuse([...path, 'countdown'], 'only a piece that matches counts down.');
  const moving = (['falls', 'swaps', 'exits'] as const).find((key) => piece[key]);
  if (moving && piece.size?.some((side) => side > 1)) {
    refuse([...path, moving], 'a piece of more than one cell neither falls, swaps nor exits.');
  }
  for (const key of ['onHit', 'onBreak'] as const) {
    piece[key]?.forEach((effect, i, effects) => {
      if (effect.do === 'blast') checkPicture(effect.takes, [...path, key, i, 'takes']);
      if (effect.do !== 'become') return;
      if (key === 'onHit') refuse([...path, key, i], 'a piece becomes another only in onBreak.');
      if (effects.slice(0, i).some((each) => each.do === 'become')) {
        refuse([...path, key, i], 'a piece becomes only one other. To have one of several drawn, give a list.');
      }
    });
  }
}

function checkLayer(layer: LayerDefinition, path: Path): void {
  const other = layer.lies === 'over' ? 'under' : 'over';
  const stray = LAYER_KEYS[other].find((key) => layer[key] !== undefined);
  if (stray) refuse([...path, stray], `only a layer that lies ${other} takes this key.`);
}

function checkPicture(picture: readonly string[], path: Path): void {
  const width = picture[0]!.length;
  picture.forEach((line, row) => {
    if (line.length !== width) {
      refuse([...path, row], `this row has ${plural(line.length, 'cell')}, but the first has ${width}.`);
    }
    const isOnRim = row === 0 || row === picture.length - 1;
    if (!isOnRim && line.slice(1, -1).includes('+')) refuse([...path, row], 'a + must be on the rim. Use x inside.');
  });
  if (picture.length % 2 === 0 || width % 2 === 0) {
    refuse(path, `a picture of ${picture.length} × ${width} has no centre. Make both sides odd.`);
  }
}

/** A pair may name a standard tile that the level leaves out, so that ours can be copied as they are. */
function checkPair(tile: SpecialTile, pair: SpecialPair, tiles: readonly SpecialTile[], path: Path): void {
  const known = [...tiles, ...STANDARD_SPECIALS.filter(({ name }) => !tiles.some((each) => each.name === name))];
  for (const key of ['with', 'spreads'] as const) {
    pair[key]?.forEach((name, i) => {
      const other = specialNamed(known, name, [...path, key, i]);
      if (pair.spreads && other.takes === 'color') refuse([...path, key, i], `a ${name} has no colour to spread.`);
    });
  }
  if (!pair.takes === !pair.spreads) refuse(path, 'give either takes or spreads.');
  if (pair.seeks && !pair.takes) refuse([...path, 'seeks'], 'only a pair that takes a picture seeks.');
  if (pair.takes) checkPicture(pair.takes, [...path, 'takes']);
  else if (tile.takes !== 'color') refuse([...path, 'spreads'], 'only a tile that takes a colour can spread.');
}
