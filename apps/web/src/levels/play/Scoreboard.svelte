<!-- The moves or the time, the goals, and the score on its way to the stars. -->
<script lang="ts">
  import { grouped } from '@campus/input';
  import type { Level } from '@campus/match3-engine';
  import Star from '../../ui/Star.svelte';
  import { spareText, subjectOf } from '../words';
  import Goals from './Goals.svelte';
  import type { LevelScene } from './scene.svelte';
  import { FEW_SECONDS } from './session.svelte';

  const { scoreboard, level }: { scoreboard: LevelScene['scoreboard']; level: Level } = $props();
  const { stars = [] } = $derived(level);
  const { movesLeft, secondsLeft, score, goals } = $derived(scoreboard);
  const FEW_MOVES = 3;
  const percentOf = (points: number) => `${Math.min(100, (100 * points) / (stars[1] ?? Infinity))}%`;
  const rule = $derived(
    ['One star for a win', ...stars.map((needed, i) => `${['two', 'three'][i]} from ${grouped(needed)} points`)].join(
      ', ',
    ),
  );
  // A goal that shows its name may take a line to itself.
  const mayScroll = $derived(goals.length > (goals.some((goal) => subjectOf(goal, level).look?.shape) ? 1 : 4));
</script>

<section class={['panel', { isEndless: level.endless }]} aria-label="Scoreboard">
  {#if secondsLeft !== undefined}
    {const seconds = $derived(Math.ceil(secondsLeft))}
    <p class={['moves', { areFew: seconds <= FEW_SECONDS }]} role="timer" aria-label="{spareText(scoreboard)} left">
      <b>{Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}</b>
      left
    </p>
  {:else if !level.endless}
    <p class={['moves', { areFew: movesLeft <= FEW_MOVES }]}>
      <b>{grouped(movesLeft)}</b>
      {movesLeft === 1 ? 'move' : 'moves'}
    </p>
  {/if}
  {#if goals.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <div class="goals" tabindex={mayScroll ? 0 : undefined}><Goals {goals} {level} /></div>
  {/if}
  <div class="score">
    <p>Score <b>{grouped(score)}</b></p>
    {#if goals.length > 0}
      <div class="bar" role="img" aria-label={rule} title={rule}>
        <div style:width={percentOf(score)}></div>
        <span style:left="0"><Star isWon={goals.every(({ left }) => left === 0)} /></span>
        {#each stars as needed, i (i)}<span style:left={percentOf(needed)}>
            <Star isWon={score >= needed} />
          </span>{/each}
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: 'moves goals' auto 'moves score' auto / auto minmax(0, 1fr);
    align-items: center;
    gap: 0.1em 0.7em;
    padding: var(--padding);
  }
  .isEndless {
    grid-template: none / minmax(0, 1fr);
  }
  .moves {
    display: grid;
    grid-area: moves;
    min-width: 3.4em;
    padding-right: 0.6em;
    border-right: 1px solid var(--line);
    color: var(--muted);
    line-height: 1;
    text-align: center;

    b {
      color: var(--gold);
      font-size: 2.3em;
      font-variant-numeric: tabular-nums;
    }
    &.areFew b {
      color: var(--danger);
    }
  }
  .goals {
    max-height: 4.6em;
    padding: 0.15em;
    overflow: hidden auto;
  }
  .score {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1em;
    color: var(--muted);
    white-space: nowrap;

    p {
      min-width: 5.6em;
    }
    b {
      color: var(--text);
    }
  }
  .bar {
    position: relative;
    flex: 1;
    height: 0.55em;
    margin-right: 0.6em;
    border-radius: 1em;
    background: var(--raised);

    div {
      height: 100%;
      border-radius: inherit;
      background: linear-gradient(90deg, #e9a93c, #ffe090);
      transition: width 300ms;
    }
    span {
      position: absolute;
      top: 50%;
      display: flex;
      font-size: 1.35em;
      translate: -50% -52%;
    }
  }
</style>
