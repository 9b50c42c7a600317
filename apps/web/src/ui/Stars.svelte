<script lang="ts" module>
  export const MOST_STARS = 3;
</script>

<script lang="ts">
  import Star from './Star.svelte';

  const { count }: { count: number } = $props();
</script>

<span role="img" aria-label="{count} of {MOST_STARS} stars">
  {#each { length: MOST_STARS }, i (i)}<Star isWon={i < count} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    vertical-align: middle;
  }
</style>
