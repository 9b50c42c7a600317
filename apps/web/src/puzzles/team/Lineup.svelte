<!-- Enemies on the page where a team is picked. -->
<script lang="ts">
  import type { Unit } from '@campus/battle';
  import Profile from './Profile.svelte';

  interface Props {
    title: string;
    entries: readonly { unit: Unit; tag: string | undefined }[];
    isOnly: boolean;
  }

  const { title, entries, isOnly }: Props = $props();
</script>

<section class={{ only: isOnly }}>
  <h3>{title}</h3>
  <ol class="by-threes">
    {#each entries as { unit, tag }, i (i)}
      <li class={{ boss: unit.isBoss }}><Profile {unit} {tag} /></li>
    {/each}
  </ol>
</section>

<style>
  li {
    container-type: inline-size;
  }
  .boss {
    border-radius: 5px;
    box-shadow: 0 0 16px 3px #ff5a4c99;
  }
  /* Beside the roster, a single lineup has the room of two. */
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
