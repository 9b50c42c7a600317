export const TEXT_FIELD = 'input:not([type=radio], [type=checkbox]), textarea';

/** Such as `Ctrl+z` or `Escape`. Null behind a dialog, or if the event is meant for a field. A list has no use for Ctrl. */
export function shortcutOf(event: Event): string | null {
  const { key = '', ctrlKey, metaKey, altKey } = event as Partial<KeyboardEvent>;
  const target = event.target as Element;
  if (altKey || target.matches(TEXT_FIELD) || document.querySelector('dialog[open]')) return null;
  if (ctrlKey || metaKey) return `Ctrl+${key.toLowerCase()}`;
  return target.closest('select') ? null : key;
}

/** A listener for Ctrl+Z, and for Ctrl+Y or Ctrl+Shift+Z. */
export const undoKeys =
  (undo: () => void, redo: () => void) =>
  (event: KeyboardEvent): void => {
    const key = shortcutOf(event);
    if (key !== 'Ctrl+z' && key !== 'Ctrl+y') return;
    event.preventDefault();
    if (key === 'Ctrl+y' || event.shiftKey) redo();
    else undo();
  };
