<script lang="ts">
  import { router } from '../../../ui/router.svelte';
  import GameFrame from '../../view/GameFrame.svelte';
  import { readTrail, trailHash } from '../addresses';
  import Muster from './Muster.svelte';
  import Welcome from './Welcome.svelte';

  const { trail, problem } = $derived(readTrail(router.query));
</script>

<GameFrame title="Expedition" onexit={() => router.go('#/')}>
  {#if trail}
    {#key trailHash(trail)}<Muster {trail} />{/key}
  {:else}
    <Welcome {problem} />
  {/if}
</GameFrame>
