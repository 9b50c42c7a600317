<script lang="ts">
  import { listFigures, type Battle } from '@campus/battle';
  import { grouped, plural } from '@campus/input';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { hashOf, linkTo } from '../../ui/links';
  import { preferences } from '../game/preferences.svelte';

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
  <dl>
    {#each listFigures(battle.figures) as [name, value] (name)}
      <div>
        <dt>{name}</dt>
        <dd>{grouped(value)}</dd>
      </div>
    {/each}
  </dl>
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
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
    margin: min(16px, 2dvh) 0;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    padding: min(10px, 1dvh) 4px;
    border-radius: 10px;
    background: #ffffff0d;
    text-align: center;
  }
  dt {
    color: var(--muted);
    font-size: 0.75rem;
  }
  dd {
    font-size: min(1.3rem, 4.5dvh);
    font-weight: 800;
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
