<script lang="ts">
  import { routeOf } from './routes';
  import type { Route } from './ui/feature';
  import Mishap from './ui/Mishap.svelte';
  import Notices from './ui/Notices.svelte';
  import { router } from './ui/router.svelte';
  import { rememberedScroll } from './ui/scroll';

  const route = $derived(routeOf(router));

  async function open({ load }: Route) {
    const top = rememberedScroll();
    const { default: Page } = await load();
    requestAnimationFrame(() => scrollTo(0, top));
    return Page;
  }
</script>

{#if route}
  {#key route}
    {#await open(route) then Page}
      <Page />
    {:catch}
      <Mishap title="This page could not be loaded">Check the connection, and reload. Your games are safe.</Mishap>
    {/await}
  {/key}
{:else}
  <Mishap title="No such page">Nothing is at this address. It may have been mistyped, or cut short.</Mishap>
{/if}
<Notices />
