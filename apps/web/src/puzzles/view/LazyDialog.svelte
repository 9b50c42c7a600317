<!-- A dialog whose code loads when it is first opened. -->
<script lang="ts" generics="Loaded">
  import type { Snippet } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    load: () => Promise<Loaded>;
    onclose: () => void;
    children: Snippet<[Loaded]>;
  }

  const { load, onclose, children }: Props = $props();
</script>

{#await load() then loaded}
  {@render children(loaded)}
{:catch}
  <Dialog title="This could not be loaded" {onclose}>
    <p>The connection is down, or the game has a new version. Your games are safe: reload, and try again.</p>
    {#snippet actions()}<button class="primary" onclick={onclose}>Close</button>{/snippet}
  </Dialog>
{/await}
