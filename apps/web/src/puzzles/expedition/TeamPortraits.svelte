<!-- A team as three portraits. `--face` sets their size. -->
<script lang="ts">
  import { CHARACTERS } from '@campus/battle';
  import { portraitOf } from '../art/pictures';
  import type { TeamNames } from '../team/team-picker.svelte';

  const { team }: { team: TeamNames } = $props();
</script>

<p>
  {#each team as name, lane (lane)}
    {const unit = $derived(CHARACTERS.find((each) => each.name === name)!)}
    <img class={unit.color} src={portraitOf(unit)} alt={name} title={name} />
  {/each}
</p>

<style>
  p {
    display: flex;
    flex: none;
    gap: 3px;
  }
  img {
    width: var(--face, 2.6em);
    height: var(--face, 2.6em);
    border: 2px solid var(--color);
    border-radius: 20%;
  }
</style>
