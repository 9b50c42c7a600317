<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import Basics from './Basics.svelte';
  import { BASICS, help } from './help.svelte';
  import TopicList from './TopicList.svelte';
  import { pagesFor } from './topics';

  const pages = $derived(pagesFor(help.encounter));
  const names = $derived(Object.keys(pages));
  const page = $derived(names.find((name) => name === help.at || pages[name]!.some(({ id }) => id === help.at)));
  const close = () => (help.at = null);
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
</style>
