// The parts of a draft that only a file can give it, each in words, and with the change that removes it.
import { plural } from '@campus/input';
import type { Curtain, Drop } from '@campus/match3-engine';
import { goalText, namesText } from '@campus/reports';
import { legend } from '../../levels/words';
import { OPTIONAL_LISTS, type Draft, type OptionalList } from '../draft/draft';
import { atEveryHead } from '../draft/drawing';
import { lookOfSign } from '../draft/signs';

export interface Mechanic {
  /** As a mistake calls it. */
  readonly name: string;
  readonly text: string;
  readonly removal: Partial<Draft>;
  /** For a drop with entries, what lets it in at every head. */
  readonly widening?: Partial<Draft>;
}

const curtainText = (curtain: Curtain): string =>
  `${curtain.size.join(' × ')} cells from ${legend.placeName(curtain)}. To open it: ${goalText(curtain.opens)}`;

function dropText({ piece, chance, least, most, entries }: Drop, draft: Draft): string {
  const { kind, color } = lookOfSign(piece, draft);
  return [
    legend.pieceName({ kind, color }),
    chance && `${Number((100 * chance).toPrecision(6))}% of new gems`,
    least && `at least ${least}`,
    most && `at most ${most}`,
    entries && `at ${plural(entries.length, 'head')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

const LISTS: Readonly<Record<OptionalList, (draft: Draft) => Mechanic[]>> = {
  walls: ({ walls }) => [{ name: 'walls', text: `${walls.length}`, removal: { walls: [] } }],
  belts: ({ belts }) =>
    belts.map((cells, i) => ({
      name: `belt ${i + 1}`,
      text: `${cells.length} cells from ${legend.placeName(cells[0]!)}`,
      removal: { belts: belts.toSpliced(i, 1) },
    })),
  curtains: ({ curtains }) =>
    curtains.map((curtain, i) => ({
      name: `curtain ${i + 1}`,
      text: curtainText(curtain),
      removal: { curtains: curtains.toSpliced(i, 1) },
    })),
  drops: (draft) =>
    draft.drops.map((drop, i) => ({
      name: `drop ${i + 1}`,
      text: dropText(drop, draft),
      removal: { drops: draft.drops.toSpliced(i, 1) },
      ...(drop.entries && { widening: { drops: draft.drops.with(i, atEveryHead(drop)) } }),
    })),
  starters: ({ starters }) => [{ name: 'starters', text: namesText(starters), removal: { starters: [] } }],
  finale: ({ finale }) => [
    { name: 'finale', text: finale.map((name) => legend.name(name)).join(', '), removal: { finale: [] } },
  ],
};

export const mechanicsOf = (draft: Draft): Mechanic[] =>
  OPTIONAL_LISTS.flatMap((key) => (draft[key].length > 0 ? LISTS[key](draft) : []));
