<script lang="ts">
  import { CHARACTERS, isUnlocked, type CampaignStage } from '@campus/battle';
  import { plural } from '@campus/input';
  import Star from '../../ui/Star.svelte';
  import { portraitOf } from '../art/pictures';
  import { progress } from './progress';

  const { stage }: { stage: CampaignStage } = $props();

  const goals = $derived([
    'Win the battle',
    'No character down at the end',
    `At most ${plural(stage.encounter.par!, 'move')}`,
  ]);
  const prize = $derived(CHARACTERS.find(({ name }) => name === stage.unlocks));
</script>

<div class="panel">
  <ul aria-label="How to earn stars">
    {#each goals as goal (goal)}<li><Star />{goal}</li>{/each}
  </ul>
  {#if prize}
    <p class={prize.color}>
      <img src={portraitOf(prize)} alt="" />
      <span>{isUnlocked(progress.current, prize.name) ? 'Unlocked' : 'Unlocks'} <b>{prize.name}</b></span>
    </p>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: 1.4em;
    padding: 0.6em 1em;
  }
  ul {
    display: grid;
    gap: 0.2em;
    padding: 0;
  }
  li,
  p {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  li :global(svg) {
    font-size: 1.3em;
  }
  p {
    color: var(--muted);
    line-height: 1.15;
  }
  img {
    width: 4.2em;
    height: 4.2em;
    border: 2px solid var(--color);
    border-radius: 10px;
  }
  b {
    display: block;
    width: min-content;
    color: var(--text);
  }
  @media (width < 600px) {
    div {
      gap: 0.5em;
      padding: 0.6em;
    }
    img {
      width: 3.4em;
      height: 3.4em;
    }
  }
</style>
