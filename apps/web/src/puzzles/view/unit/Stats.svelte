<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';

  const { stats }: { stats: Partial<Record<keyof typeof STATS, number>> } = $props();
  const STATS = {
    health: ['Health', 'heart'],
    strength: ['Strength', 'strength'],
    agility: ['Agility', 'agility'],
  } as const;
</script>

<span class="stats">
  {#each Object.entries(stats) as [stat, value] (stat)}
    {const [name, icon] = $derived(STATS[stat as keyof typeof STATS])}
    <span title={name}><Icon name={icon} /><span class="unseen">{name}</span> {Number(value.toFixed(1))}</span>
  {/each}
</span>

<style>
  .stats {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0 0.5em;
    font-weight: 800;

    > span {
      position: relative;
      display: flex;
      align-items: center;
      gap: 0.15em;
    }
    :global(svg) {
      color: var(--gold);
      font-size: 0.85em;
    }
  }
</style>
