// What a tool is, and the tools that paint pieces and layers.
import { plural } from '@campus/input';
import type { Cell, LayerDefinition, PieceDefinition, SpecialTile } from '@campus/match3-engine';
import type { Marker, Thing } from '@campus/match3-view/board';
import { capitalized, labelOf, legend } from '../../../levels/things';
import type { Mirror } from '../../draft/cells';
import { ownLayer, type Draft, type LayerName } from '../../draft/draft';
import { erased, painted, signAt, withBlock } from '../../draft/drawing';
import { hasColor, isColorless, lookOfSign, specialsIn, type Definitions } from '../../draft/signs';

interface ToolInput {
  /** All that a stroke has newly reached, the two of a pair, all of an area, or a line in its order. */
  readonly cells: readonly Cell[];
  /** Which reflection of the stroke this is. The cells have been reflected already. */
  readonly mirror: Mirror;
  /** What is typed for the tool's `setting`, or nothing. */
  readonly setting: string;
}

export interface Tool {
  readonly name: string;
  readonly picture:
    | (Thing & { color: string | null })
    | (Pick<Marker, 'kind'> & Partial<Marker>)
    | 'hole'
    | 'empty'
    | 'eraser'
    | 'curtain'
    | 'spade'
    | 'swap'
    | 'select'
    | 'paste';
  /** What it needs before it acts. Without this, it paints each cell that a stroke reaches. */
  readonly takes?: 'cell' | 'pair' | 'area' | 'line';
  /** The layer whose like cells a fill reaches. The default is the tiles. */
  readonly layer?: LayerName;
  readonly advice?: string;
  /** Why it did nothing, for when `apply` gives back the draft that it got. */
  readonly refusal?: string;
  /** A field that goes with it. The rule puts the pattern into words. */
  readonly setting?: Readonly<{ label: string; placeholder: string; pattern: RegExp; rule: string }> | undefined;
  /** A level has only one of its thing, so no mirror repeats it. */
  readonly isUnique?: boolean;
  readonly apply: (draft: Draft, input: ToolInput) => Draft;
  /** For a press on its own thing, which then goes. Null if the cell has none. */
  readonly remove?: (draft: Draft, cell: Cell) => Draft | null;
}

const signTool = (name: string, picture: Tool['picture'], layer: LayerName, sign: string): Tool => ({
  name,
  picture,
  layer,
  refusal: 'No layer lies on a hole, and no cover on an empty cell or a larger piece.',
  apply: (draft, { cells }) => painted(draft, layer, cells, sign),
});

const OURS: Definitions = { specials: true, pieces: [] };

function piece(sign: string, definitions = OURS): Tool {
  const look = lookOfSign(sign, definitions);
  return signTool(capitalized(legend.pieceName(look)), look, 'tiles', sign);
}

const counted = (mark: string, count: string): string => (count ? `${mark}(${count})` : mark);

/** A piece with a colour keeps that of the tile that it is painted on. */
const colored = (name: string, mark: string, definitions: Definitions): Tool => ({
  name,
  picture: lookOfSign(`?${mark}`, definitions),
  apply: (draft, { cells, setting }) =>
    painted(draft, 'tiles', cells, (cell) => {
      const sign = signAt(draft, 'tiles', cell)!;
      return (hasColor(sign) ? sign[0] : '?') + counted(mark, setting);
    }),
});

export const specialTool = (special: SpecialTile, definitions: Definitions): Tool =>
  isColorless(special)
    ? piece(special.mark, definitions)
    : colored(capitalized(legend.pieceName({ kind: special.name })), special.mark, definitions);

/** The mark in its name tells it from our tools, whatever the piece is called. */
export function pieceTool(
  { name: kind, mark, matches, hits, countdown }: PieceDefinition,
  definitions: Definitions,
): Tool {
  const name = `${labelOf(kind)} (${mark})`;
  const count = matches ? countdown : hits === 'endless' ? undefined : hits;
  const label = matches ? 'Moves left' : 'Hits left';
  const setting = count
    ? { label, placeholder: `${count}`, pattern: /^[1-9]\d?$/, rule: `${label} must be from 1 to 99.` }
    : undefined;
  if (matches) return { ...colored(name, mark, definitions), setting };
  // A button has room for one cell.
  const { size, ...picture } = lookOfSign(mark, definitions);
  if (!size) {
    return {
      name,
      picture,
      setting,
      apply: (draft, input) => painted(draft, 'tiles', input.cells, counted(mark, input.setting)),
    };
  }
  return {
    ...{ name, picture, setting, takes: 'cell' },
    advice: `Press the top left of its ${size.join(' × ')} cells.`,
    refusal: 'It must fit on the board, and not lie partly behind a curtain.',
    apply(draft, { cells: [cell], mirror, setting: left }) {
      const row = cell!.row - (mirror.rows ? size[0] - 1 : 0);
      const col = cell!.col - (mirror.cols ? size[1] - 1 : 0);
      return withBlock(draft, { row, col, size }, counted(mark, left));
    },
  };
}

export const layerTools = ({ name, spreads }: LayerDefinition): Tool[] => [
  ...(spreads ? [1] : [1, 2, 3, 4, 5, 6, 7, 8, 9]).map((count) =>
    signTool(
      `${plural(count, 'layer')} of ${name}`,
      { kind: name, color: null, hits: count },
      ownLayer(name),
      `${count}`,
    ),
  ),
  signTool(`No layer of ${name}`, 'eraser', ownLayer(name), '.'),
];

const standardLayerTools = (layer: 'jelly' | 'locks', noun: string): Tool[] => [
  ...[1, 2, 3].map((count) =>
    signTool(`${noun}, ${plural(count, 'layer')}`, { kind: layer, color: null, hits: count }, layer, `${count}`),
  ),
  signTool(`No ${noun.toLowerCase()}`, 'eraser', layer, '.'),
];

/** By the titles of their groups. A level's own things come first, since it was made for them. */
export function paintingTools(
  letters: string,
  definitions: Definitions & Pick<Draft, 'layers'>,
): Record<string, readonly Tool[]> {
  return {
    'Own pieces': definitions.pieces.map((each) => pieceTool(each, definitions)),
    ...Object.fromEntries(definitions.layers.map((layer) => [`“${layer.name}”`, layerTools(layer)])),
    Cells: [
      signTool('Hole', 'hole', 'tiles', '#'),
      signTool('Empty cell', 'empty', 'tiles', '.'),
      piece('?'),
      { name: 'Eraser', picture: 'eraser', apply: (draft, { cells }) => erased(draft, cells) } satisfies Tool,
    ],
    Jelly: standardLayerTools('jelly', 'Jelly'),
    Crates: [...'12345'].map((sign) => piece(sign)),
    Pieces: [...'%~$'].map((sign) => piece(sign)),
    Locks: standardLayerTools('locks', 'Lock'),
    Specials: specialsIn(definitions).map((special) => specialTool(special, definitions)),
    Gems: [...letters].map((letter) => piece(letter)),
  };
}
