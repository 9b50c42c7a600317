<script lang="ts">
  import Piece from '../../board/Piece.svelte';
  import MarkerSign from '../MarkerSign.svelte';
  import type { Lesson } from './lessons';

  const { lesson }: { lesson: Lesson } = $props();
  const { picture, title, text } = $derived(lesson);
</script>

<div>
  {#if typeof picture === 'string'}
    <span class="cell"><MarkerSign kind={picture} /></span>
  {:else}
    <Piece look={picture} isBare />
  {/if}
  <p><b>{title}.</b> {text}</p>
</div>

<style>
  div {
    --cell: 2.4em;
    display: flex;
    align-items: center;
    gap: 0.6em;
    line-height: 1.2;
  }
  .cell {
    background: #252b58;
  }
  b {
    color: var(--gold);
  }
</style>
