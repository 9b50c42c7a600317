<script module lang="ts">
  import type { Edition } from '@campus/battle';
  import { router } from '../../ui/router.svelte';
  import { pagesFor, type Pages } from './topics';

  interface Props {
    pages: Pages;
    edition?: Edition;
  }

  /** The pages that suit the screen. An Expedition's are loaded only there, since they need its editions. */
  export async function loadPages(): Promise<Props> {
    if (!help.recipe && !router.path.startsWith('/expedition')) {
      return { pages: pagesFor(help.encounter ? [help.encounter] : []) };
    }
    const { editionOnScreen, encountersOf, pagesOfEdition } = await import('./expedition-pages');
    const edition = editionOnScreen();
    help.base = edition.base;
    return { pages: { ...pagesOfEdition(edition), ...pagesFor(encountersOf(edition)) }, edition };
  }
</script>

<script lang="ts">
  import { onDestroy } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Basics from './Basics.svelte';
  import { ANY_PAGE, BASICS, help } from './help.svelte';
  import TopicList from './TopicList.svelte';

  const { pages, edition }: Props = $props();
  const names = $derived(Object.keys(pages));
  const at = $derived(help.at === ANY_PAGE && edition && !help.encounter ? names[0] : help.at);
  const page = $derived(names.find((name) => name === at || pages[name]!.some(({ id }) => id === at)));
  const close = () => (help.at = null);

  onDestroy(() => (help.base = undefined));
</script>

<Dialog title="How to play" isWide onclose={close}>
  {#snippet tabs()}
    <nav aria-label="Pages of the help">
      {#each [BASICS, ...names] as name (name)}
        <button aria-pressed={name === (page ?? BASICS)} onclick={() => (help.at = name)}>{name}</button>
      {/each}
    </nav>
  {/snippet}
  {#key page}
    <div {@attach (top) => top.parentElement!.scrollTo(0, 0)}>
      {#if page}<TopicList topics={pages[page]!} current={help.at} />{:else}<Basics />{/if}
    </div>
  {/key}
  {#snippet actions()}
    <button class="primary" onclick={close}>Got it</button>
  {/snippet}
</Dialog>

<style>
  nav {
    --control: clamp(26px, 5.5dvh, 36px);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: min(6px, 0.8vw);
    font-size: clamp(12px, 3.6vw, 15px);
  }
  nav button {
    padding: 0 min(0.9em, 2vw);
  }
  /* An Expedition has twice as many pages. */
  nav:has(:nth-child(8)) {
    gap: min(4px, 0.8vw);
    font-size: clamp(12px, 2vw, 15px);

    button {
      padding: 0 0.45em;
    }
  }
</style>
