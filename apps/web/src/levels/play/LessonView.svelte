<script lang="ts">
  import '@campus/match3-view/board';
  import { SKIN } from '../skin';
  import type { Lesson } from './makeup';

  const { lesson }: { lesson: Lesson } = $props();
  const { picture, title, text } = $derived(lesson);
</script>

<div>
  <match3-piece {...picture} skin={SKIN} class={{ cell: picture.marker }}></match3-piece>
  <p><b>{title}.</b> {text}</p>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.6em;
    line-height: 1.2;
  }
  match3-piece {
    width: 2.4em;
  }
  .cell {
    background: #252b58;
  }
  b {
    color: var(--gold);
  }
</style>
