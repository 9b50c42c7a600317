<!-- The charms of both sides in words, the enemy's first. -->
<script lang="ts">
  import { charmLines, type CharmDesign } from '@campus/battle';
  import Dialog from '../../ui/Dialog.svelte';
  import { charmPictureOf } from '../art/pictures';
  import TopicList from '../help/TopicList.svelte';

  interface Props {
    charms: readonly CharmDesign[];
    advice: string | undefined;
    /** The name of the charm that was pressed. */
    current: string | null;
    onclose: () => void;
  }

  const { charms, advice, current, onclose }: Props = $props();
  const groups = $derived(
    [...new Set(charms.map(({ holder }) => holder))]
      .sort((a, b) => Number(!a) - Number(!b))
      .map((holder) => ({ holder, held: charms.filter((charm) => charm.holder === holder) })),
  );

  const topicOf = (charm: CharmDesign) => {
    const { name } = charm;
    return { id: name, name, text: charmLines(charm).join('\n'), picture: charmPictureOf(name) };
  };
</script>

<Dialog title="Charms" isWide={charms.length > 4} {onclose}>
  {#each groups as { holder, held }, i (holder)}
    <h3>{holder ?? 'Your team'}</h3>
    {#if advice && holder && i === 0}<p>{advice}</p>{/if}
    <TopicList topics={held.map(topicOf)} {current} />
  {/each}
  {#snippet actions()}
    <button class="primary" onclick={onclose}>Close</button>
  {/snippet}
</Dialog>

<style>
  h3 {
    margin-block: 0.5em 0.2em;
  }
  p {
    margin-bottom: 0.4em;
  }
</style>
