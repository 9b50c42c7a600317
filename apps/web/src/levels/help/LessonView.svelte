<script lang="ts">
  import type { Lesson } from './contents';
  import LessonPicture from './LessonPicture.svelte';

  const { lesson }: { lesson: Lesson } = $props();
  const { picture, title, text } = $derived(lesson);
</script>

<div>
  <LessonPicture {picture} />
  <p><b>{title}.</b> {text}</p>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.6em;
    line-height: 1.2;
  }
  b {
    color: var(--gold);
  }
</style>
