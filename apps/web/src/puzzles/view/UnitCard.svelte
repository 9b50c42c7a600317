<script lang="ts">
  import { abilityText, isAlive, type Fighter, type Hit } from '@campus/battle';
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import { portraitOf } from '../art/portraits';
  import type { Blow } from '../game/scene.svelte';
  import Blows from './Blows.svelte';
  import HealthBar from './HealthBar.svelte';

  interface Props {
    fighter: Fighter;
    tag: string;
    isAttacking: boolean;
    /** The hits that the previewed swap would make on this unit. */
    threats: readonly Hit[];
    blows: readonly Blow[];
    /** Set while an ability may be aimed at this unit. */
    onaim: (() => void) | undefined;
    /** Mana and conditions, in the Campaign. */
    footer: Snippet | undefined;
  }

  const { fighter, tag, isAttacking, threats, blows, onaim, footer }: Props = $props();
  const unit = $derived(fighter.unit);
  const threat = $derived(threats.reduce((sum, hit) => sum + hit.damage, 0));
  const shown = (stat: number) => Number(stat.toFixed(1));
  let isOpen = $state(false);
</script>

<article
  class={[
    unit.color,
    unit.role,
    { dead: !isAlive(fighter), isAttacking, isOpen, isBoss: unit.isBoss, hasAbility: footer },
  ]}
  aria-label="{tag} {unit.name}"
>
  <div class={['card', { struck: blows.some((blow) => blow.kind === 'hurt'), threatened: threats.length > 0 }]}>
    <div class="portrait"><img src={portraitOf(unit)} alt="" draggable="false" /></div>
    <span class="tag">{tag}</span>
    <div class="text">
      <h2>{unit.name}</h2>
      <div class="details">
        <p class="kind">{unit.style} <b>{unit.element}</b></p>
        <p class="stats">
          <span title="Strength">
            <Icon name="strength" /><span class="unseen">Strength</span>{shown(unit.strength)}
          </span>
          <span title="Agility"><Icon name="agility" /><span class="unseen">Agility</span>{shown(unit.agility)}</span>
        </p>
        {#if unit.ability}<p class="ability">{abilityText(unit.ability)}</p>{/if}
      </div>
    </div>
    <HealthBar health={fighter.health} full={unit.health} after={threats.at(-1)?.health} />
    {@render footer?.()}
    <button class="more" aria-label="Details of {unit.name}" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}
    ></button>
  </div>
  {#if threats.length > 0}
    <p class="threat">
      {#if isAlive(fighter)}−{threat}{#if threats.at(-1)?.health === 0}<small>falls</small>{/if}{:else}<small>
          wasted
        </small>{/if}
    </p>
  {/if}
  {#if onaim}<button class="aim" aria-label="Aim at {tag} {unit.name}" onclick={onaim}></button>{/if}
  <Blows {blows} />
</article>

<style>
  article {
    position: relative;
    padding: 0 2px;
    font-size: calc(var(--cell) * 0.2);
    animation: arrive calc(500 * var(--ms)) ease-out;
  }
  .card {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) 1.45em / 42% minmax(0, 1fr);
    height: 100%;
    overflow: hidden;
    border: 2px solid var(--color);
    border-radius: 0.95em;
    background: linear-gradient(100deg, color-mix(in srgb, var(--color) 26%, var(--night)) 40%, var(--panel));
    box-shadow: 0 4px 12px #0008;
    transition: calc(200 * var(--ms));
    transition-property: scale, box-shadow;
  }
  .enemy .card {
    border-color: color-mix(in srgb, var(--color) 60%, #000);
    border-radius: 0.3em;
    background: linear-gradient(100deg, color-mix(in srgb, var(--color) 12%, #12081c) 40%, #1a0d26);
  }
  .isAttacking .card {
    box-shadow:
      0 0 0 2px #fff,
      0 0 22px 4px var(--color);
    scale: 1.03;
  }
  .card.threatened {
    box-shadow: 0 0 0 3px var(--gold);
  }
  .struck {
    animation: shake calc(300 * var(--ms));
  }
  .portrait {
    contain: strict;
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: 50% 35%;
    transition: calc(600 * var(--ms)) ease-in;
  }
  .dead {
    --color: #8a8fa8;

    img {
      filter: grayscale(1) brightness(0.55);
      rotate: -14deg;
      translate: -4% 26%;
    }
    h2 {
      color: var(--muted);
      text-decoration: line-through;
    }
  }
  .tag {
    position: absolute;
    padding: 0 0.45em 0.05em 0.4em;
    border-bottom-right-radius: 0.6em;
    background: var(--color);
    color: var(--night);
    font-size: max(10px, 0.85em);
    font-weight: 800;
  }
  .text {
    display: flex;
    flex-direction: column;
    justify-content: space-evenly;
    padding: 0.15em 0.2em 0.15em 0.5em;
  }
  h2 {
    width: min-content;
    color: var(--text);
    font-size: 1.08em;
    line-height: 1.1;
  }
  .kind {
    color: var(--muted);
    font-size: 0.86em;
    text-transform: capitalize;
    white-space: nowrap;

    b {
      color: var(--color);
    }
  }
  .stats {
    display: flex;
    gap: 0.5em;
    font-weight: 800;

    span {
      display: flex;
      align-items: center;
      gap: 0.1em;
    }
    :global(svg) {
      color: var(--gold);
      font-size: 0.85em;
    }
  }
  .more {
    position: absolute;
    inset: 0;
    display: none;
    min-height: 0;
    border: 0;
    background: none;
    box-shadow: none;
    outline-offset: -3px;
  }
  .isBoss .card {
    border: 3px double var(--gold);
  }
  .hasAbility {
    font-size: calc(var(--cell) * 0.205);

    .card {
      grid-template-columns: 36% minmax(0, 1fr);
    }
    h2 {
      width: auto;
      font-size: 0.98em;
    }
  }
  .ability {
    color: #d9ccff;
    font-size: 0.86em;
    line-height: 1.05;
  }
  .aim {
    position: absolute;
    inset: -2px 0;
    z-index: 4;
    min-height: 0;
    border: 3px dashed #fff;
    background: #f7cf7330;
    box-shadow: 0 0 18px var(--gold);
    cursor: crosshair;
  }
  .threat {
    position: absolute;
    inset: -0.45em 0.3em auto auto;
    z-index: 3;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--gold);
    box-shadow: 0 2px 8px #000;
    color: #2d1a02;
    font-size: max(13px, 1.25em);
    font-weight: 800;
    white-space: nowrap;

    small {
      margin: 0 0.2em;
      font-size: 0.75em;
    }
  }

  /* On a phone, a tap swaps the name for the details. */
  @media (height < 500px), (width < 600px) {
    article,
    .hasAbility {
      font-size: 11px;
    }
    .more {
      display: block;
    }
    .details {
      display: none;
    }
    .isOpen .details {
      position: absolute;
      inset: 0 0 1.3em;
      display: grid;
      place-content: center;
      justify-items: center;
      background: var(--night);
      line-height: 1.1;
      text-align: center;
    }
    .hasAbility.isOpen .details {
      inset: 0;
      z-index: 2;
      padding: 0 2px;
      font-size: 11px;
      line-height: 1.1;
      pointer-events: none;
    }
    .card {
      grid-template: minmax(0, 1fr) 1.2em / 36% minmax(0, 1fr);
    }
    h2 {
      width: auto;
      font: inherit;
      font-weight: 800;
      line-height: 1;
    }
  }
  @media (height < 500px) and (aspect-ratio >= 1.15) {
    .portrait {
      grid-row: 1 / -1;
    }
    .hasAbility .tag {
      display: none;
    }
    .hasAbility .text {
      justify-content: start;
      overflow: hidden;
      padding: 2px 0 0 2px;
    }
    .hasAbility h2 {
      font-size: 8.5px;
    }
    .card > :global([role='meter']) {
      grid-column: 2;
      font-size: 0.85em;
    }
    .tag {
      bottom: 0;
      padding: 0 2px;
      border-radius: 0 4px 0 0;
      font-size: 8px;
    }
    h2 {
      font-size: 0.95em;
    }
  }
  @media (width < 600px) and (aspect-ratio < 1.15) {
    .card,
    .hasAbility .card {
      grid-template: minmax(0, 1fr) auto 1.35em / minmax(0, 1fr);
    }
    .text {
      padding: 2px 0;
      text-align: center;
    }
    .isOpen .details {
      font-size: 13px;
      line-height: 1.5;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    article,
    .struck {
      animation: none;
    }
    .card,
    img {
      transition: none;
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.7;
    }
  }
  @keyframes shake {
    20% {
      translate: -4px -3px;
      filter: brightness(2);
    }
    50% {
      translate: 4px 0;
    }
    75% {
      translate: -2px 0;
    }
  }
</style>
