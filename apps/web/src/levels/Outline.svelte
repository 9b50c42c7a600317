<!-- The shape of a board, as a small sign. -->
<script lang="ts">
  import type { Board, Piece } from '@campus/match3-engine';
  import { cellsIn } from '@campus/match3-view/board';

  const { board }: { board: Board<Piece> } = $props();
  const cells = $derived(cellsIn(board.grid).filter(({ value }) => value !== 'hole'));
  const d = $derived(cells.map(({ row, col }) => `M${col} ${row}h1v1h-1z`).join(''));
</script>

<svg viewBox="0 0 {board.cols} {board.rows}" aria-hidden="true"><path {d} /></svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--floor, #161a3c);
    paint-order: stroke;
    stroke: var(--rim);
    stroke-width: 0.09;
  }
</style>
