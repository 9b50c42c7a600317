<script lang="ts">
  import { healthText } from '../../game/effects';

  interface Props {
    health: number;
    full: number;
    scar?: number;
    /** The health that a previewed swap would leave. */
    after?: number | undefined;
  }

  const { health, full, scar = 0, after }: Props = $props();
  const isScarred = $derived(scar > 0 && health > 0);
</script>

<div
  class="bar"
  role="meter"
  aria-label="Health"
  aria-valuemin={0}
  aria-valuemax={full}
  aria-valuenow={health}
  aria-valuetext={isScarred
    ? `${healthText(health)} of ${healthText(full)}, with scars of ${healthText(scar)}`
    : undefined}
>
  <span class="loss" style:scale="{health / full} 1"></span>
  <span class="fill" style:scale="{(after ?? health) / full} 1"></span>
  {#if isScarred}<span class="scar" style:width="{(100 * scar) / full}%"></span>{/if}
  <b>
    {#if health > 0}{healthText(health)}<i class={{ isLong: full >= 10_000 }}>
        &nbsp;/ {healthText(full)}
      </i>{:else}Fallen{/if}
  </b>
</div>

<style>
  .bar {
    position: relative;
    display: grid;
    grid-area: health;
    place-content: center;
    background: #05060f;
  }
  span {
    position: absolute;
    inset: 0;
    transform-origin: left;
  }
  .loss {
    background: #a8741a;
    transition: scale calc(600 * var(--ms)) calc(200 * var(--ms));
  }
  .fill {
    background: linear-gradient(color-mix(in srgb, var(--color) 66%, #000), color-mix(in srgb, var(--color) 42%, #000));
    transition: scale calc(200 * var(--ms));
  }
  .scar {
    left: auto;
    border-left: 1px solid #ffb3a8;
    background: repeating-linear-gradient(120deg, #8c1f33 0 3px, #2a0710 3px 6px);
    transition: width calc(200 * var(--ms));
  }
  b {
    position: relative;
    line-height: 1;
    text-shadow: 0 1px 2px #000;
  }
  i {
    font-style: normal;

    @container (height < 92px) and (width < 125px) {
      display: none;
    }
  }
  .isLong {
    @container (height < 92px) or (width < 150px) {
      display: none;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .loss,
    .fill,
    .scar {
      transition: none;
    }
  }
</style>
