// Focusing lays the page out, so after a change to the page it gets a task of its own.
import { on } from 'svelte/events';

let returning: ReturnType<typeof setTimeout> | undefined;

/** Each screen marks with `data-focus` where the keyboard is most use. Behind a dialog, nothing can take it. */
export function focusScreen(): void {
  clearTimeout(returning);
  const [inDialog, onScreen] = ['dialog[open] .primary', '[data-focus]'].map((each) =>
    document.querySelector<HTMLElement>(each),
  );
  (inDialog ?? onScreen)?.focus({ preventScroll: true });
}

/** Gives the focus back to what had it, unless the screen takes it first. */
export function returnFocus(element: Element | null): void {
  if (element instanceof HTMLElement) returning = setTimeout(() => element.focus());
}

/** Whenever what has the focus leaves the page (a link, a dialog, a target), the screen takes it. */
export function keepFocus(): void {
  let last: Element | null = null;
  const isDropped = (): boolean => last?.isConnected === false && document.activeElement === document.body;
  on(document, 'focusin', () => (last = document.activeElement));
  new MutationObserver(() => {
    if (isDropped()) setTimeout(() => isDropped() && focusScreen());
  }).observe(document.body, { childList: true, subtree: true });
}
