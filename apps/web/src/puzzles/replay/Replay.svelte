<!-- A replay's link, which with `from` asks to take over at that move; or the game that has been taken over. -->
<script lang="ts">
  import ErrorPage from '../../ui/ErrorPage.svelte';
  import { router } from '../../ui/router.svelte';
  import { readAddress } from './recording';
  import ReplayScreen from './ReplayScreen.svelte';

  const reading = $derived(router.path === '/replay' ? readAddress(router.query) : undefined);
</script>

{#await reading then opened}
  {#if opened && 'problem' in opened}
    <ErrorPage title="This replay cannot be opened">{opened.problem}</ErrorPage>
  {:else if opened?.from === null}
    {#key opened}<ReplayScreen recording={opened.recording} />{/key}
  {:else}
    <!-- Watching needs no controls, coach or bots, so they are loaded only to play. -->
    {#await import('./TakeoverBattle.svelte') then { default: TakeoverBattle }}
      <TakeoverBattle recording={opened?.recording} from={opened?.from ?? 0} />
    {:catch}
      <ErrorPage title="The game could not be loaded">
        The connection is down, or there is a new version. Reload, and try again.
      </ErrorPage>
    {/await}
  {/if}
{/await}
