<!-- A draft's board, small. -->
<script lang="ts">
  import '@campus/match3-view/board';
  import { SKIN } from '../../levels/skin';
  import type { Draft } from '../draft/draft';
  import { review, type Review } from '../draft/review';
  import { positionOf } from '../draft/signs';
  import { courseOf, designersMarkers } from '../editor/course';

  const { draft, reviewed }: { draft: Draft; reviewed?: Review | undefined } = $props();
  const markers = $derived(designersMarkers(draft, courseOf(draft, reviewed ?? review(draft)), null));
</script>

<!-- It is drawn at a size that its signs are made for, and shrunk. -->
<match3-board inert aria-hidden="true" state={positionOf(draft)} {markers} skin={SKIN}></match3-board>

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
</style>
