<script lang="ts">
  import { STAGES } from '@campus/battle';
  import { router } from '../../ui/router.svelte';
  import GameFrame from '../view/GameFrame.svelte';
  import { briefingOf, newBattleOf, readStage } from './addresses';
  import Briefing from './Briefing.svelte';
  import { progress } from './progress';
  import WorldMap from './WorldMap.svelte';

  const { stage, problem } = $derived(readStage(router.query));
  const start = () => router.go(stage ? newBattleOf(stage) : briefingOf(progress.nextStage ?? STAGES.at(-1)!));
</script>

<GameFrame title={stage?.name ?? 'Campaign'} onstart={start} onexit={() => router.go('#/')}>
  {#if stage}
    {#key stage}<Briefing {stage} />{/key}
  {:else}
    <WorldMap {problem} />
  {/if}
</GameFrame>
