import type { Draft } from '../draft/draft';

const queuedIn = ({ queues }: Draft): number => queues.map(({ tiles }) => tiles.trim()).join('').length;

/** What a change has done that the board does not show, in a few words. Empty if there is nothing. */
export function sideEffectsOf(before: Draft, after: Draft): string {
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
