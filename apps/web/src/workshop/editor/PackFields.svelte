<!-- What a level shares with the others of its pack. -->
<script lang="ts">
  import type { Editor } from './editor.svelte';

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- it has no field yet
  const { editor }: { editor: Editor } = $props();
</script>
