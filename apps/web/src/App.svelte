<script lang="ts">
  import Puzzles from './puzzles/Puzzles.svelte';
  import { route } from './ui/route.svelte';

  const PAGES = {
    '/war': () => import('./war/WarTable.svelte'),
    '/lab': () => import('./lab/Laboratory.svelte'),
  };
  const load = $derived(PAGES[route.path as keyof typeof PAGES] as (typeof PAGES)['/war'] | undefined);
</script>

{#if load}
  {#await load() then { default: Page }}
    <Page />
  {:catch}
    <main class="panel">
      <h1>This page could not be loaded</h1>
      <p>Check the connection and reload, or <a href="#/">go back to the game</a>.</p>
    </main>
  {/await}
{:else}
  <Puzzles />
{/if}

<style>
  main {
    max-width: 480px;
    margin: 20dvh auto;
    padding: 24px;
  }
</style>
