<script lang="ts">
  /** `after` is the health that a previewed swap would leave. */
  const { health, full, after }: { health: number; full: number; after: number | undefined } = $props();
</script>

<div class="bar" role="meter" aria-label="Health" aria-valuemin={0} aria-valuemax={full} aria-valuenow={health}>
  <span class="trail" style:scale="{health / full} 1"></span>
  <span class="fill" style:scale="{(after ?? health) / full} 1"></span>
  <b>{health > 0 ? `${health} / ${full}` : 'Fallen'}</b>
</div>

<style>
  .bar {
    position: relative;
    display: grid;
    grid-column: 1 / -1;
    place-content: center;
    background: #05060f;
  }
  span {
    position: absolute;
    inset: 0;
    transform-origin: left;
  }
  .trail {
    background: #a8741a;
    transition: scale calc(600 * var(--ms)) calc(200 * var(--ms));
  }
  .fill {
    background: linear-gradient(color-mix(in srgb, var(--color) 66%, #000), color-mix(in srgb, var(--color) 42%, #000));
    transition: scale calc(200 * var(--ms));
  }
  b {
    position: relative;
    font-size: 0.95em;
    line-height: 1;
    text-shadow: 0 1px 2px #000;
  }

  @media (prefers-reduced-motion: reduce) {
    .trail,
    .fill {
      transition: none;
    }
  }
</style>
