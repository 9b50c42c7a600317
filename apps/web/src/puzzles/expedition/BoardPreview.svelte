<!-- The shape of a foe's board, with its belts and curtains. -->
<script lang="ts">
  import type { Encounter } from '@campus/battle';
  import { plural } from '@campus/input';

  const { board }: { board: Encounter['board'] } = $props();
  const { layout, belts = [], curtains = [] } = $derived(board);
  const cells = $derived(
    layout.flatMap((line, row) =>
      [...line].flatMap((sign, col) => (sign === '#' ? [] : { row, col, isStone: sign === '%' })),
    ),
  );
  const [columns, rows] = $derived([layout[0]!.length, layout.length]);
  const holes = $derived(columns * rows - cells.length);
  const stones = $derived(cells.filter(({ isStone }) => isStone).length);
  const extras = $derived(
    [holes && `${plural(holes, 'cell')} cut out`, stones && plural(stones, 'stone')].filter(Boolean),
  );
  const id = $props.id();
</script>

<figure>
  <svg viewBox="0 0 {columns} {rows}" aria-hidden="true">
    <marker {id} viewBox="-1 -1 2 2" markerWidth="3.6" markerHeight="3.6" orient="auto">
      <path d="M-1-1L1 0-1 1z" />
    </marker>
    {#each cells as { row, col, isStone }, i (i)}<rect
        class={{ stone: isStone }}
        x={col + 0.06}
        y={row + 0.06}
        width="0.88"
        height="0.88"
        rx="0.18"
      />{/each}
    {#each belts as belt, i (i)}
      <polyline points={belt.map(({ row, col }) => `${col + 0.5},${row + 0.5}`).join(' ')} marker-end="url(#{id})" />
    {/each}
    {#each curtains as { row, col, size, opens }, i (i)}
      <g class={opens.collect}>
        <rect x={col} y={row} width={size[1]} height={size[0]} rx="0.2" />
        <text x={col + size[1]! / 2} y={row + size[0]! / 2}>{opens.count}</text>
      </g>
    {/each}
  </svg>
  <figcaption>
    <p>
      <b>The board</b> has {columns} columns and {rows} rows{extras.length > 0 ? `, with ${extras.join(' and ')}` : ''}.
    </p>
    {#if belts.length > 0}<p>A belt carries its tiles one cell on with every move.</p>{/if}
    {#each curtains as { opens }, i (i)}<p>
        A curtain opens once {opens.count}
        {opens.collect} tiles are cleared.
      </p>{/each}
  </figcaption>
</figure>

<style>
  figure {
    display: flex;
    align-items: center;
    gap: 0.7em;
    margin: 0;
    line-height: 1.25;
  }
  svg {
    flex: none;
    width: 6em;
  }
  rect {
    fill: #5a63a8;
  }
  .stone {
    fill: #a9a9b4;
  }
  polyline {
    fill: none;
    stroke: var(--gold);
    stroke-width: 0.28;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  path {
    fill: var(--gold);
  }
  g rect {
    fill: var(--color);
  }
  text {
    fill: #140b22;
    font-size: 1.7px;
    font-weight: 800;
    dominant-baseline: central;
    text-anchor: middle;
  }
  b {
    color: var(--gold);
  }
</style>
