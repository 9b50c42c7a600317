import { router } from './router.svelte';

/** A screen that does not scroll as a whole marks the part that does. */
const scroller = (): Element => document.querySelector('[data-scroller]') ?? document.documentElement;

/** The address whose page is on screen, and in its place. The browser's own changes at once, and the page follows later. */
let shown: string | undefined;

function remember(): void {
  const { scrollTop } = scroller();
  if (shown === location.href && scrollTop !== router.memory?.scrollTop) router.remember({ scrollTop });
}

/** The browser would scroll before a page's code has come, so each entry of the history keeps its own place. */
export function keepScroll(): void {
  history.scrollRestoration = 'manual';
  // A link may be followed before the scrolling has ended.
  for (const type of ['scrollend', 'click']) addEventListener(type, remember, true);
}

/** Once the page is there, goes back to this entry's place, if it has one. */
export async function restoreScroll(page: Promise<unknown> | undefined): Promise<void> {
  const [address, top] = [location.href, router.memory?.scrollTop];
  shown = undefined;
  await Promise.allSettled([page]);
  await new Promise(requestAnimationFrame);
  if (address !== location.href) return;
  shown = address;
  if (typeof top === 'number') scroller().scrollTo({ top });
  else if (scroller().scrollTop > 0) remember();
}
