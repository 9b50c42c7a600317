<script lang="ts">
  import { emblemOf } from '../../art/pictures';
  import type { Badge } from '../../help/rule-topics';

  const { badges }: { badges: readonly Badge[] } = $props();
</script>

<div
  class={{ isCrowded: badges.length > 3 }}
  style:--count={badges.length}
  style:--across={Math.max(2, Math.ceil(badges.length / 2))}
>
  {#each badges as { id, name, figure }, i (i)}
    <span class={id} role="img" aria-label={name}>
      <img src={emblemOf(id)} alt="" draggable="false" /><b class={{ isName: !figure }}>{figure || name}</b>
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
    max-width: 100%;
    padding: 0.05em 0.1em;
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
  b {
    padding: 0.15em 0.25em 0.15em 0.15em;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .isCrowded .isName {
    display: none;
  }

  /* On a small card the emblems alone lie on the portrait, and a press tells the rest. */
  @container (width < 150px) or (height < 92px) {
    div {
      inset: 0 auto 0 0;
      flex-wrap: wrap-reverse;
      place-content: start;
      gap: 0;
      width: min(var(--across) * var(--badge) + 1px, 54cqw);
      /* Two rows always hold them all: a card's bar and edges take up to 26px of its height. */
      --badge: min(16px, 53cqw / var(--across), (100cqh - 26px) / 2);
    }
    span {
      width: var(--badge);
      height: var(--badge);
      padding: 0;
      border-width: 0;
      box-shadow: inset 0 0 0 1px #dfe6f5;
    }
    img {
      width: 100%;
    }
    b {
      display: none;
    }
  }
  @container (width < 150px) and (height >= 92px) {
    div {
      inset: 1px 1px auto auto;
      flex-wrap: wrap;
      --badge: clamp(12px, (100cqw - 2.2em - 6px) / var(--count), 20px);
      justify-content: end;
      width: calc(100% - 2.2em);
    }
  }
</style>
