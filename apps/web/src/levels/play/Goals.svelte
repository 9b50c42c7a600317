<script lang="ts">
  import { grouped } from '@campus/input';
  import type { Attempt, Level } from '@campus/match3-engine';
  import { labelOf } from '../../board/look';
  import Piece from '../../board/Piece.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { capitalized, leftText, subjectOf } from '../words';

  const { goals, level }: { goals: Attempt['goals']; level: Level } = $props();
</script>

<ul aria-label="Goals">
  {#each goals as goal, i (i)}
    {const { look } = $derived(subjectOf(goal, level))}
    {const text = $derived(capitalized(leftText(goal)))}
    <li class={{ isMet: goal.left === 0 }} title={text}>
      <span class="unseen">{text}</span>
      {#if look}<Piece {look} isBare />{/if}
      {#key goal.left}
        <b aria-hidden="true">
          {#if goal.left === 0}<Icon name="tick" />{:else}{grouped(goal.left)}{/if}
        </b>
      {/key}
      {#if !look || look.shape}<small aria-hidden="true">{look ? labelOf(look.kind) : 'points'}</small>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    --cell: 1.9em;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em 0.6em;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2em;
    min-height: var(--cell);
  }
  b {
    display: flex;
    font-size: 1.25em;
  }
  small {
    color: var(--muted);
    font-size: max(11px, 0.8em);
  }
  .isMet b {
    color: #6be895;
  }

  @media (prefers-reduced-motion: no-preference) {
    b {
      animation: pop 250ms;
    }
  }
  @keyframes pop {
    from {
      scale: 1.5;
    }
  }
</style>
