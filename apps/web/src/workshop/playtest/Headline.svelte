<!-- The playtest in a line, for beside the board. A screen reader hears it once it is final. -->
<script lang="ts">
  import { playerText, roughPercent } from '@campus/reports';
  import { capitalized } from '../../levels/words';
  import { difficultyOf } from './difficulty';
  import type { LivePlaytest } from './live-playtest';
  import { setup } from './setup';

  const { live }: { live: LivePlaytest } = $props();
  const { result, isStale, isDone } = $derived(live.runOf(setup.current.player));
</script>

<p role="status" aria-busy={!isDone}>
  {#if result && !isStale}
    <b>{difficultyOf(result.winRate.value)}.</b>
    {capitalized(playerText(result))} wins {isDone ? '' : 'about '}{roughPercent(result.winRate.value)}%.
  {:else}
    Playtesting…
  {/if}
</p>

<style>
  p {
    font-size: min(1rem, 4.2vw);
  }
  b {
    color: var(--gold);
  }
</style>
