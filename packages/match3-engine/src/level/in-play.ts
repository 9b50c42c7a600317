// What a player can meet in a level. That may be far less than it defines, since it has all the definitions of its pack.
import { STANDARD_LAYERS, STANDARD_PIECES, type LayerDefinition, type PieceDefinition } from '../model/definitions';
import type { SpecialMatch, SpecialTile } from '../model/special-tiles';
import { specialsOf } from './compile/read-definitions';
import type { Level } from './format/level';
import { compileLevel } from './parse-level';

/** The definitions of what a level has, ours and its own alike. */
export interface InPlay {
  /** Those that are drawn or enter, and all that they can become or grow. One that never spreads here has no `spreads`. */
  readonly pieces: readonly PieceDefinition[];
  /** Likewise, with the starters and all that a match leaves. `match` is there only as far as a match does leave it. */
  readonly specials: readonly SpecialTile[];
  /** Those that are drawn. */
  readonly layers: readonly LayerDefinition[];
}

/** For a game's help, or for the pictures that it must load. What only the finale makes is left out. */
export function definitionsInPlay(level: Level): InPlay {
  const compiled = compileLevel(level);
  const { field, layerGrid, supply, spreaders } = compiled;
  const codes = [...compiled.givenCodes, ...compiled.madeCodes, ...(supply ? [supply.code] : [])];
  const types = new Map(
    [...codes, ...compiled.starters.map(({ code }) => code)].map((code) => {
      const type = field.pieces.typeOf(code);
      return [type.name, type];
    }),
  );
  const pieces = [...STANDARD_PIECES, ...compiled.level.pieces].flatMap(({ spreads, ...piece }) => {
    const type = types.get(piece.name);
    if (!type) return [];
    return spreads && spreaders.some(({ isSource }) => isSource(type.code)) ? { ...piece, spreads } : piece;
  });
  const specials = specialsOf(compiled.level).flatMap(({ match: wanted, ...special }, i, all) => {
    const match = compiled.rules.specials && wanted && leftBy(all.slice(0, i), wanted);
    return match ? { ...special, match } : types.has(special.name) ? special : [];
  });
  const layers = [...STANDARD_LAYERS, ...compiled.level.layers].filter((_, i) =>
    layerGrid.has(field.pieces.layers[i]!),
  );
  return { pieces, specials, layers };
}

/** A match leaves the first tile that it fits, so earlier ones may take all of a tile's matches, or all that lie one way. */
function leftBy(earlier: readonly SpecialTile[], match: SpecialMatch): SpecialMatch | null {
  const [first, second] = (match.along ? [match.along] : (['row', 'column'] as const)).filter(
    (along) => !earlier.some((each) => each.match && includes(each.match, { ...match, along })),
  );
  return second ? match : first ? { ...match, along: first } : null;
}

/** Whether every match that fits `narrow` fits `wide`. */
function includes(wide: SpecialMatch, { tiles = 4, run = 0, along, shapes }: SpecialMatch): boolean {
  return (
    (wide.tiles ?? 4) <= Math.max(tiles, run) &&
    (wide.run ?? 0) <= run &&
    (!wide.along || (wide.along === along && run > 0)) &&
    (!wide.shapes || (shapes?.every((shape) => wide.shapes!.includes(shape)) ?? false))
  );
}
