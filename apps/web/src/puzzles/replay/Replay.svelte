<!-- A replay's link, which with `from` is also the address of the game taken over at that move. -->
<script lang="ts">
  import Mishap from '../../ui/Mishap.svelte';
  import { router } from '../../ui/router.svelte';
  import { readAddress } from './address';
  import Takeover from './Takeover.svelte';
  import Watch from './Watch.svelte';

  const opened = $derived(readAddress(router.query));
</script>

{#key opened}
  {#if 'problem' in opened}
    <Mishap title="This replay cannot be opened">{opened.problem}</Mishap>
  {:else if opened.from === null}
    <Watch recording={opened.recording} />
  {:else}
    <Takeover recording={opened.recording} from={opened.from} />
  {/if}
{/key}
