<!-- A lane's character before and after a training, or a recruit. -->
<script lang="ts">
  import { abilityText, unitOf, type Edition } from '@campus/battle';
  import { portraitOf } from '../../art/pictures';
  import Stats from '../../view/unit/Stats.svelte';
  import TrainingLevel from '../TrainingLevel.svelte';
  import { sameEffectText, type Trainee } from './option-text';

  interface Props {
    edition: Edition;
    before: Trainee;
    after: Trainee;
    /** It shares its card, and has no portrait. */
    isBrief: boolean;
  }

  const { edition, before, after, isBrief }: Props = $props();
  const unit = $derived(unitOf(edition, after));
  const isRecruit = $derived(before.name !== after.name);
  const note = $derived(sameEffectText(edition, before, after));
</script>

{#snippet state(label: string, trainee: Trainee)}
  {const own = $derived(unitOf(edition, trainee))}
  {const { health, strength, agility, ability } = $derived(own)}
  <div class={['state', { isAfter: trainee === after }]}>
    {#if isRecruit}<img src={portraitOf(own)} alt={own.name} />{/if}
    <div>
      <p class="head">
        <b>{label}</b>
        {#if !isBrief}<TrainingLevel count={trainee.training} />{/if}
        <Stats stats={isRecruit ? { health, strength, agility } : { health }} />
      </p>
      <p>{isBrief ? '' : `${ability!.name}, `}{ability!.mana} mana: {abilityText(ability!)}</p>
    </div>
  </div>
{/snippet}

<div class={['comparison', unit.color, { isBrief }]}>
  {#if !isBrief && !isRecruit}<img class="trainee" src={portraitOf(unit)} alt="" />{/if}
  {@render state(isRecruit ? 'Leaves' : 'Now', before)}
  {@render state(isRecruit ? 'Joins' : 'After', after)}
  {#if note}<p class="note">{note}</p>{/if}
</div>

<style>
  .comparison {
    display: grid;
    gap: 0.3em;
    font-size: max(11px, 0.93em);
  }
  img {
    flex: none;
    width: 4.4em;
    border: 2px solid var(--color);
    border-radius: 16%;
  }
  .trainee {
    width: 6em;
    justify-self: center;
    margin-bottom: 0.2em;
  }
  .note {
    grid-column: 1 / -1;
    color: var(--gold);
  }
  .state:not(.isAfter) img {
    border-color: var(--line);
    filter: grayscale(0.7);
  }
  .state {
    display: flex;
    align-items: start;
    gap: 0.6em;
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
    .comparison:has(.trainee) {
      grid-template-columns: auto minmax(0, 1fr);
    }
    .trainee {
      grid-row: 1 / 3;
      width: 4.4em;
    }
  }
</style>
