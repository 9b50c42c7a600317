import { specialsOf } from '@campus/reports';
import { legend } from '../../levels/things';
import { isBlank, OPTIONAL_LISTS, titleOf, type Draft } from '../draft/draft';
import { cachedReview } from '../draft/review';
import { lookOfSign, signsIn } from '../draft/signs';
import { measures } from './measures';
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
      draft.endless ? 'endless' : draft.budget === 'seconds' ? 'timed seconds' : '',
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

/** Finding mistakes takes a while, so they are looked for only by their own word. */
function hasState({ id, draft }: Entry, word: string): boolean {
  if (word.startsWith('mista')) return cachedReview(draft).level === null;
  return word === 'stale' && measures.of(id)?.staleStars === draft.stars.join();
}

/** Each word is in a level's name, its file's or that of something in it, or is its number or its state. */
export function searchIn({ levels }: DraftPack, query: string): { entry: Entry; index: number }[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const has = (entry: Entry, word: string): boolean =>
    plain(`${titleOf(entry.draft)} ${entry.file ?? ''} ${thingsIn(entry.draft)}`).includes(word) ||
    hasState(entry, word);
  return levels
    .map((entry, index) => ({ entry, index }))
    .filter(({ entry, index }) => words.every((word) => word === String(index + 1) || has(entry, word)));
}
