<!-- The cells that a blast takes, as a grid to press. -->
<script lang="ts">
  import Field from '../../../ui/Field.svelte';
  import { LONGEST_SIDE, pressed, withSides, type Picture } from './blast-picture';

  let { title, value = $bindable() }: { title: string; value: Picture } = $props();
  const SIDES = Array.from({ length: (LONGEST_SIDE + 1) / 2 }, (_, i) => String(2 * i + 1));
  const STATES: Record<string, string> = { '.': 'spared', x: 'taken', '+': 'taken with all beyond' };
  const [rows, cols] = $derived([value.length, value[0]!.length]);
  let focused = $state(0);

  /** The way that a ray leaves, from pointing right. */
  function angleAt(row: number, col: number): number {
    const outwards = (index: number, side: number) => Number(index === side - 1) - Number(index === 0);
    return Math.atan2(outwards(row, rows), outwards(col, cols));
  }

  /** The grid is one stop for Tab, and the arrows move in it. */
  function pressKey(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -cols, ArrowDown: cols }[event.key];
    if (!step) return;
    event.preventDefault();
    (event.currentTarget.parentElement!.children[focused + step] as HTMLElement | undefined)?.focus();
  }
</script>

<div class="picture" role="group" aria-label={title}>
  <div class="row">
    <Field
      label="Rows"
      choices={SIDES}
      bind:value={() => `${rows}`, (side) => (value = withSides(value, +side, cols))}
    />
    <Field
      label="Columns"
      choices={SIDES}
      bind:value={() => `${cols}`, (side) => (value = withSides(value, rows, +side))}
    />
  </div>
  <p class="caption">Press the cells that it takes. On the rim, a second press takes all beyond too.</p>
  <div class="grid" style:--cols={cols}>
    {#each value.join('') as sign, i (i)}
      {const [row, col] = $derived([Math.floor(i / cols), i % cols])}
      <button
        type="button"
        class={{ isTaken: sign !== '.', isCentre: 2 * i + 1 === rows * cols }}
        aria-label="Row {row + 1}, column {col + 1}: {STATES[sign]}"
        tabindex={i === Math.min(focused, rows * cols - 1) ? 0 : -1}
        onfocus={() => (focused = i)}
        onkeydown={pressKey}
        onclick={() => (value = pressed(value, row, col))}
      >
        {#if sign === '+'}<span style:rotate="{angleAt(row, col)}rad"></span>{/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .picture {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(var(--cols), minmax(24px, 34px));
    gap: 2px;
    padding: 3px;
    overflow: auto;
  }
  button {
    min-height: 0;
    aspect-ratio: 1;
    padding: 0;
    border-radius: 5px;
  }
  .isTaken {
    border-color: #ffe7a8;
    background: #e9a93c;
  }
  .isCentre {
    border: 3px solid #fff;
    border-radius: 50%;
  }
  span {
    width: 60%;
    height: 60%;
    background: #2d1a02;
    clip-path: polygon(0 35%, 45% 35%, 45% 0, 100% 50%, 45% 100%, 45% 65%, 0 65%);
  }
</style>
