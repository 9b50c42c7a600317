<!-- A face-down pile, as thick as its cards make it. -->
<script lang="ts">
  import { grouped } from '@campus/input';
  import CardBack from '../cards/CardBack.svelte';

  /** One with a name shows its count. */
  const { count, name }: { count: number; name?: 'Hand' | 'Won' | undefined } = $props();
  const layers = $derived(Math.ceil(Math.log2(count + 1)));
</script>

<div class="pile">
  {#each { length: Math.min(layers, 7) }, i (i)}
    <div class="layer" style:--height={i}><CardBack /></div>
  {/each}
  {#if name}<b><span class={{ obvious: name === 'Hand' }}>{name}</span> {grouped(count)}</b>{/if}
</div>

<style>
  .pile {
    position: relative;
    aspect-ratio: 5 / 7;
    container-type: inline-size;
    border-radius: 7% / 5%;
    background: #0002;
    box-shadow: inset 0 0 0 2px #ffffff26;
  }
  .layer {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow: 1px 2px 3px #0005;
    translate: calc(var(--height) * -0.7%) calc(var(--height) * -0.7%);
  }
  b {
    position: absolute;
    inset: calc(100% - 12px) 0 auto;
    width: fit-content;
    margin: auto;
    padding: 1px 0.4em;
    border-radius: 8px;
    background: var(--night);
    font-size: max(11px, 0.75em);
    line-height: 1.2;
    text-align: center;
  }
  @container (width < 56px) {
    b {
      inset: auto -4px -5px;
      padding-inline: 0.3em;
      line-height: 1.1;
    }
    .obvious {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
