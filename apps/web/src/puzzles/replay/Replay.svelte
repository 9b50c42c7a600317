<!-- A replay's link, which with `from` asks to take over at that move; or the game that has been taken over. -->
<script lang="ts">
  import LoadFailure from '../../ui/LoadFailure.svelte';
  import Mishap from '../../ui/Mishap.svelte';
  import { router } from '../../ui/router.svelte';
  import { readAddress } from './address';
  import { EXPEDITION } from './link';
  import Watch from './Watch.svelte';

  const isLink = $derived(router.path === '/replay');
  const isBout = $derived(router.query.stage === EXPEDITION);
  const needsMore = $derived(!isLink || isBout || router.query.from !== undefined);
</script>

{#await needsMore ? import('./on-demand') : undefined then more}
  {#if more || !needsMore}
    {const opened = $derived(isLink ? readAddress(router.query, isBout ? more?.readBoutLink : undefined) : undefined)}
    {#if opened && 'problem' in opened}
      <Mishap title="This replay cannot be opened">{opened.problem}</Mishap>
    {:else if opened?.from === null}
      {#key opened}<Watch recording={opened.recording} />{/key}
    {:else if more}
      <more.Takeover recording={opened?.recording} from={opened?.from ?? 0} />
    {/if}
  {/if}
{:catch}
  <LoadFailure />
{/await}
