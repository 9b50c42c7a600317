<script lang="ts">
  import type { Battle } from '@campus/battle';
  import { plural } from '@campus/input';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { hashOf, linkTo } from '../../ui/links';
  import { preferences } from '../game/preferences.svelte';
  import FigureList from './FigureList.svelte';

  interface Props {
    battle: Battle;
    onagain: () => void;
    onexit: () => void;
    onclose: () => void;
  }

  const { battle, onagain, onexit, onclose }: Props = $props();
  const score = $derived(battle.wave - 1);
  const best = $derived(preferences.current.bestScore);
  const replay = $derived(hashOf('/', { seed: battle.seed }));
</script>

<Dialog title="Defeat" {onclose}>
  <p class="score">
    <b>{plural(score, 'wave')} cleared</b>{score > 0 && score >= best ? 'Your best score' : `Best score: ${best}`}
  </p>
  <FigureList {battle} />
  <p class="replay">
    <a href={replay}>Replay seed {battle.seed}</a>
    <CopyButton label="Copy link" text={() => linkTo(replay)} />
  </p>
  {#snippet actions()}
    <button onclick={onclose}>See the board</button>
    <button onclick={onexit}>Title screen</button>
    <button class="primary" onclick={onagain}>Play again</button>
  {/snippet}
</Dialog>

<style>
  .score {
    color: var(--muted);
    text-align: center;

    b {
      display: block;
      color: var(--text);
      font-size: min(2rem, 6dvh);
    }
  }
  .replay {
    --control: 32px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 14px;
    padding-bottom: 4px;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
</style>
