<!-- Charms as a row of pictures. Pointing at one explains it, and pressing one explains them all. -->
<script lang="ts">
  import { charmLines, type Charm } from '@campus/battle';
  import Dialog from '../../ui/Dialog.svelte';
  import { charmPictureOf } from '../art/pictures';
  import type { CharmHolder } from './charm-notes';
  import CharmCard from './CharmCard.svelte';

  const { charms, holder }: { charms: readonly Charm[]; holder?: CharmHolder } = $props();
  let pressed = $state<string | null>(null);
</script>

<ul class="row" aria-label="Charms">
  {#each charms as charm (charm.id)}
    <li>
      <button
        aria-label={charm.name}
        title={[charm.name, ...charmLines(charm)].join('\n')}
        onclick={() => (pressed = charm.id)}
      >
        <img src={charmPictureOf(charm.name)} alt="" draggable="false" />
      </button>
    </li>
  {:else}
    <li class="none">No charms</li>
  {/each}
</ul>

{#if pressed}
  <Dialog title="Charms" onclose={() => (pressed = null)}>
    <ul class="cards">
      {#each charms as charm (charm.id)}
        <li aria-current={charm.id === pressed}><CharmCard {charm} {holder} /></li>
      {/each}
    </ul>
    {#snippet actions()}<button class="primary" onclick={() => (pressed = null)}>Close</button>{/snippet}
  </Dialog>
{/if}

<style>
  ul {
    padding: 0;
    list-style: none;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  .row button {
    display: flex;
    width: var(--charm, 2.6em);
    min-height: 0;
    padding: 1px;
    border-radius: 22%;
    aspect-ratio: 1;
    outline-offset: -2px;
  }
  img {
    width: 100%;
  }
  .none {
    color: var(--muted);
  }
  .cards li {
    padding: 8px;
    border: 1px solid transparent;
    border-radius: 10px;

    &[aria-current='true'] {
      border-color: var(--gold);
      background: #ffffff0d;
    }
  }
</style>
