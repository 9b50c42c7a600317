<script lang="ts">
  import { isOpen, stageOf } from '@campus/battle';
  import { route } from '../../ui/route.svelte';
  import type { Sortie } from '../game/session.svelte';
  import Briefing from './Briefing.svelte';
  import { progress } from './progress.svelte';
  import WorldMap from './WorldMap.svelte';

  const { onplay }: { onplay: (sortie: Sortie) => void } = $props();

  const stage = $derived(stageOf(route.query.stage ?? null));
</script>

{#if stage && isOpen(progress.current, stage)}
  {#key stage}
    <Briefing {stage} onbegin={(team) => onplay({ stage, team })} />
  {/key}
{:else}
  <WorldMap />
{/if}
