<script lang="ts">
  import { abilityText, isAlive, type Fighter, type Hit } from '@campus/battle';
  import type { Snippet } from 'svelte';
  import { isEnraged, portraitOf } from '../../art/pictures';
  import type { HitEffect } from '../../game/effects';
  import { lineOf, type Badge } from '../../help/rule-topics';
  import Badges from './Badges.svelte';
  import HealthBar from './HealthBar.svelte';
  import HitEffects from './HitEffects.svelte';
  import KeyCap from './KeyCap.svelte';

  interface Props {
    fighter: Fighter;
    tag: string;
    badges: readonly Badge[];
    isAttacking: boolean;
    /** With a new wave. A page that opens paused would hold any other entrance at its first, empty frame. */
    isArriving: boolean;
    /** The hits that the previewed swap would make on this unit. */
    threats: readonly Hit[];
    hitEffects: readonly HitEffect[];
    /** Set while an ability may be aimed at this unit. */
    onaim: (() => void) | undefined;
    /** Why it may not, though it is on the side that is aimed at. */
    whyNoTarget: string | undefined;
    onopen: () => void;
    /** Its ability's bar. */
    children: Snippet;
  }

  const {
    fighter,
    tag,
    badges,
    isAttacking,
    isArriving,
    threats,
    hitEffects,
    onaim,
    whyNoTarget,
    onopen,
    children,
  }: Props = $props();
  const unit = $derived(fighter.unit);
  const threat = $derived(threats.reduce((sum, hit) => sum + hit.damage, 0));
  const tooltip = $derived(
    [
      `${unit.name}: strength ${+unit.strength.toFixed(1)}, agility ${+unit.agility.toFixed(1)}`,
      ...(unit.ability ? [`${unit.ability.name}: ${abilityText(unit.ability)}`] : []),
      ...badges.map(lineOf),
    ].join('\n'),
  );
</script>

<article
  class={[
    unit.color,
    unit.role,
    { dead: !isAlive(fighter), isAttacking, isArriving, isBoss: unit.isBoss, enraged: isEnraged(fighter) },
  ]}
  aria-label="{tag} {unit.name}"
>
  <div
    class={['card', { struck: hitEffects.some((effect) => effect.kind === 'hurt'), threatened: threats.length > 0 }]}
  >
    <div class="face">
      <div class="portrait"><img src={portraitOf(unit, isEnraged(fighter))} alt="" draggable="false" /></div>
      <span class="tag">{tag}</span>
      <h2><span>{unit.name}</span></h2>
      <HealthBar health={fighter.health} full={unit.health} scar={fighter.scar} after={threats.at(-1)?.health} />
      <Badges {badges} />
      <!-- Only the face is a target, so that the bar below it can still be pressed to cancel. -->
      {#if onaim}
        <button
          class="aim"
          aria-label="Aim at {tag} {unit.name}"
          aria-keyshortcuts={String(fighter.lane + 1)}
          onclick={onaim}
        >
          <KeyCap key={fighter.lane + 1} />
        </button>
      {:else}
        <button aria-label="Details of {tag} {unit.name}" title={tooltip} onclick={onopen}></button>
        {#if whyNoTarget}<p class="no-target">{whyNoTarget}</p>{/if}
      {/if}
    </div>
    {@render children()}
  </div>
  {#if threats.length > 0}
    <p class="threat">
      {#if threat > 0}−{threat}{#if threats.at(-1)?.health === 0}<small>falls</small>{/if}{:else}<small>
          {isAlive(fighter) ? 'no harm' : 'wasted'}
        </small>{/if}
    </p>
  {/if}
  <HitEffects effects={hitEffects} />
</article>

<style>
  article {
    position: relative;
    margin: 0 1px;
    container-type: size;
    font-size: max(11px, var(--scale) * 0.21);
  }
  .isArriving {
    animation: arrive calc(500 * var(--ms)) ease-out;
  }
  .card {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    overflow: hidden;
    border: clamp(1px, var(--scale) / 20, 2px) solid var(--color);
    border-radius: calc(var(--scale) * 0.2);
    background: color-mix(in srgb, var(--color) 22%, var(--night));
    box-shadow: 0 4px 12px #0008;
    transition: calc(200 * var(--ms));
    transition-property: scale, box-shadow;
  }
  .enemy .card {
    border-color: color-mix(in srgb, var(--color) 60%, #000);
    border-radius: 0.3em;
    background: color-mix(in srgb, var(--color) 12%, #12081c);
  }
  .isBoss .card {
    border: 3px double var(--gold);
  }
  .enraged .card {
    border-color: #ff5f6d;
    box-shadow: 0 0 14px 2px #ff3d4a;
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
  .face {
    position: relative;
    display: grid;
    grid-template: 'top' minmax(0, 1fr) 'name' auto 'health' 1.3em / minmax(0, 1fr);
  }
  .portrait {
    grid-area: top / top / name / name;
    contain: strict;
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: 50% 54%;
    transition: calc(600 * var(--ms)) ease-in;
  }
  .dead {
    --color: #a3a8c0;

    img {
      filter: grayscale(1) brightness(0.55);
      rotate: -10deg;
      scale: 1.4;
    }
    h2 {
      color: var(--muted);
      text-decoration: line-through;
    }
  }
  .tag {
    position: absolute;
    padding: 0 0.4em 0.05em 0.35em;
    border-bottom-right-radius: 0.6em;
    background: var(--color);
    color: var(--night);
    font-weight: 800;
    line-height: 1.25;
  }
  h2 {
    position: relative;
    grid-area: name;
    padding: 0.5em 0.1em 0.1em;
    background: linear-gradient(transparent, #080a1cd9 55%);
    color: var(--text);
    font-size: 1.05em;
    line-height: 1.05;
    text-align: center;
    text-shadow: 0 1px 3px #000;
  }
  /* The details have the whole of a long name. */
  h2 span {
    display: -webkit-box;
    margin-block: -0.1em;
    padding-block: 0.1em 0.05em;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  button {
    position: absolute;
    inset: 0;
    min-height: 0;
    border: 0;
    border-radius: 0;
    background: none;
    box-shadow: none;
    outline-offset: -3px;
  }
  .aim {
    border: 3px dashed #fff;
    background: #f7cf7330;
    box-shadow: inset 0 0 18px var(--gold);
    font-size: 1.3em;
    cursor: crosshair;
  }
  .no-target {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    background: #080a1cc4;
    font-size: 1.15em;
    font-weight: 800;
    pointer-events: none;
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
      font-size: max(11px, 0.75em);
    }
  }

  @container (width < 150px) {
    h2 {
      font: inherit;
      font-weight: 800;
      line-height: 1;
    }
  }
  /* A low card has its portrait beside the name. */
  @container (height < 92px) {
    .face {
      --portrait: min(41cqw, 120cqh);
      grid-template: 'top name' minmax(0, 1fr) 'top health' 1.2em / var(--portrait) minmax(0, 1fr);
    }
    .portrait {
      grid-area: top;
    }
    h2 {
      align-self: center;
      padding: 0;
      background: none;
      font: inherit;
      font-weight: 800;
      line-height: 1;
    }
    .tag {
      padding: 0 2px;
      line-height: 1.05;
    }
    .aim {
      justify-content: start;
      padding: 0 2px;
      border-width: 2px;
      font-size: 1em;
    }
  }
  @container (height < 56px) {
    .isBoss .card {
      border: 1px solid var(--gold);
      outline: 1px solid var(--gold);
    }
  }
  /* The smallest goes by its tag. */
  @container (height < 64px) or ((height < 92px) and (width < 96px)) {
    h2 {
      position: absolute;
      clip-path: inset(50%);
    }
    .tag {
      position: static;
      grid-area: name;
      place-self: center;
      border-radius: 0;
      background: none;
      color: var(--text);
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .isArriving,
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
