const SOON_MS = 400;
const NEAR_PX = 24;

// The view's controls are in shadow roots.
const targetOf = (event: Event): Element => event.composedPath()[0] as Element;
const rootOf = (element: Element): DocumentOrShadowRoot => element.getRootNode() as Document;

/**
 * A press may open or close a dialog, or change the page. The second half of a double tap, or the repeat of a held key,
 * then belongs to a control that has gone, and must not reach whatever took its place.
 */
export function ignoreStrayPresses(): void {
  let last: { control: Element; x: number; y: number; time: number } | null = null;
  let pressedOn: EventTarget | null = null;

  function isStray({ clientX, clientY, timeStamp, detail }: MouseEvent): boolean {
    if (!last || detail === 0) return false;
    const { control, x, y, time } = last;
    const isSecond = (timeStamp - time < SOON_MS || detail > 1) && Math.hypot(clientX - x, clientY - y) < NEAR_PX;
    return isSecond && !(control.isConnected && control.contains(rootOf(control).elementFromPoint(x, y)));
  }

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener('mousedown', (event) => isStray(event) && swallow(event), true);
  addEventListener(
    'click',
    (event) => {
      if (isStray(event)) return swallow(event);
      const control = targetOf(event).closest('a, button');
      // A click that a key made has no count, and no place.
      last =
        control && event.detail > 0 ? { control, x: event.clientX, y: event.clientY, time: event.timeStamp } : null;
    },
    true,
  );
  addEventListener(
    'keydown',
    (event) => {
      if (!event.repeat) pressedOn = targetOf(event);
      else if (event.key === 'Enter' && targetOf(event) !== pressedOn) swallow(event);
    },
    true,
  );
}
