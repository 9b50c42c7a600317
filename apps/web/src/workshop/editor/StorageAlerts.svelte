<!-- Tells when the draft is not safe in the browser. -->
<script lang="ts">
  import { drafts } from '../draft/drafts.svelte';
  import type { Editor } from './editor.svelte';

  const { editor }: { editor: Editor } = $props();
</script>

{#if editor.isDeleted}
  <p class="panel" role="alert">
    This draft was deleted in another tab. <button onclick={() => editor.restore()}>Keep it</button>
  </p>
{:else if !drafts.areStored}
  <p class="panel" role="alert">This browser is not storing your changes. Export the level, or delete other drafts.</p>
{/if}
