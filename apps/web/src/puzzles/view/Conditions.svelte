<script lang="ts">
  import { CONDITIONS, type Fighter } from '@campus/battle';

  /** `warnings` are the enemy abilities that are aimed at this unit. */
  const { fighter, warnings }: { fighter: Fighter; warnings: readonly string[] } = $props();
</script>

<div>
  {#each warnings as warning, i (i)}<span class="warning">Next: {warning}</span>{/each}
  {#each fighter.conditions as { kind, amount } (kind)}<span class={kind}>
      {CONDITIONS[kind].label}
      {amount}
    </span>{/each}
</div>

<style>
  div {
    position: absolute;
    inset: 1.35em auto auto 1px;
    display: grid;
    justify-items: start;
    gap: 1px;
    pointer-events: none;

    @media (height < 500px) {
      top: 0;
      font-size: 9px;
    }
  }
  span {
    padding: 0 0.4em;
    border: 1px solid #000;
    border-radius: 0.5em;
    background: #dfe6f5;
    color: var(--night);
    font-size: 0.85em;
    font-weight: 800;
    line-height: 1.15;
    white-space: nowrap;
  }
  .warning {
    background: #b81d37;
    color: #fff;
  }
  .frozen {
    background: #9fe0ff;
  }
  .exposed {
    background: #e6b8ff;
  }
  .burning {
    background: #ffb066;
  }
</style>
