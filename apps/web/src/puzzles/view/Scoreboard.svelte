<script lang="ts">
  import { isEndless, realmAt, ROWS } from '@campus/battle';
  import { emblemOf } from '../art/pictures';
  import { stageNameOf } from '../game/game';
  import type { Scene } from '../game/scene.svelte';
  import { chainsOf, isCycle } from '../help/color-chart';
  import { BASICS, help } from '../help/help.svelte';
  import { lineOf, rulesIn } from '../help/rule-topics';
  import ColorCycle from './ColorCycle.svelte';

  const { scene, best, isPaused }: { scene: Scene; best: number | undefined; isPaused: boolean } = $props();
  const { turn, encounter, figures } = $derived(scene.battle);
  const { elements } = $derived(encounter);
  /** The gems of a longer cycle would not fit on a phone. */
  const MOST_GEMS = 5;
  const TURNS = { player: 'Your turn', computer: "Computer's turn" };
</script>

<section class="panel" aria-label="Scoreboard">
  <h2>{scene.bout ? (scene.foe?.name ?? 'Expedition') : stageNameOf(scene.stage)}</h2>
  <p class={['turn', turn, { isPaused }]} role="status">
    {scene.extraMove ? 'Your turn again' : turn ? TURNS[turn] : scene.bout ? 'Battle over' : 'Game over'}
  </p>
  <dl>
    <div>
      {#if scene.bout}
        <dt>{realmAt(scene.bout.row).name}</dt>
        <dd title="The stop on the map">{scene.bout.row + 1}<small>/{ROWS}</small></dd>
      {:else}
        <dt>Wave</dt>
        <dd>
          {scene.wave}{#if !isEndless(encounter)}<small>/{encounter.waves.length}</small>{/if}
        </dd>
      {/if}
    </div>
    <div>
      {#if best === undefined}
        <dt>Moves</dt>
        <dd>
          {figures.playerMoves}{#if encounter.par}<small title="Par, for a star">/{encounter.par}</small>{/if}
        </dd>
      {:else}
        <dt>Best</dt>
        <dd>{Math.max(best, scene.wave - 1)}</dd>
      {/if}
    </div>
  </dl>
  <div class="rules">
    {#each rulesIn(scene.battle) as rule (rule.id)}
      <button aria-label={rule.name} title={lineOf(rule)} onclick={() => (help.at = rule.id)}>
        <img src={emblemOf(rule.id)} alt="" /><span>{rule.name}</span>
      </button>
    {/each}
    {#if isCycle(elements) && chainsOf(elements)[0]!.length <= MOST_GEMS}
      <div class="cycle"><span>Double damage</span><ColorCycle {elements} /></div>
    {:else}
      <button aria-label="Colours" title="What each colour does to each" onclick={() => (help.at = BASICS)}>
        {#each elements as { color } (color)}<i class={color}></i>{/each}<span>Colours</span>
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    --control: 26px;
    --gem-size: 15px;
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: space-between;
    gap: 3px;
    padding: 2px 4px 2px 2px;
    border-radius: 10px;
    font-size: 12px;
    text-align: center;
  }
  h2,
  span {
    position: absolute;
    clip-path: inset(50%);
  }
  .turn {
    flex: 0 1 10em;
    padding: 0.4em 0.2em;
    border-radius: 8px;
    background: var(--raised);
    font-weight: 800;
    white-space: nowrap;

    &.player {
      background: var(--gold);
      color: #2d1a02;
    }
    &.computer {
      background: #7436b8;
    }
    &.isPaused {
      filter: saturate(0.2);
    }
  }
  dl {
    display: flex;
    flex: auto;
    justify-content: space-evenly;
    gap: 4px;
    line-height: 1.05;
  }
  dt,
  small,
  .cycle span {
    color: var(--muted);
    font-size: max(11px, 0.8rem - 2px, 0.6em);
  }
  dd {
    font-size: 1.15em;
    font-weight: 800;
  }
  .rules,
  .cycle {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  button {
    min-width: var(--control);
    padding: 0 2px;
    border-radius: 7px;
  }
  i {
    width: var(--gem-size);
    aspect-ratio: 1;
    background: var(--gem);

    + i {
      margin-left: calc(-0.7 * var(--gem-size));
    }
  }
  img {
    width: calc(var(--control) - 6px);
  }

  /* Beside the arena there is room for three rows. */
  @media (width >= 600px) and (aspect-ratio >= 1.1) and (height >= 440px) {
    section {
      --control: 2.1em;
      --gem-size: 1.6em;
      flex-wrap: wrap;
      align-content: space-evenly;
      gap: 0.5em;
      padding: 0.6em;
      font-size: inherit;
    }
    h2,
    span {
      position: static;
      clip-path: none;
    }
    h2 {
      flex: 100%;
      min-width: 0;
      font-size: 1.25em;
      line-height: 1.1;
    }
    .turn {
      flex: 1 0 9em;
    }
    dt,
    .cycle span {
      font-size: max(11px, 0.8em);
    }
    dd {
      font-size: 1.5em;
    }
    .rules {
      flex: 100%;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.3em 0.6em;
    }
    .cycle {
      flex-wrap: wrap;
      justify-content: center;
      gap: 0 0.4em;
    }
    button {
      gap: 0.2em;
      padding: 0 0.5em 0 0.2em;
      font-size: max(12px, 0.9em);
    }
    .rules:has(button) .cycle span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
