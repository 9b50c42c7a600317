import { on } from 'svelte/events';

/** Each screen marks with `data-focus` where the keyboard is most use. */
export function focusScreen(): void {
  document.querySelector<HTMLElement>('[data-focus]')?.focus({ preventScroll: true });
}

/** Whenever what has the focus leaves the page (a link, a dialog, a target), the screen takes it. */
export function keepFocus(): void {
  let last: Element | null = null;
  on(document, 'focusin', () => (last = document.activeElement));
  new MutationObserver(() => {
    if (last && !last.isConnected && document.activeElement === document.body) focusScreen();
  }).observe(document.body, { childList: true, subtree: true });
}
