<script lang="ts">
  import CopyButton from '../../../ui/CopyButton.svelte';
  import { sharedText, type Entry } from './entry';

  const { entry }: { entry: Entry } = $props();
</script>

<CopyButton label={entry.result ? 'Copy the result' : 'Copy its link'} text={() => sharedText(entry)} />
