<!-- Each path as a line, from a dot at its head. A dashed part goes through a portal or over holes. -->
<script lang="ts">
  import type { Cell, LevelPath } from '@campus/match3-engine';
  import { areNeighbours } from '../../draft/cells';

  const { paths, rows, cols }: { paths: readonly LevelPath[]; rows: number; cols: number } = $props();
  const lineOf = (cells: readonly Cell[], areNear: boolean) =>
    cells
      .slice(1)
      .map((to, i) =>
        areNeighbours({ from: cells[i]!, to }) === areNear
          ? `M${cells[i]!.col} ${cells[i]!.row}L${to.col} ${to.row}`
          : '',
      )
      .join('');
</script>

<svg viewBox="-0.5 -0.5 {cols} {rows}" aria-hidden="true">
  {#each paths as { cells }, i (i)}
    <g style:color="hsl({(137.5 * i) % 360} 100% 78%)">
      <path d={lineOf(cells, true)} stroke="#0b0d22" stroke-width="0.17" />
      <path d={lineOf(cells, true)} stroke-width="0.09" />
      <path d={lineOf(cells, false)} stroke-width="0.06" stroke-dasharray="0.08 0.14" />
      <circle cx={cells[0]!.col} cy={cells[0]!.row} r="0.17" fill="currentColor" stroke="#0b0d22" stroke-width="0.05" />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 4;
    fill: none;
    stroke-linecap: round;
    pointer-events: none;
  }
  g {
    stroke: currentColor;
  }
</style>
