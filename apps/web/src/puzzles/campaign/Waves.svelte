<script lang="ts">
  import { compile, type Encounter } from '@campus/battle';
  import Lineup from '../team/Lineup.svelte';

  const { encounter }: { encounter: Encounter } = $props();
  const waves = $derived(compile(encounter).waves);
</script>

{#each waves as enemies, i (i)}
  <Lineup
    title={waves.length > 1 ? `Wave ${i + 1}` : 'Enemies'}
    entries={enemies.map((unit) => ({ unit, tag: unit.isBoss ? 'Boss' : undefined }))}
    isOnly={waves.length === 1}
  />
{/each}
