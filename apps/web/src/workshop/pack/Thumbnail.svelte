<!-- A draft's board, small. A bare random gem is a dot, which lets the design stand out and is far quicker to draw. -->
<script lang="ts">
  import { cellsIn } from '@campus/match3-view/board';
  import { SKIN } from '../../levels/skin';
  import { sizeOf, type Draft } from '../draft/draft';
  import { coversOf, filled, signAt } from '../draft/drawing';
  import { positionOf } from '../draft/signs';
  import { courseOf, designersMarkers } from '../editor/course';
  import { reviewOf } from './reviews';

  const { draft }: { draft: Draft } = $props();
  const { rows, cols } = $derived(sizeOf(draft));
  const markers = $derived(designersMarkers(draft, courseOf(draft, reviewOf(draft)), null));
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
