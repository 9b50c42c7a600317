<!-- The measured win rates beside the wanted ones, which can be dragged. -->
<script lang="ts">
  import { curveChart, type Scales } from '@campus/reports';
  import ChartView from '../../../ui/ChartView.svelte';
  import { rateText } from '../../playtest/setup';
  import { rounded, strokeOf, withRates, type DragPoint } from '../curve';
  import type { CurvePoint } from '../measures';
  import type { PackEditor } from '../pack-editor.svelte';

  /** Until `takesTouch`, a finger only scrolls. */
  const { editor, points, takesTouch }: { editor: PackEditor; points: readonly CurvePoint[]; takesTouch: boolean } =
    $props();
  const HEIGHT = 230;
  /** Handles that are closer would hide the line. */
  const HANDLE_GAP = 9;
  /** So would more rings round the spikes. */
  const MOST_RINGS = 20;

  /** By index, the rates of the drag under way. */
  let drawn = $state.raw<readonly (number | undefined)[]>([]);
  let last: DragPoint | null = null;
  let pointed = $state<number | null>(null);

  const shown = $derived(
    points.map((point, i) => (drawn[i] ? { ...point, wantedWinRate: drawn[i], spike: null } : point)),
  );
  const chart = $derived.by(() => {
    const { rings = [], ...rest } = curveChart(shown);
    return {
      ...rest,
      rings: rings.length > MOST_RINGS ? [] : rings,
      domain: { x: [0.5, points.length + 0.5], y: [0, 1] } as const,
    };
  });

  function pointAt(event: PointerEvent, { x, y }: Scales): DragPoint {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const index = Math.min(points.length, Math.max(1, Math.round(x.invert(event.clientX - left)))) - 1;
    return { index, rate: rounded(y.invert(event.clientY - top)) };
  }

  function press(event: PointerEvent, scales: Scales) {
    const [[left], [bottom, top]] = [scales.x.range, scales.y.range];
    const isInPlot = event.offsetX > left - 8 && event.offsetY > top - 8 && event.offsetY < bottom + 8;
    if (event.button !== 0 || !isInPlot || (event.pointerType === 'touch' && !takesTouch)) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    last = pointAt(event, scales);
    move(event, scales);
  }

  function move(event: PointerEvent, scales: Scales) {
    const next = pointAt(event, scales);
    pointed = next.index;
    if (last) [drawn, last] = [strokeOf(drawn, last, next), next];
  }

  function release(isKept: boolean) {
    const rates = drawn;
    [drawn, last] = [[], null];
    if (isKept) editor.edit('drawing the curve', (pack) => withRates(pack, rates));
  }
</script>

<ChartView {chart} height={HEIGHT}>
  {#snippet children(scales)}
    {const { x, y } = $derived(scales)}
    {const point = $derived(pointed === null ? undefined : shown[pointed])}
    <!-- The keyboard has each level's field for the same. -->
    <svg
      class={{ takesTouch }}
      aria-hidden="true"
      onpointerdown={(event) => press(event, scales)}
      onpointermove={(event) => move(event, scales)}
      onpointerup={() => release(true)}
      onpointercancel={() => release(false)}
      onpointerleave={() => (pointed = null)}
    >
      {#if point}<path d="M{x(pointed! + 1)} {y(0)}V{y(1)}" />{/if}
      {#each shown as { winRate, wantedWinRate }, i (i)}
        {#if x(2) - x(1) >= HANDLE_GAP || i === pointed}
          {#if winRate}<circle class="measured" cx={x(i + 1)} cy={y(winRate.value)} r="3" />{/if}
          {#if wantedWinRate}<circle cx={x(i + 1)} cy={y(wantedWinRate)} r={i === pointed ? 7 : 4.5} />{/if}
        {/if}
      {/each}
    </svg>
    {#if point}
      <p aria-hidden="true">
        <span>{pointed! + 1}. {point.name}</span>
        {#if point.winRate}<b class="measured">{Math.round(100 * point.winRate.value)}%</b>{/if}
        <b>{rateText(point.wantedWinRate ?? null)}</b>
      </p>
    {/if}
  {/snippet}
</ChartView>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    cursor: ns-resize;
    user-select: none;

    * {
      pointer-events: none;
    }
  }
  .takesTouch {
    border-radius: 8px;
    outline: 1px dashed var(--series-2);
    touch-action: none;
  }
  path {
    stroke: #ffffff40;
  }
  circle {
    fill: var(--night);
    stroke: var(--series-2);
    stroke-width: 2.5;

    &.measured {
      fill: var(--series-1);
      stroke: none;
    }
  }
  p {
    position: absolute;
    inset: -2px 0 auto auto;
    display: flex;
    gap: 8px;
    max-width: 100%;
    padding: 0 8px;
    border-radius: 6px;
    background: var(--night);
    font-size: 13px;
    pointer-events: none;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    color: var(--series-2);

    &.measured {
      color: var(--series-1);
    }
  }
</style>
