<!-- Beside the board: the playtest in a line, and the ways to watch and to play. A screen reader hears it once it is final. -->
<script lang="ts">
  import { plural } from '@campus/input';
  import { playerText, roughPercent } from '@campus/reports';
  import { capitalized } from '../../levels/things';
  import Icon from '../../ui/Icon.svelte';
  import { hashOf } from '../../ui/links';
  import type { Editor } from '../editor/editor.svelte';
  import { difficultyOf } from './difficulty';
  import type { LivePlaytest } from './live-playtest.svelte';
  import { setup } from './setup';

  const { editor, live, onmistakes }: { editor: Editor; live: LivePlaytest; onmistakes: () => void } = $props();
  const { mistakes, level } = $derived(editor.review);
  const { result, isStale, isDone } = $derived(live.runOf(setup.current.player));
</script>

{#snippet play(name: string, icon: 'play' | 'auto', query: Record<string, string>)}
  {#if level && !editor.isDeleted}
    <a
      class={['button', { primary: icon === 'play' }]}
      href={hashOf('/workshop/play', { draft: editor.id, ...query })}
      aria-label={name}
    >
      <Icon name={icon} /><span>{name}</span>
    </a>
  {:else}
    <button disabled aria-label={name}><Icon name={icon} /><span>{name}</span></button>
  {/if}
{/snippet}

<div class="bar">
  <div>
    {#if mistakes.length > 0}
      <button onclick={onmistakes}>{plural(mistakes.length, 'mistake')} to mend</button>
    {:else if level?.endless}
      <p>An endless level is not playtested.</p>
    {:else}
      <p role="status" aria-busy={!isDone}>
        {#if result && !isStale}
          <b>{difficultyOf(result.winRate.value)}.</b>
          {capitalized(playerText(result))} wins {isDone ? '' : 'about '}{roughPercent(result.winRate.value)}%.
        {:else}
          Playtesting…
        {/if}
      </p>
    {/if}
  </div>
  {@render play('Watch', 'auto', { bot: setup.current.bot })}
  {@render play('Play', 'play', {})}
</div>

<style>
  /* Its height is fixed, or a mistake would move the board from under a finger. */
  .bar {
    display: flex;
    align-items: center;
    gap: 4px;
    height: 36px;

    div {
      flex: 1;
      line-height: 1.1;

      button {
        border-color: var(--danger);
        color: var(--danger);
      }
    }
  }
  p {
    font-size: min(0.95rem, 3.7vw);
  }
  b {
    color: var(--gold);
  }
  @media (width < 620px) or (height < 500px) {
    span {
      display: none;
    }
    .bar > :is(a, button) {
      width: 38px;
      padding: 0;
    }
  }
</style>
