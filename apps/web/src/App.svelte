<script lang="ts">
  import { routeOf } from './routes';
  import type { Route } from './ui/feature';
  import ErrorPage from './ui/ErrorPage.svelte';
  import Notices from './ui/Notices.svelte';
  import { restoreScroll, router } from './ui/router.svelte';
  import { updates } from './update/updates.svelte';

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
      <ErrorPage title="This page could not be loaded">
        The connection is down, or the game has a new version. Your games are safe.
        {#snippet action()}
          <button class="primary" onclick={() => updates.reload()}>
            Try again{updates.unsavedWork && ' in a new tab'}
          </button>
        {/snippet}
      </ErrorPage>
    {/await}
  {/key}
{:else}
  <ErrorPage title="No such page">Nothing is at this address. It may have been mistyped, or cut short.</ErrorPage>
{/if}
<Notices />
