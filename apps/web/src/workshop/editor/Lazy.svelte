<!-- A part of the editor whose code loads when it is first shown. -->
<script lang="ts" generics="Part">
  import type { Snippet } from 'svelte';
  import { NOT_LOADED } from './on-demand';

  const { load, children }: { load: () => Promise<{ default: Part }>; children: Snippet<[Part]> } = $props();
</script>

{#await load() then module}
  {@render children(module.default)}
{:catch}
  <p role="alert">{NOT_LOADED}</p>
{/await}
