<script lang="ts">
  import { setupOf, type Encounter } from '@campus/battle';
  import Profile from '../team/Profile.svelte';

  const { encounter }: { encounter: Encounter } = $props();
  const waves = $derived(setupOf(encounter).waves);
</script>

{#each waves as enemies, i (i)}
  <section class={{ only: waves.length === 1 }}>
    <h3>{waves.length > 1 ? `Wave ${i + 1}` : 'Enemies'}</h3>
    <ol class="by-threes">
      {#each enemies as unit, lane (lane)}
        <li class={{ boss: unit.isBoss }}>
          <Profile {unit} tag={unit.isBoss ? 'Boss' : undefined} />
        </li>
      {/each}
    </ol>
  </section>
{/each}

<style>
  li {
    container-type: inline-size;
  }
  .boss {
    border-radius: 5px;
    box-shadow: 0 0 16px 3px #ff5a4c99;
  }
  /* Beside the roster, a single wave has the room of two. */
  @media (width >= 1100px) {
    .only :global(.profile) {
      grid-template: auto auto auto 1fr / minmax(0, 1fr);
    }
    .only :global(img) {
      grid-row: auto;
      height: 10.5em;
      border-radius: 0;
    }
  }
</style>
