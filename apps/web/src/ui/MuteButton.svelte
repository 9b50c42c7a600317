<script lang="ts">
  import { preferences } from '../storage/preferences';
  import Icon from './Icon.svelte';

  const isMuted = $derived(preferences.current.isMuted);
</script>

<button aria-label="Mute" title="Mute" aria-pressed={isMuted} onclick={() => preferences.update({ isMuted: !isMuted })}>
  <Icon name={isMuted ? 'muted' : 'sound'} />
</button>
