<script lang="ts">
  import { plural } from '@campus/input';
  import type { Level } from '@campus/match3-engine';
  import type { Snippet } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { lessonsIn } from './lessons';
  import LessonView from './LessonView.svelte';

  const { level, more, onclose }: { level: Level; more: Snippet | undefined; onclose: () => void } = $props();
  const { lesson, scoring, seconds, moves } = $derived(level);
</script>

<Dialog title="How to play" {onclose}>
  <div>
    {#if lesson?.title || lesson?.text}
      <blockquote>
        {#if lesson.title}<b>{lesson.title}</b>{/if}{lesson.text}
      </blockquote>
    {/if}
    {#each lessonsIn(level) as each (each)}<LessonView lesson={each} />{/each}
    {#if seconds && scoring.secondLeft}
      <p>When you win, each second left adds {plural(scoring.secondLeft, 'point')}.</p>
    {:else if scoring.moveLeft > 0 && moves > 0}
      <p>When you win, each move left adds {plural(scoring.moveLeft, 'point')}.</p>
    {/if}
    <p>Press two gems, or drag one. With keys: the arrows, Enter or Space, and Escape.</p>
  </div>
  {#snippet actions()}
    {@render more?.()}
    <button class="primary" onclick={onclose}>Got it</button>
  {/snippet}
</Dialog>

<style>
  div {
    display: grid;
    gap: 0.8em;
    overflow-wrap: anywhere;
  }
  blockquote {
    margin: 0;
    padding-left: 0.7em;
    border-left: 3px solid var(--gold);
    line-height: 1.2;
  }
  b {
    display: block;
    color: var(--gold);
  }
  p {
    color: var(--muted);
  }
</style>
