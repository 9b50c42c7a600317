<!-- A lane's character before and after a training, or a recruit. -->
<script lang="ts">
  import { abilityText, unitOf, type Edition, type Member } from '@campus/battle';
  import { portraitOf } from '../../art/portraits';
  import Stats from '../../view/Stats.svelte';
  import Training from '../Training.svelte';

  type Learner = Pick<Member, 'name' | 'training'>;

  /** A brief one shares its card, and has no portrait. */
  const { edition, before, after, isBrief }: { edition: Edition; before: Learner; after: Learner; isBrief: boolean } =
    $props();
  const unit = $derived(unitOf(edition, after));
</script>

{#snippet state(label: string, learner: Learner)}
  {const { health, strength, agility, ability } = $derived(unitOf(edition, learner))}
  <div class={['state', { isAfter: learner === after }]}>
    <p class="head">
      <b>{label}</b>
      {#if !isBrief}<Training count={learner.training} />{/if}
      <Stats stats={before.name === after.name ? { health } : { health, strength, agility }} />
    </p>
    <p>{isBrief ? '' : `${ability!.name}, `}{ability!.mana} mana: {abilityText(ability!)}</p>
  </div>
{/snippet}

<div class={['comparison', unit.color, { isBrief }]}>
  {#if !isBrief}<img src={portraitOf(unit)} alt="" />{/if}
  {@render state('Now', before)}
  {@render state('After', after)}
</div>

<style>
  .comparison {
    display: grid;
    gap: 0.3em;
    font-size: max(11px, 0.93em);
  }
  img {
    width: 6em;
    justify-self: center;
    margin-bottom: 0.2em;
    border: 2px solid var(--color);
    border-radius: 16%;
  }
  .state {
    padding: 0.25em 0.5em;
    border-left: 3px solid var(--line);
    color: var(--muted);
  }
  .isAfter {
    border-color: var(--color);
    background: #ffffff0d;
    color: var(--text);
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5em;

    b {
      min-width: 2.5em;
    }
  }
  .isBrief {
    gap: 0;

    .state {
      padding-block: 0.1em;
    }
  }

  @media (width < 900px), (height < 440px) {
    .comparison:not(.isBrief) {
      grid-template-columns: auto minmax(0, 1fr);
    }
    img {
      grid-row: 1 / 3;
      width: 4.4em;
    }
  }
</style>
