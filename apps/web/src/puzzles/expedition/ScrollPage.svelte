<!-- A page of the Expedition that scrolls as a whole. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, links, children }: { title: string; links?: Snippet; children: Snippet } = $props();
</script>

<main class="scroll-column" data-scroller>
  <header>
    <h2 tabindex="-1" data-focus>{title}</h2>
    {@render links?.()}
  </header>
  {@render children()}
</main>

<style>
  main {
    --control: max(38px, 2.7em);
    gap: 0.9em;
    padding: 12px max(10px, 50% - 36em);
    background: #0d102499;
    font-size: clamp(13px, min(1.8vw, 2.05dvh), 20px);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  h2 {
    font-size: min(2.5em, 7vw, 8dvh);
    line-height: 1.1;
    text-shadow: var(--embossed);
  }
</style>
