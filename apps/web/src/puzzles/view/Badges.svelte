<script lang="ts">
  import { emblemOf } from '../art/emblems';
  import type { Badge } from '../help/badges';

  const { badges }: { badges: readonly Badge[] } = $props();
</script>

<div>
  {#each badges as { id, name, figure }, i (i)}
    <span class={id} role="img" aria-label={name}>
      <img src={emblemOf(id)} alt="" draggable="false" /><b>{figure || name}</b>
    </span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 1px 1px auto 2.1em;
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 1px;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.15em;
    padding: 0.05em 0.35em 0.05em 0.1em;
    border: 1px solid #dfe6f5;
    border-radius: 0.6em;
    background: var(--night);
    line-height: 1;
    white-space: nowrap;
  }
  .warning,
  .enraged {
    border-color: #ff5f6d;
    background: #5c0b1c;
  }
  img {
    width: 1.4em;
  }

  /* On a small card the emblems alone lie on the portrait, and a press tells the rest. */
  @container (width < 150px) or (height < 92px) {
    div {
      inset: auto auto 0 0;
      flex-wrap: wrap-reverse;
      justify-content: start;
      gap: 0;
      width: var(--portrait, 100%);
    }
    span {
      padding: 0;
    }
    img {
      width: 14px;
    }
    b {
      display: none;
    }
  }
  @container (width < 150px) and (height >= 92px) {
    div {
      inset: 1px 1px auto auto;
      flex-wrap: wrap;
      justify-content: end;
      width: calc(100% - 2.2em);
    }
    img {
      width: 18px;
    }
  }
</style>
