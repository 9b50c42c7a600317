<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import { hashOf } from '../../ui/links';
  import ErrorPage from '../../ui/ErrorPage.svelte';
  import { router } from '../../ui/router.svelte';
  import LevelScreen from '../play/LevelScreen.svelte';
  import { tabAttemptStore } from '../play/tab-attempts';
  import { levelOf } from './link';
</script>

{#await levelOf(router.query) then level}
  {#key level}
    {const store = tabAttemptStore(level)}
    {const isNew = untrack(() => !store.load())}
    <LevelScreen {level} {store} opensHelp={isNew} exit={{ name: 'Home', hash: '#/' }}>
      {#snippet more()}
        <a class="button" href={hashOf('/workshop', router.query)}><Icon name="pencil" />Open in the Workshop</a>
      {/snippet}
    </LevelScreen>
  {/key}
{:catch error}
  <ErrorPage title="This level cannot be opened">{error.message} Nothing of yours has changed.</ErrorPage>
{/await}
