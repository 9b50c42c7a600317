import { plural } from '@campus/input';
import type { Cell, LayerDefinition, PieceDefinition } from '@campus/match3-engine';
import { specialsOf } from '@campus/reports';
import { isSameCell, type Marker, type Thing } from '@campus/match3-view/board';
import { capitalized, legend } from '../../levels/words';
import { ownLayer, type Draft, type LayerName } from '../draft/draft';
import { dug, erased, painted, withBlock } from '../draft/drawing';
import { hasColor, isColorless, lookOfSign, signsIn, type Definitions } from '../draft/signs';
import { ARROWS, type Course } from './course';

interface Touch {
  readonly cell: Cell;
  /** For a tool that joins two cells, the one that was touched first. */
  readonly first: Cell | null;
  readonly course: () => Course;
}

export interface Tool {
  readonly name: string;
  readonly picture:
    (Thing & { color: string | null }) | (Pick<Marker, 'kind'> & Partial<Marker>) | 'hole' | 'empty' | 'eraser';
  /** How to use it, if not by painting. Such a tool takes one cell at a time. */
  readonly advice?: string;
  /** Null asks for a second cell. */
  readonly apply: (draft: Draft, touch: Touch) => Draft | null;
}

const brush = (name: string, picture: Tool['picture'], layer: LayerName, sign: string): Tool => ({
  name,
  picture,
  apply: (draft, { cell }) => painted(draft, layer, cell, sign),
});

const OURS: Definitions = { specials: true, pieces: [] };

function piece(sign: string, definitions = OURS): Tool {
  const look = lookOfSign(sign, definitions);
  return brush(capitalized(legend.pieceName(look)), look, 'tiles', sign);
}

/** A piece with a colour keeps that of the tile that it is painted on. */
const colored = (name: string, mark: string, definitions: Definitions): Tool => ({
  name,
  picture: lookOfSign(`?${mark}`, definitions),
  apply(draft, { cell }) {
    const sign = draft.tiles[cell.row]![cell.col]!;
    return painted(draft, 'tiles', cell, (hasColor(sign) ? sign[0] : '?') + mark);
  },
});

/** The mark in its name tells it from our tools, whatever the piece is called. */
function ownPiece({ name: kind, mark, matches }: PieceDefinition, definitions: Definitions): Tool {
  const name = `${capitalized(legend.name(kind))} (${mark})`;
  if (matches) return colored(name, mark, definitions);
  // A button has room for one cell.
  const { size, ...picture } = lookOfSign(mark, definitions);
  if (!size) return brush(name, picture, 'tiles', mark);
  return {
    name,
    picture,
    advice: `Press where its top left cell goes. It takes ${size.join(' × ')} cells.`,
    apply: (draft, { cell }) => withBlock(draft, { ...cell, size }, mark),
  };
}

const ownLayers = ({ name, spreads }: LayerDefinition): Tool[] => [
  ...(spreads ? [1] : [1, 2, 3, 4, 5, 6, 7, 8, 9]).map((count) =>
    brush(`${plural(count, 'layer')} of ${name}`, { kind: name, color: null, hits: count }, ownLayer(name), `${count}`),
  ),
  brush(`No layer of ${name}`, 'eraser', ownLayer(name), '.'),
];

const layers = (layer: 'jelly' | 'locks', art: string, noun: string): Tool[] => [
  ...[1, 2, 3].map((count) =>
    brush(`${noun}, ${plural(count, 'layer')}`, { kind: layer, color: null, hits: count }, layer, `${count}`),
  ),
  brush(`No ${art}`, 'eraser', layer, '.'),
];

function toggled<Item extends Cell>(items: readonly Item[], item: Item): Item[] {
  const others = items.filter((each) => !isSameCell(each, item));
  return others.length < items.length ? others : [...items, item];
}

const WAYS: readonly Tool[] = [
  {
    name: 'Portal',
    picture: { kind: 'into portal' },
    advice: 'Press where pieces go in, and then where they come out. Press where they go in again to remove it.',
    apply(draft, { cell, first }) {
      if (first) return { ...draft, portals: [...draft.portals, { from: first, to: cell }] };
      const portals = draft.portals.filter(({ from }) => !isSameCell(from, cell));
      return portals.length < draft.portals.length ? { ...draft, portals } : null;
    },
  },
  {
    name: 'Queue',
    picture: { kind: 'queue' },
    advice: 'Press the head of a path to add or remove a queue, and type its pieces under Queues.',
    apply: (draft, { cell }) => ({ ...draft, queues: toggled(draft.queues, { ...cell, tiles: '' }) }),
  },
  {
    name: 'Exit',
    picture: { kind: 'exit' },
    advice: 'Press the end of a path to open or shut its exit for relics.',
    apply: (draft, { cell, course }) => ({ ...draft, exits: toggled(course().exits, cell) }),
  },
  {
    name: 'Relic entry',
    picture: { kind: 'relic entry' },
    advice: 'Press the head of a path to let waiting relics in there, or not. Their number is under Relics.',
    apply(draft, { cell, course }) {
      const entries = toggled(course().entries, cell);
      return { ...draft, entries: entries.length > 0 ? entries : null };
    },
  },
];

/** The letters of a draft: those of its random tiles, and any others that it draws, queues or drops. */
export const lettersOf = (draft: Draft): string[] => [...new Set((draft.colors + signsIn(draft)).match(/[A-Z]/g))];

/** In groups, by their titles. */
export function toolsOf(
  letters: string,
  definitions: Definitions & Pick<Draft, 'layers'>,
): Readonly<Record<string, readonly Tool[]>> {
  const { pieces, layers: own } = definitions;
  return {
    Cells: [
      { name: 'Hole', picture: 'hole', apply: (draft, { cell }) => dug(draft, cell) },
      brush('Empty cell', 'empty', 'tiles', '.'),
      piece('?'),
      { name: 'Eraser', picture: 'eraser', apply: (draft, { cell }) => erased(draft, cell) },
    ],
    Specials: specialsOf(definitions).map((special) =>
      isColorless(special)
        ? piece(special.mark, definitions)
        : colored(capitalized(legend.pieceName({ kind: special.name })), special.mark, definitions),
    ),
    Gems: [...letters].map((letter) => piece(letter)),
    Pieces: [...'%~$'].map((sign) => piece(sign)),
    Crates: [...'12345'].map((sign) => piece(sign)),
    ...(pieces.length > 0 && { 'Own pieces': pieces.map((each) => ownPiece(each, definitions)) }),
    Jelly: layers('jelly', 'jelly', 'Jelly'),
    Locks: layers('locks', 'lock', 'Lock'),
    ...Object.fromEntries(own.map((layer) => [`“${layer.name}”`, ownLayers(layer)])),
    Ways: WAYS,
    Flow: [
      ...Object.entries(ARROWS).map(([sign, flow]) => brush(`Flow ${flow}`, { kind: 'flow', flow }, 'flow', sign)),
      brush('No flow of its own', 'eraser', 'flow', '.'),
    ],
  };
}
