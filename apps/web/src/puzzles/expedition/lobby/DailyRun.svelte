<script lang="ts">
  import { flushSync } from 'svelte';
  import { dayText, readClock, today } from '../../../ui/calendar';
  import { chronicle, endingText } from '../chronicle/chronicle';
  import CopyResult from '../chronicle/CopyResult.svelte';
  import cover from '../cover.svg';
  import { isRunning } from '../run';
  import { dailyOptions, isSameRunOptions, RUN, runHash } from '../run-options';
  import { save } from '../save';

  const day = $derived(today());
  const options = $derived(dailyOptions(day));
  const tries = $derived(chronicle.current.runs.filter((entry) => isSameRunOptions(entry, options)));
  const first = $derived(tries.at(-1));
  const isUnderWay = $derived(isRunning(save.current) && isSameRunOptions(save.current.expedition, options));
  const id = $props.id();
</script>

<section class="panel" aria-labelledby={id}>
  <img src={cover} alt="" />
  <h3 {id}>Today’s run</h3>
  <p>{dayText(day)}. The same map for everyone, at rank {options.rank}.</p>
  <p class={{ played: first }}>
    {#if first}
      {endingText(first)}.
      {#if tries.length > 1}That was the first of {tries.length} tries.{/if}
    {:else}
      {isUnderWay ? 'It is under way.' : 'You have not played it yet.'}
    {/if}
  </p>
  <div>
    {#if first}<CopyResult entry={first} />{/if}
    {#if isUnderWay}
      <a class="button" href={RUN}>Continue today’s run</a>
    {:else}
      <a class={['button', { primary: !first }]} href={runHash(options)} onclick={() => flushSync(readClock)}>
        {first ? 'Try it again' : 'Play today’s run'}
      </a>
    {/if}
  </div>
</section>

<style>
  img {
    width: 100%;
    max-height: 30dvh;
    border-radius: 10px;
    aspect-ratio: 2;
    object-fit: cover;

    @media (width < 600px) {
      max-height: 16dvh;
    }
  }
  .played {
    color: var(--gold);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: auto;

    > :global(*) {
      flex: 1;
    }
  }
</style>
