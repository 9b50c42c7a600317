<script lang="ts">
  import type { Move } from '@campus/match3-engine';
  import { isSameCell, type Sprite } from '../game/scene.svelte';

  const { sprite, aimed, laneWidth }: { sprite: Sprite; aimed: Move | null; laneWidth: number } = $props();

  // The two tiles of an aimed swap lean towards each other.
  const partner = $derived(
    isSameCell(aimed?.from, sprite) ? aimed?.to : isSameCell(aimed?.to, sprite) ? aimed?.from : null,
  );
  const leaning = (axis: 'row' | 'col') => sprite[axis] + 0.16 * ((partner ?? sprite)[axis] - sprite[axis]);
</script>

<div
  class={['gem', sprite.color, sprite.pose, sprite.tile.kind, { entering: sprite.entersBy !== undefined }]}
  style:--row={leaning('row')}
  style:--col={leaning('col')}
  style:--lane-middle={(Math.floor(sprite.col / laneWidth) + 0.5) * laneWidth - 0.5}
  style:--cards-up={sprite.target === 'player' ? 2 : 1}
  style:--enters-by={sprite.entersBy}
></div>

<style>
  .gem {
    position: absolute;
    width: var(--cell);
    height: var(--cell);
    background: var(--gem) center / 88% no-repeat;
    translate: calc(var(--col) * 100%) calc(var(--row) * 100%);
    transition:
      translate calc(260 * var(--ms)) cubic-bezier(0.3, 0, 0.3, 1.15),
      scale calc(180 * var(--ms)),
      opacity calc(240 * var(--ms));
  }
  .gem::after {
    position: absolute;
    inset: 0;
    background: var(--mark) center / contain no-repeat;
  }
  .row-blaster::after {
    --mark: url('../art/gems/row-blaster.svg');
    content: '';
  }
  .column-blaster::after {
    --mark: url('../art/gems/column-blaster.svg');
    content: '';
  }
  .bomb::after {
    --mark: url('../art/gems/bomb.svg');
    content: '';
  }
  .color-bomb {
    --gem: url('../art/gems/color-bomb.svg');
    --color: #fff;
  }
  .stone {
    --gem: url('../art/gems/stone.svg');
  }
  .entering {
    animation: enter calc(260 * var(--ms)) cubic-bezier(0.3, 0, 0.3, 1.15);
  }
  .lit,
  .flying {
    z-index: 1;
    background:
      radial-gradient(closest-side, #fffc, transparent 60%),
      var(--gem) center / 82% no-repeat,
      radial-gradient(closest-side, var(--color) 55%, transparent);
    scale: 1.25;
  }
  .flying {
    translate: calc((var(--lane-middle) * 0.75 + var(--col) * 0.25) * 100%)
      calc(var(--card) / 2 - var(--cards-up) * (var(--card) + var(--gap)) - 50%);
    scale: 0.7 1.1;
    transition: calc(280 * var(--ms)) cubic-bezier(0.55, -0.15, 0.85, 0.6);
    transition-property: translate, scale;
  }
  .fizzling {
    opacity: 0;
    scale: 0.3;
  }

  @media (prefers-reduced-motion: reduce) {
    .gem {
      transition: opacity calc(240 * var(--ms));
      animation: none;
      scale: 1;
    }
    .flying {
      opacity: 0;
      translate: calc(var(--col) * 100%) calc(var(--row) * 100%);
    }
  }
  @keyframes enter {
    from {
      transform: translateY(calc(var(--enters-by) * 100%));
    }
  }
</style>
