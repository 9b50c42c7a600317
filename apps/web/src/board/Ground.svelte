<!-- What lies under the pieces. Since they hide it, a level's own layers and buried things have tags in front of them. -->
<script lang="ts">
  import Layers from './Layers.svelte';
  import { itemLookOf, labelOf, layerLookIn } from './look';
  import { cellsIn, isSameCell, type BoardScene } from './scene.svelte';
  import { translationOf } from './way';

  const { scene }: { scene: BoardScene } = $props();
  const names = $derived(scene.layerNames('under').slice(1));
  const tagged = $derived(
    (names.length + scene.buried.length > 0 ? cellsIn(scene.board.grid) : []).flatMap((cell) => {
      const layers = names.flatMap((name) => {
        const count = scene.countAt(name, cell);
        return count > 0 ? layerLookIn(scene.level, name, count) : [];
      });
      const things = scene.buried.filter((each) => isSameCell(each, cell)).map(({ name }) => itemLookOf(name));
      const looks = [...layers.filter(({ shape }) => shape === 'under'), ...things];
      return looks.length > 0 && !scene.isHidden(cell) ? { cell, looks } : [];
    }),
  );
</script>

<Layers {scene} lies="under" />
{#each scene.buried as { row, col, size }, i (i)}
  <div class="buried" style:--row={row} style:--col={col} style:--tall={size[0]} style:--wide={size[1]}></div>
{/each}
{#each tagged as { cell, looks } (`${cell.row} ${cell.col}`)}
  <div class="tags" style:translate={translationOf(cell)}>
    {#each looks as { kind, hits, hue, shape }, i (i)}
      <p class={shape} style:--tint="hsl({hue} 75% 72%)"><span>{labelOf(kind)}</span>{hits}</p>
    {/each}
  </div>
{/each}

<style>
  .buried {
    position: absolute;
    top: calc(var(--row) * var(--cell));
    left: calc(var(--col) * var(--cell));
    width: calc(var(--wide) * var(--cell));
    height: calc(var(--tall) * var(--cell));
    border: calc(var(--cell) * 0.05) dashed var(--gold);
    border-radius: calc(var(--cell) * 0.2);
    background: #f7cf7333;
  }
  .tags {
    position: absolute;
    z-index: 5;
    display: flex;
    flex-wrap: wrap-reverse;
    place-content: flex-start center;
    width: var(--cell);
    height: var(--cell);
    overflow: hidden;
    font-size: calc(var(--cell) * 0.21);
    font-weight: 800;
    line-height: 1.05;
  }
  p {
    display: flex;
    gap: 0.2em;
    max-width: 100%;
    padding: 0 0.15em;
    border-radius: 0.3em;
    background: #0b0d22d9;
    color: var(--tint);
  }
  .item {
    background: var(--tint);
    color: #0b0d22;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
