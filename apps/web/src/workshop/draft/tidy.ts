import type { Draft } from './draft';
import { withTipsInPlace } from './paths';
import { review, type Review } from './review';

const PATH_KEYS = ['tiles', 'flow', 'gravity', 'portals', 'walls'] as const;
const BOARD_KEYS = ['tiles', 'locks', 'layerMaps', 'walls', 'curtains'] as const;

const hasMistakeIn = ({ mistakes }: Review, key: string): boolean => mistakes.some((each) => each.key === key);

/** What follows from any change: the tips of paths keep their things, and a first move that is drawn over goes. */
export function tidied(before: Draft, after: Draft): Draft {
  const isChanged = (key: keyof Draft): boolean => before[key] !== after[key];
  const draft = PATH_KEYS.some(isChanged) ? withTipsInPlace(after) : after;
  if (!draft.lesson.move || !BOARD_KEYS.some(isChanged)) return draft;
  const now = review(draft);
  // Another mistake may be all that is wrong with the move.
  const isSpoilt = !hasMistakeIn(now, 'tiles') && hasMistakeIn(now, 'move') && !hasMistakeIn(review(before), 'move');
  return isSpoilt ? { ...draft, lesson: { ...draft.lesson, move: null } } : draft;
}
