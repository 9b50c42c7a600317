<script lang="ts">
  import { REALM_RULES, type CampaignStage } from '@campus/battle';
  import type { Session } from '../game/session.svelte';
  import ColorCycle from './ColorCycle.svelte';

  const { session, stage, isPaused }: { session: Session; stage: CampaignStage | undefined; isPaused: boolean } =
    $props();
  const scene = $derived(session.scene);
  const moves = $derived(session.battle.figures.playerMoves);
  const encounter = $derived(session.battle.encounter);
  const rule = $derived(encounter.realmRule && REALM_RULES[encounter.realmRule]);
  const best = $derived(Math.max(session.earlierBest, scene.wave - 1));
  const TURNS = { player: 'Your turn', computer: "Computer's turn" };
</script>

<section class="panel" aria-label="Standing">
  {#if stage}<h2 class="stage">{stage.name}</h2>{/if}
  <p class={['turn', scene.turn, { isPaused }]} role="status">{scene.turn ? TURNS[scene.turn] : 'Game over'}</p>
  <dl>
    <div>
      <dt>Wave</dt>
      <dd>
        {scene.wave}{#if stage}<small>/{encounter.waves.length}</small>{/if}
      </dd>
    </div>
    <div>
      <dt>{stage ? 'Moves' : 'Best'}</dt>
      <dd>
        {#if stage}{moves}<small title="Par, for a star">/{encounter.par}</small>{:else}{best}{/if}
      </dd>
    </div>
  </dl>
  <div class="cycle">
    <h2>Double damage</h2>
    <ColorCycle />
  </div>
  {#if rule}<p class="rule"><b>{rule.name}.</b> {rule.text}</p>{/if}
</section>

<style>
  section {
    display: grid;
    grid-area: standing;
    align-self: center;
    gap: 16px;
    padding: 16px 12px;
    text-align: center;
  }
  .turn {
    padding: 0.55em 0;
    border-radius: 10px;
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
    justify-content: space-evenly;
  }
  dt,
  h2 {
    color: var(--muted);
    font: inherit;
    font-size: 0.8em;
  }
  dd {
    font-size: 2.1em;
    font-weight: 800;
    line-height: 1.1;
  }
  h2 {
    margin-bottom: 4px;
  }

  small {
    color: var(--muted);
    font-size: max(10px, 0.45em);
  }
  .stage {
    margin: 0;
    color: var(--gold);
    font: var(--display);
  }
  .rule {
    color: var(--muted);
    font-size: 0.8em;
  }

  @media (height < 500px), (aspect-ratio < 1.15) {
    section {
      --gem-size: 19px;
      gap: 6px;
      padding: 8px 6px;
      font-size: 0.8rem;
    }
  }
  @media (aspect-ratio < 1.15) {
    section {
      --gem-size: 16px;
      grid-template-columns: 8em 1fr auto;
      align-items: center;
      gap: 2px;
      padding: 3px 6px 3px 3px;
    }
    .turn {
      padding: 0.4em 0;
    }
    dl div {
      display: flex;
      align-items: baseline;
      gap: 3px;
    }
    dd {
      font-size: 1.25em;
    }
    h2,
    .rule {
      display: none;
    }
  }
</style>
