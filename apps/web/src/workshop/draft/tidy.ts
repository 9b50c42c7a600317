import type { Draft } from './draft';
import { withTipsInPlace } from './paths';
import { review } from './review';

const PATH_KEYS = ['tiles', 'flow', 'gravity', 'portals', 'walls'] as const;
const BOARD_KEYS = ['tiles', 'locks', 'layerMaps', 'walls', 'curtains'] as const;

const hasBadMove = (draft: Draft): boolean => review(draft).mistakes.some(({ key }) => key === 'move');

/** What follows from any change: the tips of paths keep their things, and a first move that is drawn over goes. */
export function tidied(before: Draft, after: Draft): Draft {
  const isChanged = (key: keyof Draft): boolean => before[key] !== after[key];
  const draft = PATH_KEYS.some(isChanged) ? withTipsInPlace(after) : after;
  if (!draft.lesson.move || !BOARD_KEYS.some(isChanged)) return draft;
  // Another mistake may be all that is wrong with the move.
  const isSpoilt =
    review(draft).mistakes.every(({ key }) => key !== 'tiles') && hasBadMove(draft) && !hasBadMove(before);
  return isSpoilt ? { ...draft, lesson: { ...draft.lesson, move: null } } : draft;
}
