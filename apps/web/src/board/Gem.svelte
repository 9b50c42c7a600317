<script lang="ts">
  import type { Move } from '@campus/match3-engine';
  import { prefersReducedMotion } from 'svelte/motion';
  import { attributesOf, lookIn } from './look';
  import Reach from './Reach.svelte';
  import { isSameCell, type BoardScene, type Sprite } from './scene.svelte';
  import Shape from './Shape.svelte';
  import { translationOf, travel } from './way';

  interface Props {
    sprite: Sprite;
    scene: BoardScene;
    aimed: Move | null;
  }

  const { sprite, scene, aimed }: Props = $props();
  const { tile, pose, flight, journey } = $derived(sprite);
  const look = $derived(lookIn(scene.level, tile));
  const attributes = $derived(attributesOf(look, pose));

  // The two tiles of an aimed swap lean towards each other.
  const partner = $derived(
    isSameCell(aimed?.from, sprite) ? aimed?.to : isSameCell(aimed?.to, sprite) ? aimed?.from : null,
  );
  const leaning = (axis: 'row' | 'col') => sprite[axis] + 0.16 * ((partner ?? sprite)[axis] - sprite[axis]);
  const place = $derived(
    (!prefersReducedMotion.current && flight) || translationOf({ row: leaning('row'), col: leaning('col') }),
  );
</script>

<div
  class={[attributes.class, { journey }]}
  data-letter={attributes['data-letter']}
  data-mark={attributes['data-mark']}
  style={attributes.style}
  style:translate={place}
  {@attach travel(scene, !prefersReducedMotion.current && journey)}
>
  {#if look.shape}<Shape {look} />{:else if look.reach}<Reach {...look.reach} />{/if}
</div>

<style>
  div {
    position: absolute;
    transition-duration: calc(260 * var(--ms)), calc(180 * var(--ms)), calc(240 * var(--ms));
    transition-property: translate, scale, opacity;
    transition-timing-function: cubic-bezier(0.3, 0, 0.3, 1.15), ease, ease;
  }
  /* Dozens change at once, so each keeps a layer of its own. A thousand layers would cost more than they save. */
  :global(.isSmall) > div {
    will-change: translate;
  }
  .journey {
    transition-property: none;
  }
  .lit,
  .flying {
    z-index: 1;
    scale: 1.25;

    &:not(.rune)::before {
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
  .fizzling,
  .leaving {
    opacity: 0;
    scale: 0.3;
  }
  .leaving {
    scale: 2.2;
  }
  .shaken {
    animation: shake calc(90 * var(--ms)) 3 alternate;
  }
  .growing {
    animation: grow calc(280 * var(--ms));
  }

  @media (prefers-reduced-motion: reduce) {
    div.gem {
      transition-property: opacity;
      animation: none;
      scale: 1;
    }
    .flying {
      opacity: 0;
    }
  }
  @keyframes shake {
    from {
      transform: rotate(-9deg);
    }
    to {
      transform: rotate(9deg);
    }
  }
  @keyframes grow {
    from {
      transform: scale(0.1);
    }
  }
</style>
