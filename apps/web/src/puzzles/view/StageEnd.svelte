<script lang="ts">
  import { CHARACTERS, hasWon, STAGES, starsOf, type Battle, type CampaignStage } from '@campus/battle';
  import Dialog from '../../ui/Dialog.svelte';
  import { portraitOf } from '../art/portraits';
  import Stars from '../campaign/Stars.svelte';
  import FigureList from './FigureList.svelte';

  interface Props {
    battle: Battle;
    stage: CampaignStage;
    onretry: () => void;
    /** To a stage's briefing, or else to the map. */
    onleave: (stage?: CampaignStage) => void;
    onclose: () => void;
  }

  const { battle, stage, onretry, onleave, onclose }: Props = $props();
  const isWon = $derived(hasWon(battle));
  const next = $derived(STAGES[STAGES.indexOf(stage) + 1]);
  const recruit = $derived(CHARACTERS.find(({ name }) => name === stage.unlocks));
</script>

<Dialog title={isWon ? 'Victory' : 'Defeat'} {onclose}>
  {#if isWon}
    <div class="stars"><Stars count={starsOf(battle)} /></div>
    <p>
      {next ? `${stage.name} is cleared.` : 'All three realms are free!'} Stars are for a win, for ending with no character
      down, and for at most {battle.encounter.par} moves.
    </p>
    {#if recruit}<p class="recruit"><img src={portraitOf(recruit)} alt="" />{recruit.name} is unlocked.</p>{/if}
  {:else}
    <p>{stage.name} holds. Other characters, or other lanes, may do better.</p>
  {/if}
  <FigureList {battle} />
  {#snippet actions()}
    <button onclick={() => onleave()}>Map</button>
    {#if !isWon}<button onclick={() => onleave(stage)}>Change team</button>{/if}
    <button class={{ primary: !isWon || !next }} onclick={onretry}>Play again</button>
    {#if isWon && next}<button class="primary" onclick={() => onleave(next)}>Next stage</button>{/if}
  {/snippet}
</Dialog>

<style>
  .stars {
    display: grid;
    justify-content: center;
    font-size: min(2.6rem, 8dvh);
  }
  p {
    color: var(--muted);
    font-size: 0.9rem;
    text-align: center;
  }
  .recruit {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 10px;
    margin-top: 8px;
    color: var(--gold);
    font-size: 1.05rem;
  }
  img {
    width: min(56px, 10dvh);
    border-radius: 20%;
  }
</style>
