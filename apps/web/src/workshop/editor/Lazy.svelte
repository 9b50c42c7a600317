<!-- A part of the editor whose code loads when it is first shown. -->
<script lang="ts" module>
  const NOT_LOADED = 'A part of the editor could not be loaded. Check the connection, and reload.';

  /** Uses code that is not in the editor's first load. */
  export function onDemand<Module>(
    loading: Promise<Module>,
    onproblem: (problem: string) => void,
    use: (module: Module) => void,
  ): void {
    void loading.then(use, () => onproblem(NOT_LOADED));
  }
</script>

<script lang="ts" generics="Part">
  import type { Snippet } from 'svelte';

  const { load, children }: { load: () => Promise<{ default: Part }>; children: Snippet<[Part]> } = $props();
</script>

{#await load() then module}
  {@render children(module.default)}
{:catch}
  <p role="alert">{NOT_LOADED}</p>
{/await}
