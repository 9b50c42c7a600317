<!-- The frame of the two War pages, which scroll as documents do. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { route } from './route.svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
  const LINKS = { '/': 'Puzzles', '/war': 'War table', '/lab': 'Laboratory' };
</script>

<svelte:head><title>{title}</title></svelte:head>

<div class="page">
  <header>
    <h1>{title}</h1>
    <nav aria-label="Pages">
      {#each Object.entries(LINKS) as [path, name] (path)}
        <a
          class={['button', { primary: route.path === path }]}
          href="#{path}"
          aria-current={route.path === path ? 'page' : undefined}
        >
          {name}
        </a>
      {/each}
    </nav>
  </header>
  <main>{@render children()}</main>
</div>

<style>
  .page {
    --series-1: #5cbcff;
    --series-2: #ffb454;
    --series-3: #5fe08a;
    min-height: 100dvh;
    background: #090b1f80;
  }
  header {
    --control: 36px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 6px 16px;
    padding: 8px 16px;
    border-bottom: 1px solid #ffffff14;
    background: #090b1fb3;
  }
  h1 {
    font-size: 1.2rem;
  }
  nav {
    display: flex;
    gap: 6px;
    font-size: 0.9rem;
  }
  main {
    max-width: 1340px;
    margin: auto;
    padding: clamp(8px, 2vw, 16px);
  }
</style>
