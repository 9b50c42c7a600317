<!-- Over the board: the mirror's axes, the selection, the first move, and what a tool is about to lay. -->
<script lang="ts">
  import type { Cell } from '@campus/match3-engine';
  import { cellsOfMove, type Block } from '../../draft/cells';
  import { sizeOf, type Draft } from '../../draft/draft';
  import type { Brush } from '../tools/brush.svelte';

  const { draft, brush }: { draft: Draft; brush: Brush } = $props();
  const { rows, cols } = $derived(sizeOf(draft));
  const [from, to] = $derived(cellsOfMove(draft.lesson.move));
  const lineOf = (cells: readonly Cell[]) =>
    cells.map(({ row, col }, i) => `${i ? 'L' : 'M'}${col + 0.5} ${row + 0.5}`).join('');
  const boxOf = (block: Block | null) =>
    block ? `M${block.col} ${block.row}h${block.size[1]}v${block.size[0]}H${block.col}z` : '';
</script>

<svg viewBox="0 0 {cols} {rows}" aria-hidden="true">
  {#if brush.mirror.cols}<path class="axis" d="M{cols / 2} -0.2V{rows + 0.2}" />{/if}
  {#if brush.mirror.rows}<path class="axis" d="M-0.2 {rows / 2}H{cols + 0.2}" />{/if}
  <path class="box" d={boxOf(brush.outline ?? brush.selection)} />
  {#if brush.tool.takes !== 'area'}<path class="pending" d={lineOf(brush.pendingCells)} />{/if}
  {#if from}
    <g transform="translate({from.col + 0.5} {from.row + 0.5})">
      <rect x="-0.46" y="-0.46" width="0.92" height="0.92" rx="0.2" />
      {#if to}
        <path
          transform="rotate({(Math.atan2(to.row - from.row, to.col - from.col) * 180) / Math.PI})"
          d="M0.3 -0.07H0.6V-0.2L0.9 0 0.6 0.2V0.07H0.3z"
        />
      {/if}
    </g>
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 6;
    overflow: visible;
    fill: none;
    stroke: #fff;
    stroke-width: 0.06;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .axis {
    stroke: #6ee7ff;
    stroke-width: 0.04;
    stroke-dasharray: 0.2 0.12;
  }
  .box {
    fill: #ffffff26;
    stroke-dasharray: 0.2 0.1;
  }
  .pending {
    stroke: var(--gold);
    stroke-width: 0.16;
    stroke-linecap: round;
  }
  g path {
    fill: #fff;
    stroke: #0b0d22;
    stroke-width: 0.03;
  }
</style>
