<!-- All about one unit. Its height comes from outside. -->
<script lang="ts">
  import { abilityText, isAlive, kindOf, type Fighter } from '@campus/battle';
  import { isEnraged, portraitOf } from '../../art/pictures';
  import Stats from './Stats.svelte';

  const { fighter, tag }: { fighter: Fighter; tag: string } = $props();
  const unit = $derived(fighter.unit);
  const ability = $derived(unit.ability ? `${unit.ability.name}. ${abilityText(unit.ability)}` : '');
  const isWordy = $derived(unit.name.length > 24 || kindOf(unit).length > 30 || ability.length > 130);
</script>

<div class={['unit-panel', unit.color, unit.role, { dead: !isAlive(fighter), isBoss: unit.isBoss, isWordy }]}>
  <img src={portraitOf(unit, isEnraged(fighter))} alt="" draggable="false" />
  <div class="text">
    <p class="name"><b>{tag}</b> {unit.name}</p>
    <p class="kind">{unit.style} <b>{unit.element}</b></p>
    <Stats stats={{ health: unit.health, strength: unit.strength, agility: unit.agility }} />
    {#if unit.ability}<p class="ability"><b>{unit.ability.name}.</b> {abilityText(unit.ability)}</p>{/if}
  </div>
</div>

<style>
  .unit-panel {
    display: grid;
    grid-template-columns: var(--portrait) minmax(0, 1fr);
    overflow: clip;
    border: 2px solid var(--color);
    border-radius: 14px;
    background: linear-gradient(100deg, color-mix(in srgb, var(--color) 26%, var(--night)) 30%, #151937d0);
    box-shadow: 0 4px 12px #0008;
    line-height: 1.15;
  }
  .enemy {
    border-color: color-mix(in srgb, var(--color) 60%, #000);
    border-radius: 5px;
    background: linear-gradient(100deg, color-mix(in srgb, var(--color) 12%, #12081c) 30%, #1a0d26d0);
  }
  .isBoss {
    border: 3px double var(--gold);
  }
  img {
    width: 100%;
    height: 0;
    min-height: 100%;
    object-fit: cover;
    transition: filter 600ms;
    /* A portrait is slow to paint, and on its own layer is not painted again with the text. */
    will-change: filter;
  }
  .dead {
    --color: #a3a8c0;

    img {
      filter: grayscale(1) brightness(0.55);
    }
  }
  .text {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    gap: 0.2em;
    padding: 0.3em 0.4em 0.3em 0.7em;
  }
  /* Beside the arena a long text is cut short. A press on the card tells it whole. */
  .isWordy p {
    display: -webkit-box;
    overflow: clip;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines, none);
    line-clamp: var(--lines, none);
  }
  .name {
    font: var(--display);
    font-size: 1.08em;
    line-height: 1.1;
  }
  .name b,
  .kind b {
    color: var(--color);
  }
  .name b {
    font-family: Nunito, sans-serif;
  }
  .kind {
    color: var(--muted);
    font-size: 0.9em;
    text-transform: capitalize;
  }
  .ability {
    --lines: var(--ability-lines);
    color: #d9ccff;
    font-size: 0.9em;

    b {
      color: var(--gold);
    }
  }
</style>
