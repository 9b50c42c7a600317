<!-- A special tile with no colour: a disc with the cells that it takes, an arrow for each ray, and a dart if it flies. -->
<script lang="ts">
  import { cellsIn } from './scene.svelte';

  const { takes, seeks = 0, mark }: { takes: readonly string[]; seeks?: number; mark?: string } = $props();
  const rows = $derived(takes.length);
  const cols = $derived(takes[0]?.length ?? 1);
  const cells = $derived(cellsIn(takes.map((line) => [...line])));
  const away = (index: number, count: number) => Number(index === count - 1) - Number(index === 0);
  const degreesOf = (row: number, col: number) => (Math.atan2(away(row, rows), away(col, cols)) * 180) / Math.PI;
  /** The corners of a full picture must stay on the disc. */
  const scale = $derived(50 / Math.max(3, Math.hypot(rows, cols)));
</script>

<svg viewBox="-32 -32 64 64" fill="#0b0d22" stroke-linejoin="round">
  <circle r="28" fill="#dfe3f5" stroke="#7f88c4" stroke-width="3" />
  <g transform="scale({scale}) translate({(1 - cols) / 2} {(1 - rows) / 2})">
    {#each cells as { row, col, value }, i (i)}
      {#if value === '+'}
        <path
          d="M-.6-.2h.35v-.4L.55 0l-.8.6V.2H-.6z"
          transform="translate({col} {row}) rotate({degreesOf(row, col)})"
        />
      {:else if value === 'x'}
        <rect x={col - 0.42} y={row - 0.42} width="0.84" height="0.84" rx="0.15" />
      {/if}
    {/each}
  </g>
  {#if seeks > 0}<path d="M31-31 2-22l13 7 7 13z" fill="#ffd257" stroke="#0b0d22" stroke-width="2.5" />{/if}
  {#if seeks > 1}<text x="22" y="28">{seeks}</text>{/if}
  {#if mark}<text x="-22" y="28">{mark}</text>{/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
  }
  text {
    fill: #ffd257;
    font-size: 26px;
    font-weight: 800;
    paint-order: stroke;
    stroke: #0b0d22;
    stroke-width: 8;
    text-anchor: middle;
  }
</style>
