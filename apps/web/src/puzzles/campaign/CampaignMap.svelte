<script lang="ts">
  import { STAGES } from '@campus/battle';
  import { router } from '../../ui/router.svelte';
  import GameFrame from '../view/GameFrame.svelte';
  import Briefing from './Briefing.svelte';
  import { briefingOf, newBattleOf, readStageQuery } from './mode';
  import { progress } from './progress';
  import WorldMap from './WorldMap.svelte';

  const { stage, problem } = $derived(readStageQuery(router.query));
  const start = () => router.go(stage ? newBattleOf(stage) : briefingOf(progress.nextStage ?? STAGES.at(-1)!));
</script>

<GameFrame title={stage?.name ?? 'Campaign'} onstart={start} onexit={() => router.go('#/')}>
  {#if stage}
    {#key stage}<Briefing {stage} />{/key}
  {:else}
    <WorldMap {problem} />
  {/if}
</GameFrame>
