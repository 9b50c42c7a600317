<script lang="ts">
  import { isOpen, stageOf, type BattleOptions } from '@campus/battle';
  import { route } from '../../ui/route.svelte';
  import Briefing from './Briefing.svelte';
  import { progress } from './progress.svelte';
  import WorldMap from './WorldMap.svelte';

  const { onplay }: { onplay: (campaign: NonNullable<BattleOptions['campaign']>) => void } = $props();

  const stage = $derived(stageOf(route.query.stage ?? null));
</script>

{#if stage && isOpen(progress.current, stage)}
  {#key stage}
    <Briefing {stage} onbegin={(team) => onplay({ stage: stage.id, team })} />
  {/key}
{:else}
  <WorldMap />
{/if}
