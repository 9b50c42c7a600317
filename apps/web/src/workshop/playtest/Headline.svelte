<!-- The playtest in a line, for beside the board. A screen reader hears it once it is final. -->
<script lang="ts">
  import { roughPercent } from '@campus/reports';
  import { difficultyOf } from './difficulty';
  import type { LivePlaytest } from './live-playtest';
  import { setup } from './setup';

  const { live }: { live: LivePlaytest } = $props();
  const { bot } = $derived(setup.current);
  const { result, isStale, isDone } = $derived(live.runs[bot]);
</script>

<p role="status" aria-busy={!isDone}>
  {#if result && !isStale}
    <b>{difficultyOf(result.winRate.value)}.</b>
    The {bot} bot wins {isDone ? '' : 'about '}{roughPercent(result.winRate.value)}%.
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
