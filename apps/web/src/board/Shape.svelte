<!-- What a level defines, and so has no picture: a plain shape with its name and its count. It fills a `.gem`. -->
<script lang="ts">
  import { labelOf, type Look } from './look';

  const { look, isBare = false }: { look: Look; isBare?: boolean } = $props();
  const { kind, shape, hits, countdown } = $derived(look);
  const count = $derived(countdown ?? (hits === 1 ? undefined : hits));
  /** Roughly, in ems. */
  const widthOf = (word: string) =>
    [...word].reduce((sum, letter) => sum + (/[mw]/.test(letter) ? 0.9 : /[fijlrt]/.test(letter) ? 0.38 : 0.6), 0);
</script>

<span class={shape} style:--slant="{45 + (look.hue ?? 0)}deg" style:--word={Math.max(...kind.split('-').map(widthOf))}>
  {#if !isBare}<span class="name">{labelOf(kind)}</span>
    {#if count !== undefined}<b class={{ isDue: countdown !== undefined && countdown <= 3 }}>{count}</b>{/if}{/if}
</span>

<style>
  :global(.gem) > span {
    /* It leaves room for the marks of a pick, a hint or the focus, which lie under it. */
    --edge: calc(var(--cell) * 0.07);
    position: absolute;
    inset: var(--edge);
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: calc(var(--wide, 1) * var(--cell) - 2 * var(--edge));
    height: calc(var(--tall, 1) * var(--cell) - 2 * var(--edge));
    border-radius: calc(var(--cell) * 0.16);
    color: #0b0d22;
    font-weight: 800;
    line-height: 1.05;
    text-align: center;
  }
  .name {
    max-width: 100%;
    max-height: 100%;
    overflow: hidden;
    /* It shrinks to fit its longest word, which is broken if that would be too small to read. */
    font-size: calc(var(--cell) * clamp(0.17, 0.82 * var(--wide, 1) / var(--word), 0.22 + 0.06 * var(--wide, 1)));
    overflow-wrap: anywhere;
  }
  .piece,
  .item {
    background: var(--tint);
    box-shadow: inset 0 calc(-0.8 * var(--edge)) #0004;
  }
  .piece:has(b) {
    padding-top: calc(var(--cell) * 0.2);
  }
  :global(.gem) > .item {
    border-radius: var(--cell);
  }
  .over {
    background: color-mix(in srgb, var(--tint) 30%, transparent);
    box-shadow: inset 0 0 0 calc(var(--edge) / 2) var(--tint);
  }
  :global(.gem) > :is(.under, .carpet) {
    --edge: 1px;
  }
  .under {
    background: color-mix(in srgb, var(--tint) 45%, transparent);
  }
  .carpet {
    background: repeating-linear-gradient(
      var(--slant),
      color-mix(in srgb, var(--tint) 60%, transparent) 0 9%,
      #0000 0 18%
    );
  }
  /* These leave the gem to be seen. */
  :is(.tile, .over) .name {
    padding: 0 0.1em;
    border-radius: 0.3em;
    background: var(--tint);
    font-size: calc(var(--cell) * 0.22);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tile .name {
    translate: 0 calc(var(--cell) * 0.14);
  }
  .over .name {
    align-self: start;
  }
  b {
    position: absolute;
    top: calc(-1 * var(--edge));
    right: calc(-1 * var(--edge));
    min-width: 1.15em;
    padding: 0 0.15em;
    border-radius: 1em;
    background: #0b0d22;
    box-shadow: 0 0 0 1px var(--tint);
    color: #fff;
    font-size: calc(var(--cell) * 0.29);
    line-height: 1.15;
  }
  .over b {
    inset: 26% auto auto calc(-1 * var(--edge));
    background: var(--tint);
    color: inherit;
    font-size: calc(var(--cell) * 0.25);
  }
  .isDue {
    background: #c4160a;
  }
</style>
