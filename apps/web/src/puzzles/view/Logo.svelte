<!-- The game's cast and name. `--portrait` sets its size. -->
<script lang="ts">
  // Not through `pictures.ts`, whose list of all the art would weigh on the home screen.
  import oracle from '../art/units/character-atlantis-ice.svg';
  import scout from '../art/units/character-underwild-nature.svg';
  import berserker from '../art/units/character-valhalla-fire.svg';
  import crab from '../art/units/enemy-atlantis-fire.svg';
  import spider from '../art/units/enemy-underwild-ice.svg';
  import './shared.css';

  const { level }: { level: 1 | 2 } = $props();

  const CAST = [
    [crab, 'red'],
    [oracle, 'blue'],
    [berserker, 'red'],
    [scout, 'green'],
    [spider, 'blue'],
  ];
</script>

<div class="logo">
  <div class="cast">
    {#each CAST as [src, color], i (src)}
      <img class={color} style:--place={i - 2} style:--out={Math.abs(i - 2)} {src} alt="" />
    {/each}
  </div>
  <svelte:element this={`h${level}`} class="name" tabindex="-1" data-focus>
    Campuses <small>and</small> Puzzles
  </svelte:element>
</div>

<style>
  .logo {
    display: flex;
    flex-direction: var(--logo-flow, column);
    align-items: center;
    gap: calc(var(--portrait) * 0.1) 20px;
  }
  .cast {
    display: flex;
    margin-bottom: calc(var(--portrait) * 0.14);
  }
  img {
    z-index: calc(2 - var(--out));
    width: var(--portrait);
    height: var(--portrait);
    margin: 0 calc(var(--portrait) * -0.11);
    border: 3px solid var(--color);
    border-radius: 14%;
    box-shadow:
      0 10px 30px #000a,
      0 0 36px color-mix(in srgb, var(--color) 35%, transparent);
    rotate: calc(var(--place) * 7deg);
    scale: calc(1.1 - var(--out) * 0.14);
    translate: 0 calc(var(--out) * var(--out) * 5%);
  }
  .name {
    font-size: min(var(--portrait) * 0.44, 7.8vw);
    line-height: 1;
    text-align: center;
    text-shadow:
      0 0.05em #6b3f0c,
      0 6px 24px #000;
  }
  small {
    font-size: max(11px, 0.42em);
    vertical-align: 0.35em;
  }
</style>
