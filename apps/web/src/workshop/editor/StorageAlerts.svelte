<!-- Tells when the draft is not safe in the browser. -->
<script lang="ts">
  import FullStorage from '../pack/FullStorage.svelte';
  import type { Editor } from './editor.svelte';

  const { editor }: { editor: Editor } = $props();
</script>

{#if editor.isDeleted}
  <p class="panel" role="alert">
    This draft has been deleted. <button onclick={() => editor.restore()}>Keep it</button>
  </p>
{:else}
  <FullStorage />
{/if}
