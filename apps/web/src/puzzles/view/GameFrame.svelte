<!-- The frame of every screen of Campuses and Puzzles: its menu, its help and its backdrop. It never scrolls. -->
<script lang="ts">
  import type { Realm } from '@campus/battle';
  import { onDestroy, type ComponentProps, type Snippet } from 'svelte';
  import { unlockSound } from '../../ui/sound';
  import { backdropOf } from '../art/pictures';
  import { help } from '../help/help.svelte';
  import LazyDialog from './LazyDialog.svelte';
  import Menu from './Menu.svelte';
  import './shared.css';

  interface Props extends ComponentProps<typeof Menu> {
    title: string;
    realm?: Realm | undefined;
    children: Snippet;
  }

  const { title, realm, children, ...menu }: Props = $props();

  async function loadHelp() {
    const { default: HelpDialog, loadPages } = await import('../help/HelpDialog.svelte');
    return { HelpDialog, props: await loadPages() };
  }

  const closeHelp = () => (help.at = null);

  onDestroy(closeHelp);
</script>

<svelte:head><title>{title} · Campuses and Puzzles</title></svelte:head>
<svelte:window onpointerup={unlockSound} onkeyup={unlockSound} />

<div class="frame" style:background-image={realm && backdropOf(realm.style)}>
  <Menu {...menu} />
  {@render children()}
</div>
{#if help.at !== null}
  <LazyDialog load={loadHelp} onclose={closeHelp}>
    {#snippet children({ HelpDialog, props })}<HelpDialog {...props} />{/snippet}
  </LazyDialog>
{/if}

<style>
  .frame {
    --menu: 52px;
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: var(--menu) minmax(0, 1fr) / minmax(0, 1fr);
    overflow: clip;
    background: center / cover;

    @media (width < 600px), (height < 700px) {
      --menu: 42px;
    }
    @media (height < 440px) {
      --menu: 34px;
    }
  }
</style>
