<script lang="ts">
  import { compile, readStage, type Stage } from '@campus/battle';
  import jailer from '../../../../../examples/jailer.json';
  import tower from '../../../../../examples/tower.json';
  import Icon from '../../ui/Icon.svelte';
  import OpenButton from '../../ui/OpenButton.svelte';
  import { router } from '../../ui/router.svelte';
  import { portraitOf } from '../art/pictures';
  import { gameText } from '../game/game';
  import GameFrame from '../view/GameFrame.svelte';
  import { briefingOf } from './link';
  import { STAGE_BATTLE, stageMode } from './mode';

  const { onopen, onchoose }: { onopen: (files: File[]) => void; onchoose: (stage: Stage) => void } = $props();
  const EXAMPLES = [tower, jailer].map((file) => readStage(file));

  const game = $derived(stageMode.save.current);
</script>

<GameFrame title="Stage files" onexit={() => router.go('#/')}>
  <main data-scroller>
    <h2 tabindex="-1" data-focus>Stage files</h2>
    {#if game}
      <div class="last panel">
        <p>{gameText(game)}</p>
        <a class="button" href={briefingOf(game.file!)}>Briefing</a>
        <a class="button primary" href={STAGE_BATTLE}>
          {#if game.battle.turn}<Icon name="play" />Continue{:else}Result{/if}
        </a>
      </div>
    {/if}
    <div class="drop">
      <p>A stage is one JSON file, with its own board, enemies and rules.</p>
      <OpenButton label="Open a stage file" {onopen} />
      <p class="muted">Or drop it anywhere on this page. It stays in your browser.</p>
    </div>
    <h3>Examples, to play or to start your own from</h3>
    <ul>
      {#each EXAMPLES as stage (stage.id)}
        <li>
          <button class="panel" onclick={() => onchoose(stage)}>
            <span class="portraits">
              {#each compile(stage.encounter).waves.at(-1)! as unit, lane (lane)}
                <img class={unit.color} src={portraitOf(unit)} alt="" draggable="false" />
              {/each}
            </span>
            <b>{stage.name}</b>
            <span class="muted">{stage.idea}</span>
          </button>
        </li>
      {/each}
    </ul>
  </main>
</GameFrame>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    gap: 14px;
    min-height: 0;
    padding: 12px max(12px, 50% - 360px);
    overflow: hidden auto;
    text-align: center;
  }
  h2 {
    font-size: clamp(1.3rem, min(8vw, 6dvh), 2.6rem);
    line-height: 1;
    text-shadow: var(--embossed);
  }
  .last {
    --control: 36px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 6px;
    padding: 6px 6px 6px 12px;
    border-color: var(--gold);

    p {
      flex: 1 1 12em;
      text-align: left;
      overflow-wrap: anywhere;
    }
  }
  .drop {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 10px;
    padding: min(32px, 3.5dvh) 12px;
    border: 2px dashed #b08d45;
    border-radius: 16px;
    background: #0d102499;
  }
  .muted {
    color: var(--muted);
    font-size: 0.9em;
    font-weight: 600;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
    gap: 12px;
    padding: 0;
    list-style: none;
  }
  button {
    flex-direction: column;
    justify-content: start;
    width: 100%;
    height: 100%;
    padding: 12px;
    line-height: 1.25;
    white-space: normal;
  }
  .portraits {
    display: flex;
    gap: 6px;
  }
  img {
    width: 64px;
    height: 64px;
    border: 2px solid var(--color);
    border-radius: 8px;
    object-fit: cover;
  }
  b {
    color: var(--gold);
    font: var(--display);
    font-size: 1.15em;
  }
</style>
