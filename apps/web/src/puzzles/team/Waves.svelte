<script lang="ts">
  import { compile, type Encounter, type Unit } from '@campus/battle';
  import Lineup from './Lineup.svelte';

  const { encounter }: { encounter: Encounter } = $props();
  const { waves, endless, lastWave } = $derived(compile(encounter));
  const entriesOf = (units: readonly Unit[]) => units.map((unit) => ({ unit, tag: unit.isBoss ? 'Boss' : undefined }));
</script>

{#each waves as enemies, i (i)}
  <Lineup title={lastWave > 1 ? `Wave ${i + 1}` : 'Enemies'} entries={entriesOf(enemies)} isOnly={lastWave === 1} />
{/each}
{#if endless.units.length > 0}
  <Lineup title="From wave {waves.length + 1} on, three of these" entries={entriesOf(endless.units)} isOnly={false} />
{/if}
