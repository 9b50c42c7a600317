<script lang="ts">
  import Icon from './Icon.svelte';
  import { preferences } from '../storage/preferences';

  const speed = $derived(preferences.current.speed);
</script>

<button aria-label="Speed {speed}×" title="Speed" onclick={() => preferences.cycleSpeed()}>
  <Icon name="speed" /><span>{speed}×</span>
</button>

<style>
  span {
    min-width: 2.1em;
  }
</style>
