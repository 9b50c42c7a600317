<script lang="ts">
  import { routeOf } from './routes';
  import type { Route } from './ui/feature';
  import LoadFailure from './ui/LoadFailure.svelte';
  import Mishap from './ui/Mishap.svelte';
  import Notices from './ui/Notices.svelte';
  import { router } from './ui/router.svelte';
  import { restoreScroll } from './ui/scroll';

  const route = $derived(routeOf(router));
  const page = $derived(route && open(route));

  async function open({ load }: Route) {
    const { default: Page } = await load();
    scrollTo(0, 0);
    return Page;
  }

  $effect(() => {
    void router.query;
    void restoreScroll(page);
  });
</script>

{#if page}
  {#key route}
    {#await page then Page}
      <Page />
    {:catch}
      <LoadFailure />
    {/await}
  {/key}
{:else}
  <Mishap title="No such page">Nothing is at this address. It may have been mistyped, or cut short.</Mishap>
{/if}
<Notices />
