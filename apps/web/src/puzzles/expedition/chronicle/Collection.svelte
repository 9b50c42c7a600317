<!-- All the charms: those that have been held, and the shapes of the rest. -->
<script lang="ts">
  import { NEWEST_EDITION, type Charm } from '@campus/battle';
  import { charmPictureOf } from '../../art/charms';
  import CharmRow from '../CharmRow.svelte';

  const { found }: { found: readonly string[] } = $props();
  const { charms } = NEWEST_EDITION;
  const isFound = ({ id }: Charm): boolean => found.includes(id);
  const known = $derived(charms.filter(isFound));
  const unknown = $derived(charms.filter((charm) => !isFound(charm)));
</script>

<section class="panel" aria-label="Charms found">
  <h3>Charms found: {known.length} of {charms.length}</h3>
  {#if known.length > 0}<CharmRow charms={known} />{/if}
  {#if unknown.length > 0}
    <p role="img" aria-label="{unknown.length} still to be found">
      {#each unknown as { id, name } (id)}<span><img src={charmPictureOf(name)} alt="" /></span>{/each}
    </p>
  {/if}
</section>

<style>
  section {
    --charm: clamp(34px, 4.4vw, 3.8em);
    display: grid;
    gap: 0.5em;
    padding: 0.9em;
  }
  h3 {
    font-size: 1.35em;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  span {
    width: var(--charm);
    height: var(--charm);
    padding: 4px;
    border-radius: 22%;
    background: var(--raised);
  }
  img {
    width: 100%;
    filter: brightness(0);
    opacity: 0.7;
  }
</style>
