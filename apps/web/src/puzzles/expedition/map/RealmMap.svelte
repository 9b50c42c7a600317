<!-- One realm's sites over the roads between them. -->
<script lang="ts">
  import type { Expedition } from '@campus/battle';
  import type { Road, Stop } from './layout';
  import SiteMarker from './SiteMarker.svelte';

  interface Props {
    expedition: Expedition;
    stops: readonly Stop[];
    roads: readonly Road[];
    shown: Stop;
    onshow: (stop: Stop) => void;
  }

  const { expedition, stops, roads, shown, onshow }: Props = $props();
  const id = $props.id();

  function curveOf({ from, to }: Road): string {
    const middle = (from.x + to.x) / 2;
    return `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
  }
</script>

<div class="map" role="radiogroup" aria-label="Sites">
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    {#each roads as road, i (i)}<path class={road.status} d={curveOf(road)} />{/each}
  </svg>
  {#each stops as stop (`${stop.row} ${stop.index}`)}
    <SiteMarker {expedition} {stop} group={id} isShown={stop === shown} onshow={() => onshow(stop)} />
  {/each}
</div>

<style>
  .map {
    position: relative;
    container-type: size;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    filter: drop-shadow(0 1px 2px #000);
  }
  path {
    fill: none;
    stroke: #dfe3ff;
    stroke-width: 3;
    stroke-dasharray: 1 8;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;

    &.missed {
      opacity: 0.22;
    }
    &.open {
      stroke: var(--gold);
      stroke-width: 4;
      stroke-dasharray: 7 9;
    }
    &.taken {
      stroke: var(--gold);
      stroke-width: 5;
      stroke-dasharray: none;
    }
  }
</style>
