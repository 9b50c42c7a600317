<script lang="ts">
  import type { HitEffect } from '../../game/effects';

  const { effects }: { effects: readonly HitEffect[] } = $props();
  // A fallen unit can draw many hits at once, and one word says it for all.
  const shown = $derived(effects.filter((effect, i) => effect.kind !== 'wasted' || effects[i - 1]?.kind !== 'wasted'));
</script>

<!-- The status bar says the same in words. -->
<div class="effects" aria-hidden="true">
  {#each shown as { id, kind, text, note, color } (id)}
    <p class={[color, kind]}>
      {text}{#if note}<small>{note}</small>{/if}
    </p>
  {/each}
</div>

<style>
  .effects {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    column-gap: 0.6em;
    pointer-events: none;
  }
  p {
    position: relative;
    max-width: 100%;
    color: #fff;
    font-size: max(20px, var(--scale) * var(--size, 0.52));
    font-weight: 800;
    line-height: 0.85;
    text-align: center;
    paint-order: stroke;
    -webkit-text-stroke: 0.16em #160a1e;
    text-shadow:
      0 0 0.5em var(--color),
      0 0 0.8em var(--color);
    animation: rise calc(800 * var(--ms)) ease-out both;

    &::before {
      position: absolute;
      inset: 50% auto auto 50%;
      z-index: -1;
      width: 3.4em;
      height: 3.4em;
      margin: -1.7em;
      background: radial-gradient(#fff 8%, var(--color) 32%, transparent 68%);
      clip-path: polygon(
        50% 0,
        58% 36%,
        86% 14%,
        66% 44%,
        100% 50%,
        65% 58%,
        85% 86%,
        57% 65%,
        50% 100%,
        42% 65%,
        14% 85%,
        35% 57%,
        0 50%,
        35% 42%,
        15% 15%,
        43% 35%
      );
      content: '';
      animation: burst calc(380 * var(--ms)) ease-out both;
    }
  }
  /* A blast can bring many at once. */
  .effects:has(:nth-child(3)) {
    --size: 0.38;
  }
  .wasted {
    --color: transparent;
    color: var(--muted);
    font-size: max(13px, var(--scale) * 0.28);
  }
  .effect small {
    color: #fff;
    font-size: max(11px, 0.6em);
  }
  small {
    display: block;
    color: var(--gold);
    font-size: max(11px, 0.48em);
  }

  @media (prefers-reduced-motion: reduce) {
    p {
      animation: none;
    }
    p::before {
      content: none;
    }
  }
  @keyframes rise {
    0% {
      scale: 0.5;
      translate: 0 0.4em;
    }
    18% {
      scale: 1.15;
    }
    80% {
      opacity: 1;
    }
    100% {
      opacity: 0;
      translate: 0 -0.7em;
    }
  }
  @keyframes burst {
    from {
      scale: 0.4;
    }
    to {
      opacity: 0;
      scale: 1.5;
    }
  }
</style>
