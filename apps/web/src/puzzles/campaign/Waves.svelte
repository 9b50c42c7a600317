<script lang="ts">
  import { enemiesOf, isBoss, type Stage } from '@campus/battle';
  import Profile from './Profile.svelte';

  const { stage }: { stage: Stage } = $props();
</script>

{#each stage.waves.map((_, i) => i + 1) as wave (wave)}
  <section class={{ only: stage.waves.length === 1 }}>
    <h3>{stage.waves.length > 1 ? `Wave ${wave}` : 'Enemies'}</h3>
    <ol class="by-threes">
      {#each enemiesOf(stage, wave) as fighter, lane (lane)}
        <li class={{ boss: isBoss(stage, wave, lane) }}>
          <Profile {fighter} tag={isBoss(stage, wave, lane) ? 'Boss' : undefined} />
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
