// What a change to a draft brings with it.
import type { Draft } from './draft';
import { withEndpointsInPlace } from './paths';
import { review, type Review } from './review';

const PATH_KEYS = ['tiles', 'flow', 'gravity', 'portals', 'walls'] as const;
const BOARD_KEYS = ['tiles', 'locks', 'layerMaps', 'walls', 'curtains'] as const;

const hasMistakeIn = ({ mistakes }: Review, key: string): boolean => mistakes.some((each) => each.key === key);

/** What follows from any change: the endpoints of paths keep their things, and a first move that is drawn over goes. */
export function withSideEffects(before: Draft, after: Draft): Draft {
  const isChanged = (key: keyof Draft): boolean => before[key] !== after[key];
  const draft = PATH_KEYS.some(isChanged) ? withEndpointsInPlace(after) : after;
  if (!draft.lesson.move || !BOARD_KEYS.some(isChanged)) return draft;
  const now = review(draft);
  // Another mistake may be all that is wrong with the move.
  const isBroken = !hasMistakeIn(now, 'tiles') && hasMistakeIn(now, 'move') && !hasMistakeIn(review(before), 'move');
  return isBroken ? { ...draft, lesson: { ...draft.lesson, move: null } } : draft;
}

const queuedIn = ({ queues }: Draft): number => queues.map(({ tiles }) => tiles.trim()).join('').length;

/** What a change has done that the board does not show, in a few words. Empty if there is nothing. */
export function sideEffectsText(before: Draft, after: Draft): string {
  const [old, now] = [before, after].map(({ lesson }) => lesson.move?.type.replace('-', ' '));
  return [
    queuedIn(after) < queuedIn(before) && 'A queue is gone, with what was typed in it.',
    after.gravity !== before.gravity && `Gravity is now ${after.gravity}.`,
    old && !now && 'The first move is gone.',
    old && old !== now && old !== 'swap' && (old === 'tap' ? 'Taps stay on.' : `The ${old} booster stays.`),
    after.tap && !before.tap && 'Taps are now on.',
    String(Object.values(after.boosters)) !== String(Object.values(before.boosters)) &&
      `The level gets a ${now} booster.`,
  ]
    .filter(Boolean)
    .join(' ');
}
