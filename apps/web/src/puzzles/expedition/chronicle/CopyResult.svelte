<script lang="ts">
  import CopyButton from '../../../ui/CopyButton.svelte';
  import { sharedText, type ChronicleEntry } from './chronicle';

  const { entry }: { entry: ChronicleEntry } = $props();
</script>

<CopyButton label={entry.result ? 'Copy the result' : 'Copy its link'} text={() => sharedText(entry)} />
