import type { Draft } from '../draft/draft';
import { review, type Review } from '../draft/review';
import type { Entry } from './pack';

const known = new WeakMap<Draft, Review>();

/** A pack's page asks for the same drafts again and again. */
export function reviewOf(draft: Draft): Review {
  if (!known.has(draft)) known.set(draft, review(draft));
  return known.get(draft)!;
}

/** A sentence to follow the news of an import or an export, or nothing. */
export function mistakesText(levels: readonly Entry[]): string {
  const count = levels.filter(({ draft }) => !reviewOf(draft).level).length;
  if (count === 0) return '';
  return ` ${count === 1 ? 'One has' : `${count} have`} mistakes, and cannot be played: search for “mistake”.`;
}
