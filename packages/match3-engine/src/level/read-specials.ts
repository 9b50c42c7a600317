import { plural, shown, suggestion, type Path } from '@campus/input';
import { Pieces } from '../field/pieces';
import { STANDARD_SPECIALS, type SpecialPair, type SpecialTile } from '../special-tiles';
import type { LevelFile } from './level-file';
import { refuse } from './mistake';

/** The pieces of a level, with its special tiles checked against one another. */
export function readPieces({ specials }: LevelFile): Pieces {
  if (typeof specials !== 'object') return new Pieces(STANDARD_SPECIALS);
  const tiles = specials.map((each) =>
    typeof each === 'string' ? STANDARD_SPECIALS.find(({ name }) => name === each)! : each,
  );
  const pieces = new Pieces(tiles);
  tiles.forEach((tile, i) => {
    // The special tiles are the last of the types.
    const earlier = pieces.types.slice(0, i - tiles.length);
    if (earlier.some(({ kind }) => kind === tile.name)) refuse(['specials', i], `the name "${tile.name}" is taken.`);
    if (earlier.some(({ mark }) => mark === tile.mark)) {
      refuse(['specials', i], `the mark ${shown(tile.mark)} is taken.`);
    }
    if (tile.takes !== 'color') checkPicture(tile.takes, ['specials', i, 'takes']);
    tile.pairs?.forEach((pair, j) => checkPair(tile, pair, tiles, ['specials', i, 'pairs', j]));
  });
  return pieces;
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
  const known = [...tiles, ...STANDARD_SPECIALS];
  for (const key of ['with', 'spreads'] as const) {
    pair[key]?.forEach((name, i) => {
      const other = known.find((each) => each.name === name);
      if (!other) {
        const names = [...new Set(known.map((each) => each.name))];
        refuse([...path, key, i], `no special tile is called "${name}". ${suggestion(name, names)}`);
      }
      if (pair.spreads && other.takes === 'color') refuse([...path, key, i], `a ${name} has no colour to spread.`);
    });
  }
  if (!pair.takes === !pair.spreads) refuse(path, 'give either takes or spreads.');
  if (pair.takes) checkPicture(pair.takes, [...path, 'takes']);
  else if (tile.takes !== 'color') refuse([...path, 'spreads'], 'only a tile that takes a colour can spread.');
}
