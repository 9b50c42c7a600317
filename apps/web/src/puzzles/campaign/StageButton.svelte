<script lang="ts">
  import { compile, isOpen, STAGES, type CampaignStage } from '@campus/battle';
  import Icon from '../../ui/Icon.svelte';
  import { router } from '../../ui/router.svelte';
  import Stars from '../../ui/Stars.svelte';
  import { portraitOf } from '../art/pictures';
  import { briefingOf } from './mode';
  import { progress } from './progress';

  const { stage, isNext }: { stage: CampaignStage; isNext: boolean } = $props();

  const isLocked = $derived(!isOpen(progress.current, stage));
  const stars = $derived(progress.current.stars[stage.id] ?? 0);
  const boss = $derived(
    compile(stage.encounter)
      .waves.flat()
      .find((unit) => unit.isBoss),
  );

  // On a small screen the next stage can be a long way down.
  function reveal(button: HTMLElement) {
    if (isNext) button.scrollIntoView({ block: 'center' });
  }
</script>

<button
  class={{ isNext, boss }}
  disabled={isLocked}
  aria-current={isNext ? 'step' : undefined}
  onclick={() => router.go(briefingOf(stage))}
  {@attach reveal}
>
  <span class="plate">
    {stage.name}
    {#if boss}<small>Boss: {boss.name}</small>{/if}
    <span class="stars"><Stars count={stars} /></span>
  </span>
  <span class="medal" aria-hidden="true">
    {#if boss}
      <img src={portraitOf(boss)} alt="" draggable="false" />
      <span class="crown"><Icon name="crown" /></span>
    {/if}
    {#if isLocked}<span class="lock"><Icon name="lock" /></span>{:else if !boss}{STAGES.indexOf(stage) + 1}{/if}
  </span>
</button>

<style>
  button {
    --size: var(--medal);
    --rim: var(--gold);
    flex-direction: column-reverse;
    gap: 0;
    margin-top: calc(var(--size) / -2);
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
    white-space: normal;
    scroll-margin: 40px;
  }
  button:disabled {
    --rim: #666ea8;
    color: var(--muted);
    opacity: 1;
  }
  .boss {
    --size: calc(var(--medal) * 1.7);
  }
  .medal {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border: 4px solid var(--rim);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 25%, #5470e0, #1d2466 75%);
    box-shadow:
      inset 0 0 0 2px #0007,
      0 0 0 2px #080a1a,
      0 6px 14px #000b;
    font: var(--display);
    font-size: calc(var(--medal) * 0.44);
    transition: scale 150ms;
  }
  :disabled .medal {
    background: radial-gradient(circle at 50% 25%, #353b6b, #141836 75%);
  }
  button:enabled:hover .medal {
    scale: 1.07;
  }
  .isNext .medal {
    border-color: #fff6d8;
    background: radial-gradient(circle at 50% 25%, #ffeaa8, #e9a02c 80%);
    box-shadow:
      0 0 0 2px #6b3f0c,
      0 0 34px 10px #ffc94fb0;
    color: #2d1a02;

    &::after {
      position: absolute;
      inset: -12px;
      border: 3px solid var(--gold);
      border-radius: 50%;
      animation: pulse 1.6s ease-out infinite;
      content: '';
    }
  }
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: 50%;
  }
  :disabled img {
    filter: saturate(0.55) brightness(0.65);
  }
  .crown {
    position: absolute;
    top: -0.95em;
    display: flex;
    color: var(--rim);
    filter: drop-shadow(0 1px 2px #000);
  }
  .lock {
    display: flex;
    font-size: 0.85em;
  }
  .boss .lock {
    position: absolute;
    inset: auto -0.2em 0.2em auto;
    padding: 0.3em;
    border: 2px solid var(--rim);
    border-radius: 50%;
    background: var(--panel);
    font-size: 0.6em;
  }
  .plate {
    z-index: 1;
    display: grid;
    justify-items: center;
    margin-top: -6px;
    padding: 0.25em 0.7em;
    border: 1px solid var(--rim);
    border-radius: 10px;
    background: #0d1024ee;
    box-shadow: 0 4px 10px #0008;
    font-size: clamp(12px, var(--medal) * 0.23, 18px);
    line-height: 1.2;
  }
  .isNext .plate {
    color: var(--gold);
  }
  small {
    color: var(--danger);
    font-size: max(11px, 0.82em);
  }
  .stars {
    display: flex;
    font-size: 1.35em;
  }
  @media (prefers-reduced-motion: reduce) {
    .medal {
      transition: none;
    }
    .isNext .medal::after {
      animation: none;
    }
  }
  @keyframes pulse {
    from {
      scale: 0.85;
    }
    to {
      opacity: 0;
      scale: 1.3;
    }
  }
</style>
