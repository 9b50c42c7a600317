<!-- A draft's board, small. A bare random gem is a dot, which lets the design stand out and is far quicker to draw. -->
<script lang="ts" module>
  import type { Attachment } from 'svelte/attachments';

  const listeners = new WeakMap<Element, (isNear: boolean) => void>();
  let observer: IntersectionObserver | undefined;

  /** Tells whether an element is in or near the window, so that of 500 boards only a few are drawn. */
  export const whenNearViewport =
    (listener: (isNear: boolean) => void): Attachment =>
    (element) => {
      observer ??= new IntersectionObserver(
        (changes) => changes.forEach(({ target, isIntersecting }) => listeners.get(target)?.(isIntersecting)),
        { rootMargin: '250px' },
      );
      listeners.set(element, listener);
      observer.observe(element);
      return () => observer!.unobserve(element);
    };
</script>

<script lang="ts">
  import { cellsIn } from '@campus/match3-view/board';
  import { SKIN } from '../../levels/things';
  import { markersOfDraft, positionOf, shownPathsOf } from '../draft/display';
  import { sizeOf, type Draft } from '../draft/draft';
  import { coversOf, filled, signAt } from '../draft/drawing';
  import { cachedReview } from '../draft/review';

  const { draft }: { draft: Draft } = $props();
  const { rows, cols } = $derived(sizeOf(draft));
  const markers = $derived(markersOfDraft(draft, shownPathsOf(draft, cachedReview(draft))));
  const dots = $derived(
    cellsIn(draft.tiles).filter(
      (cell) => cell.value === '?' && coversOf(draft).every((cover) => signAt(draft, cover, cell) === '.'),
    ),
  );
</script>

<!-- It is drawn at a size that its signs are made for, and shrunk. -->
<match3-board inert aria-hidden="true" state={positionOf(filled(draft, 'tiles', dots, '.'))} {markers} skin={SKIN}>
  <svg viewBox="-0.5 -0.5 {cols} {rows}"><path d={dots.map(({ row, col }) => `M${col} ${row}h0`).join('')} /></svg>
</match3-board>

<style>
  match3-board {
    position: absolute;
    inset: 0 auto auto 0;
    width: 200%;
    height: 200%;
    max-height: none;
    transform-origin: 0 0;
    scale: 0.5;

    &::part(button) {
      display: none;
    }
  }
  svg {
    position: absolute;
    inset: 0;
    stroke: #aab1dd55;
    stroke-width: 0.36;
    stroke-linecap: round;
  }
</style>
