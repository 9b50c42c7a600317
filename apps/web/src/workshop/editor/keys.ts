/** Such as `Ctrl+z` or `Escape`. Null if the event is meant for a text field or a dialog. */
export function shortcutOf(event: Event): string | null {
  const { key = '', ctrlKey, metaKey, altKey } = event as Partial<KeyboardEvent>;
  const isTyping = (event.target as Element).matches('input:not([type=radio], [type=checkbox]), textarea, dialog *');
  if (isTyping || altKey) return null;
  return ctrlKey || metaKey ? `Ctrl+${key.toLowerCase()}` : key;
}
