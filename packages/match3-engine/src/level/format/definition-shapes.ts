// The keys of a level's own special tiles, pieces and layers. `read-definitions.ts` checks how they fit together.
import {
  about,
  anyJson,
  boolean,
  choice,
  either,
  integer,
  list,
  matching,
  record,
  tagged,
  type Fields,
  type Shape,
} from '@campus/input/shape';
import { MAX_COUNT } from '../../field/pieces';
import { MAX_SIDE } from '../../model/board';
import type { LayerDefinition, PieceDefinition, PieceEffect } from '../../model/definitions';
import type { SpecialMatch, SpecialPair, SpecialTile } from '../../model/special-tiles';

export const MAX_SPECIALS = 16;
const MAX_PICTURE_SIDE = 15;
const MAX_PIECE_SIDE = 4;
const MAX_EFFECTS = 4;
const MAX_CHOICES = 100;
const MAX_SEEKS = 16;

// These are functions, so that a bundle with no levels leaves them out.
export const nameShape = (): Shape<string> =>
  matching(/^[a-z][a-z0-9-]{0,29}$/, 'a small letter and up to 29 more, digits or hyphens, such as "star"');

export const metaShape = (): Shape<unknown> =>
  about("Any JSON of the game's own, which is kept and never read.", anyJson);

export const signShape = (): Shape<string> => matching(/^[\s\S]{1,12}$/, 'the sign of one piece, such as "t" or "?*"');

const pictureShape = (): Shape<readonly string[]> =>
  about(
    'A picture with the piece at its centre: x takes a cell, . spares it, and + on the rim takes it and all beyond.',
    list(matching(/^[x.+]{1,15}$/, `a row of up to ${MAX_PICTURE_SIDE} of x, . and +`), 1, MAX_PICTURE_SIDE),
  );

const hitByShape = (description: string): Shape<readonly string[]> =>
  about(description, list(matching(/^(match|blast|[A-Z])$/, '"match", "blast" or the letter of a colour'), 0, 28));

/** A record in which only the `needed` keys must be there. */
export function partialRecord<Value>(
  fields: Fields<Value>,
  needed: readonly (keyof Value)[],
  defaults: Partial<Value> = {},
): Shape<Value> {
  const others = Object.keys(fields).filter((key) => !needed.includes(key as keyof Value)) as (keyof Value)[];
  return record(fields, Object.fromEntries(others.map((key) => [key, defaults[key]])) as Partial<Value>);
}

export function specialTileShape(): Shape<SpecialTile> {
  const name = nameShape();
  const names = list(name, 1, MAX_SPECIALS);
  const match = partialRecord<SpecialMatch>(
    {
      tiles: about('At least so many tiles.', integer(4, MAX_SIDE * MAX_SIDE)),
      run: about('A run of at least so many.', integer(3, MAX_SIDE)),
      along: about('The way that this run lies.', choice(['row', 'column'] as const)),
      shapes: about(
        'With square, 2 × 2 blocks match.',
        list(choice(['line', 'L', 'T', 'cross', 'other', 'square']), 1, 6),
      ),
    },
    [],
  );
  const pair = partialRecord<SpecialPair>(
    {
      with: about("The other tile's possible names.", names),
      effect: name,
      takes: pictureShape(),
      seeks: about('With takes: the pair also flies to so many cells.', integer(1, MAX_SEEKS)),
      spreads: about("Each tile of the other's colour goes off as these do, by turns.", names),
    },
    ['with', 'effect'],
  );
  return partialRecord<SpecialTile>(
    {
      name,
      mark: about(
        "Its sign: after the colour's letter, or alone if it has no colour.",
        matching(/^[-|*@+/\\^&!=:;<>]$/, 'one of - | * @ + / \\ ^ & ! = : ; < >'),
      ),
      colored: about('If false, it has no colour, and goes off when it is swapped with anything.', boolean),
      match: about('The match of four tiles or more that leaves it.', match),
      takes: either<SpecialTile['takes']>([pictureShape(), choice(['color'] as const)], (value) =>
        Number(typeof value === 'string'),
      ),
      seeks: about('It also flies to so many of the cells that help the goals most.', integer(1, MAX_SEEKS)),
      effect: about('The name of its blast, in events.', name),
      pairs: about('What it does when swapped with another special tile.', list(pair, 0, MAX_SPECIALS)),
      meta: metaShape(),
    },
    ['name', 'mark', 'takes'],
  );
}

function effectsShape(description: string): Shape<readonly PieceEffect[]> {
  type Of<Name> = Extract<PieceEffect, { do: Name }>;
  const sign = signShape();
  const piece = either<Of<'become'>['piece']>([sign, list(sign, 1, MAX_CHOICES)], (value) =>
    Number(Array.isArray(value)),
  );
  const effect = tagged<PieceEffect>('do', {
    give: partialRecord<Of<'give'>>({ do: choice(['give']), item: nameShape(), count: integer(1, 1e6) }, [
      'do',
      'item',
    ]),
    become: record<Of<'become'>>({
      do: choice(['become']),
      piece: about('A piece of one cell, written as in tiles. Of a list, one is drawn.', piece),
    }),
    blast: record<Of<'blast'>>({ do: choice(['blast']), takes: pictureShape() }),
  });
  return about(description, list(effect, 0, MAX_EFFECTS));
}

export function pieceShape(): Shape<PieceDefinition> {
  const hits = either<number | 'endless'>([integer(1, MAX_COUNT), choice(['endless'] as const)], (value) =>
    Number(typeof value === 'string' && !/\d/.test(value)),
  );
  return partialRecord<PieceDefinition>(
    {
      name: nameShape(),
      mark: about('Its sign in tiles.', matching(/^[a-z]$/, 'one small letter')),
      falls: about('A piece that does not fall is fixed.', boolean),
      swaps: about('Whether the player can swap it.', boolean),
      hits: about('How many it takes. The default is 1.', hits),
      hitBy: hitByShape(
        'What harms it: a match beside it, one of a colour, or a blast. The default is match and blast.',
      ),
      exits: about('Whether it leaves at an exit.', boolean),
      size: about('Rows and columns. It is drawn as a block of its mark.', list(integer(1, MAX_PIECE_SIDE), 2, 2)),
      stopsBlasts: about("Whether the ray of a picture's + ends at it.", boolean),
      spreads: about('The name of the piece that it grows after a move in which none of those broke.', nameShape()),
      matches: about('Whether it is a coloured tile. Its mark then follows a colour or ?.', boolean),
      countdown: about('For one that matches: the moves that it may stay.', integer(1, MAX_COUNT)),
      onHit: effectsShape('For each hit, the last included.'),
      onBreak: effectsShape('For when it breaks or, if it matches, is removed.'),
      meta: metaShape(),
    },
    ['name', 'mark'],
  );
}

export function layerShape(): Shape<LayerDefinition> {
  return partialRecord<LayerDefinition>(
    {
      name: nameShape(),
      lies: about('over covers a piece; under belongs to a cell.', choice(['over', 'under'] as const)),
      matches: about('For a cover: whether the tile under it can match. The default is true.', boolean),
      hitBy: hitByShape('For a cover: what else costs it a layer. The default is blast.'),
      falls: about('For a cover: whether it falls with its piece.', boolean),
      spreads: about('For one that lies under: whether it is a carpet.', boolean),
      meta: metaShape(),
    },
    ['name', 'lies'],
  );
}
