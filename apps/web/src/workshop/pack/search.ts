import { specialsOf } from '@campus/reports';
import { legend } from '../../levels/words';
import { isBlank, OPTIONAL_LISTS, titleOf, type Draft } from '../draft/draft';
import { lookOfSign, signsIn } from '../draft/signs';
import type { DraftPack, Entry } from './pack';

const plain = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('-', ' ').toLowerCase();

const known = new WeakMap<Draft, string>();

/** The names of what it draws, queues or drops, and of its mechanics. */
function thingsIn(draft: Draft): string {
  if (!known.has(draft)) {
    const marks = new Set(signsIn(draft).replace(/\(.*?\)|[A-Z?.#\s]/g, ''));
    const maps = { jelly: draft.jelly, locks: draft.locks, flow: draft.flow, ...draft.layerMaps };
    const names = [
      ...[...marks].map((mark) => `${legend.name(lookOfSign(mark, draft).kind)}s`),
      ...Object.entries(maps).flatMap(([name, map]) => (isBlank(map) ? [] : name)),
      ...draft.buried.map(({ name }) => `buried ${name}`),
      ...specialsOf(draft).flatMap((special) => (typeof draft.specials === 'object' ? special.name : [])),
      ...[...OPTIONAL_LISTS, 'portals', 'queues'].filter((key) => draft[key as 'portals'].length > 0),
    ];
    known.set(draft, names.join(' '));
  }
  return known.get(draft)!;
}

/** Each word is in a level's name, its file's or that of something in it, or is its number. */
export function searchIn({ levels }: DraftPack, query: string): { entry: Entry; index: number }[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  return levels
    .map((entry, index) => ({ entry, index }))
    .filter(({ entry: { draft, file }, index }) =>
      words.every(
        (word) =>
          word === String(index + 1) || plain(`${titleOf(draft)} ${file ?? ''} ${thingsIn(draft)}`).includes(word),
      ),
    );
}
