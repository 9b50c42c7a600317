<script lang="ts">
  import type { Topic } from './rule-topics';
  import TopicPicture from './TopicPicture.svelte';

  /** `current` is the id of the one that was asked for. */
  const { topics, current }: { topics: readonly Topic[]; current?: string | null } = $props();
</script>

<ul>
  {#each topics as topic, i (i)}
    <li aria-current={topic.id === current}>
      <TopicPicture {topic} />
      <p><b>{topic.name}</b>{topic.text}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    --picture: clamp(44px, min(10.5dvh, 6vw), 64px);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
    gap: 6px;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 6px;
    border-radius: 10px;
    background: #ffffff0d;
    font-size: clamp(13px, min(2.4dvh, 2vw), 16px);
    line-height: 1.2;
    white-space: pre-line;
  }
  [aria-current='true'] {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  p {
    min-width: 0;
  }
  b {
    display: block;
    color: var(--gold);
  }
</style>
