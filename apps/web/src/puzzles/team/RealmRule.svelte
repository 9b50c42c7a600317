<script lang="ts">
  import type { Encounter } from '@campus/battle';
  import TopicPicture from '../help/TopicPicture.svelte';
  import { topicOf } from '../help/topics';

  const { encounter }: { encounter: Encounter } = $props();
  const rule = $derived(encounter.realmRule && topicOf(encounter.realmRule));
</script>

{#if rule}
  <div class="rule">
    <TopicPicture topic={rule} />
    <p><b>{rule.name}.</b> {rule.text}</p>
  </div>
{/if}

<style>
  .rule {
    --picture: 2em;
    display: flex;
    align-items: center;
    gap: 0.4em;

    b {
      color: var(--gold);
    }
  }
</style>
