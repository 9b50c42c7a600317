<!-- The cells and their rim. The rim is the stroke of every cell, of which the fill leaves only the outline. -->
<script lang="ts">
  import type { Board, Piece } from '@campus/match3-engine';
  import { cellsIn } from './scene.svelte';

  const { board }: { board: Board<Piece> } = $props();
  const cells = $derived(cellsIn(board.grid).filter(({ value }) => value !== 'hole'));
  const squares = (some: typeof cells) => some.map(({ row, col }) => `M${col} ${row}h1v1h-1z`).join('');
  const all = $derived(squares(cells));
</script>

<svg viewBox="0 0 {board.cols} {board.rows}" aria-hidden="true">
  <path d={all} stroke="#05061a99" stroke-width="0.26" />
  <path d={all} stroke="var(--rim)" stroke-width="0.09" />
  <path d={all} fill="var(--floor, #161a3c)" />
  <path d={squares(cells.filter(({ row, col }) => (row + col) % 2 === 1))} fill="var(--floor, #1c2149)" />
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke-linejoin: round;
  }
</style>
