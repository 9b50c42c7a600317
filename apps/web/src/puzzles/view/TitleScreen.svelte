<script lang="ts">
  import { FACTORIES } from '@campus/battle';
  import { plural } from '@campus/input';
  import { ELEMENTS } from '@campus/unit-factory';
  import Icon from '../../ui/Icon.svelte';
  import { portraitOf } from '../art/portraits';
  import { preferences } from '../game/preferences.svelte';

  const { onstart, onhelp }: { onstart: () => void; onhelp: () => void } = $props();

  const heroes = FACTORIES.map((factory, i) => factory.createCharacter(ELEMENTS[i]!));
  const foes = FACTORIES.map((factory, i) => factory.createEnemy(ELEMENTS[(i + 1) % ELEMENTS.length]!));
  const cast = [foes[0]!, ...heroes, foes[2]!];
</script>

<main>
  <div class="cast">
    {#each cast as unit, i (unit.name)}
      <img
        class={unit.color}
        style:--place={i - 2}
        style:--out={Math.abs(i - 2)}
        src={portraitOf(unit)}
        alt={unit.name}
      />
    {/each}
  </div>
  <h2>Campuses <small>and</small> Puzzles</h2>
  <p>Three heroes, three lanes, one board. How many waves can you clear?</p>
  <div class="choices">
    <button class="primary" onclick={onstart}><Icon name="play" />Play Classic</button>
    <a class="button" href="#/campaign">Campaign</a>
    <button onclick={onhelp}>How to play</button>
  </div>
  {#if preferences.current.bestScore > 0}
    <p class="best">Best score: {plural(preferences.current.bestScore, 'wave')}</p>
  {/if}
  <nav aria-label="The card game War"><a href="#/war">War table</a><a href="#/lab">War laboratory</a></nav>
</main>

<style>
  main {
    --control: min(52px, 11dvh);
    --portrait: min(170px, 24vw, 24dvh);
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: min(20px, 2.2dvh);
    padding: 0 12px 9dvh;
    text-align: center;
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
  h2 {
    font-size: min(4.6rem, 13vw, 11dvh);
    line-height: 1;
    text-shadow:
      0 3px #6b3f0c,
      0 6px 24px #000;
  }
  small {
    font-size: 0.42em;
    vertical-align: 0.35em;

    @media (width < 600px) {
      display: block;
    }
  }
  p {
    font-size: min(1.15rem, 4.4vw, 4.4dvh);
    text-shadow: 0 1px 6px #000;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 12px;
    font-size: min(1.15rem, 4.6vw);
  }
  nav {
    position: absolute;
    bottom: min(16px, 1.5dvh);
    display: flex;
    gap: 28px;
  }
  .best {
    color: var(--gold);
  }
</style>
