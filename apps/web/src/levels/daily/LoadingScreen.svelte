<!-- Shown while a day's level is generated. -->
<script lang="ts">
  import '@campus/match3-view/board';
  import { dayText } from '../../ui/calendar';

  const { day, backdrop }: { day: string; backdrop: string } = $props();
</script>

<svelte:head><title>Level of the day</title></svelte:head>

<main style:background-image={`url("${backdrop}")`}>
  <div class="panel">
    <h1 tabindex="-1" data-focus>Level of the day</h1>
    <div>
      {#each 'RYGBP' as name, i (name)}<match3-piece {name} style:--place={i}></match3-piece>{/each}
    </div>
    <p role="status">Drawing and testing the level of {dayText(day)}…</p>
    <a class="button" href="#/levels">Map</a>
  </div>
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    place-content: center;
    padding: 10px;
    background: center / cover;
  }
  .panel {
    display: grid;
    justify-items: center;
    gap: 14px;
    padding: 20px;
    text-align: center;
  }
  h1 {
    font-size: 1.3rem;
  }
  match3-piece {
    width: 2.4em;

    @media (prefers-reduced-motion: no-preference) {
      animation: hop 450ms calc(var(--place) * 110ms) ease-in-out infinite alternate;
    }
  }
  @keyframes hop {
    to {
      translate: 0 -0.45em;
    }
  }
</style>
