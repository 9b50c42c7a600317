<!-- How often a character has been trained. -->
<script lang="ts">
  import { MOST_TRAINING } from '@campus/battle';

  const { count }: { count: number } = $props();
  const label = $derived(`Training ${count} of ${MOST_TRAINING}`);
</script>

<span role="img" aria-label={label} title={label}>
  {#each { length: MOST_TRAINING }, i}<i class={{ done: i < count }}></i>{/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.35em;
    padding: 0.15em;
  }
  i {
    width: 0.55em;
    height: 0.55em;
    border: 1px solid var(--muted);
    rotate: 45deg;
  }
  .done {
    border-color: var(--gold);
    background: var(--gold);
  }
</style>
