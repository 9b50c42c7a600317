import { router } from './router.svelte';

/** A screen that does not scroll as a whole marks the part that does. */
const scroller = (): Element => document.querySelector('[data-scroller]') ?? document.documentElement;

/** The browser would scroll before a page's code has come, so each entry of the history keeps its own place. */
export function keepScroll(): void {
  history.scrollRestoration = 'manual';
  const remember = (): void => {
    const { scrollTop } = scroller();
    if (scrollTop !== router.memory?.scrollTop) router.remember({ scrollTop });
  };
  // A link may be followed before the scrolling has ended.
  for (const type of ['scrollend', 'click']) addEventListener(type, remember, true);
}

/** Once the page is there, goes back to this entry's place, if it has one. */
export async function restoreScroll(page: Promise<unknown> | undefined): Promise<void> {
  const top = router.memory?.scrollTop;
  if (typeof top !== 'number') return;
  await Promise.allSettled([page]);
  requestAnimationFrame(() => scroller().scrollTo({ top }));
}
