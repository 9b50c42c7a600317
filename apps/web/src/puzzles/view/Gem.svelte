<script lang="ts">
  import type { Move } from '@campus/match3-engine';
  import { prefersReducedMotion } from 'svelte/motion';
  import { isSameCell, type Sprite } from '../game/scene.svelte';

  const { sprite, aimed, laneWidth }: { sprite: Sprite; aimed: Move | null; laneWidth: number } = $props();

  // The two tiles of an aimed swap lean towards each other.
  const partner = $derived(
    isSameCell(aimed?.from, sprite) ? aimed?.to : isSameCell(aimed?.to, sprite) ? aimed?.from : null,
  );
  const leaning = (axis: 'row' | 'col') => sprite[axis] + 0.16 * ((partner ?? sprite)[axis] - sprite[axis]);

  /** Where it flies to: the middle of the target's card, drawn in towards the middle of its lane. */
  function destination(): string {
    const laneMiddle = (Math.floor(sprite.col / laneWidth) + 0.5) * laneWidth - 0.5;
    const cardsUp = sprite.target === 'player' ? 2 : 1;
    return `${75 * laneMiddle + 25 * sprite.col}% calc(var(--card-height) / 2 - ${cardsUp} * (var(--card-height) + var(--gap)) - 50%)`;
  }

  const place = $derived(
    sprite.pose === 'flying' && !prefersReducedMotion.current
      ? destination()
      : `${100 * leaning('col')}% ${100 * leaning('row')}%`,
  );
</script>

<div
  class={['gem', sprite.color, sprite.pose, sprite.tile.kind, { entering: sprite.entersBy !== undefined }]}
  style:translate={place}
  style:--enters-by={sprite.entersBy}
></div>

<style>
  /* Dozens change at once, so each keeps a layer of its own, and no picture comes through a variable: it would be
     parsed again at every change of style. */
  .gem {
    position: absolute;
    width: var(--cell);
    height: var(--cell);
    background-position: center;
    background-repeat: no-repeat;
    background-size: 88%;
    transition-duration: calc(260 * var(--ms)), calc(180 * var(--ms)), calc(240 * var(--ms));
    transition-property: translate, scale, opacity;
    transition-timing-function: cubic-bezier(0.3, 0, 0.3, 1.15), ease, ease;
    will-change: translate;
  }
  .red {
    background-image: url('../art/gems/red.svg');
  }
  .green {
    background-image: url('../art/gems/green.svg');
  }
  .blue {
    background-image: url('../art/gems/blue.svg');
  }
  .color-bomb {
    --color: #fff;
    background-image: url('../art/gems/color-bomb.svg');
  }
  .stone {
    background-image: url('../art/gems/stone.svg');
  }
  .gem::after,
  .gem::before {
    position: absolute;
    inset: 0;
    background-size: contain;
  }
  .row-blaster::after {
    background-image: url('../art/gems/row-blaster.svg');
    content: '';
  }
  .column-blaster::after {
    background-image: url('../art/gems/column-blaster.svg');
    content: '';
  }
  .bomb::after {
    background-image: url('../art/gems/bomb.svg');
    content: '';
  }
  .entering {
    animation: enter calc(260 * var(--ms)) cubic-bezier(0.3, 0, 0.3, 1.15);
  }
  .lit,
  .flying {
    z-index: 1;
    scale: 1.25;

    &::before {
      background-image: radial-gradient(
        closest-side,
        #fffc,
        color-mix(in srgb, var(--color) 50%, transparent) 60%,
        transparent
      );
      content: '';
    }
  }
  .flying {
    scale: 0.7 1.1;
    transition-duration: calc(280 * var(--ms));
    transition-timing-function: cubic-bezier(0.55, -0.15, 0.85, 0.6);
  }
  .fizzling {
    opacity: 0;
    scale: 0.3;
  }

  @media (prefers-reduced-motion: reduce) {
    .gem {
      transition-property: opacity;
      animation: none;
      scale: 1;
    }
    .flying {
      opacity: 0;
    }
  }
  @keyframes enter {
    from {
      transform: translateY(calc(var(--enters-by) * 100%));
    }
  }
</style>
