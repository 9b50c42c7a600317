<!-- Fields that load when they are first unfolded. It never folds by itself, which would take one from under a finger. -->
<script lang="ts" generics="Part">
  import type { Snippet } from 'svelte';
  import Lazy from './Lazy.svelte';

  interface Props {
    summary: string;
    isNeeded: boolean;
    load: () => Promise<{ default: Part }>;
    children: Snippet<[Part]>;
  }

  const { summary, isNeeded, load, children }: Props = $props();
  let open = $state(false);

  $effect(() => {
    if (isNeeded) open = true;
  });
</script>

<details bind:open>
  <summary>{summary}</summary>
  {#if open}<Lazy {load} {children} />{/if}
</details>

<style>
  summary {
    padding-block: 4px;
    color: var(--gold);
    font: var(--display);
    cursor: pointer;
  }
</style>
