import type { Attachment } from 'svelte/attachments';

const listeners = new WeakMap<Element, (isNear: boolean) => void>();
let observer: IntersectionObserver | undefined;

/** Tells whether an element is in or near the window, so that of 500 boards only a few are drawn. */
export const whenNear =
  (tell: (isNear: boolean) => void): Attachment =>
  (element) => {
    observer ??= new IntersectionObserver(
      (changes) => changes.forEach(({ target, isIntersecting }) => listeners.get(target)?.(isIntersecting)),
      { rootMargin: '250px' },
    );
    listeners.set(element, tell);
    observer.observe(element);
    return () => observer!.unobserve(element);
  };
