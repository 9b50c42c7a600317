<!-- Stands in for a page whose code did not come. -->
<script lang="ts">
  import { updates } from '../update/updates.svelte';
  import Mishap from './Mishap.svelte';
</script>

<Mishap title="This page could not be loaded">
  The connection is down, or the game has a new version. Your games are safe.
  {#snippet action()}
    <button class="primary" onclick={() => updates.reload()}>Try again{updates.atStake && ' in a new tab'}</button>
  {/snippet}
</Mishap>
