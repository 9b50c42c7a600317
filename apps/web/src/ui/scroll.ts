import { router } from './router.svelte';

/** The browser would scroll before a page's code has come, so each entry of the history keeps its own place. */
export function keepScroll(): void {
  history.scrollRestoration = 'manual';
  const remember = (): void => {
    if (scrollY !== rememberedScroll()) router.remember({ scrollY });
  };
  addEventListener('scrollend', remember);
  // A link may be followed before the scrolling has ended.
  addEventListener('click', remember, true);
}

/** The top, for a page that is new to the history. */
export const rememberedScroll = (): number => Number(router.memory?.scrollY ?? 0);
