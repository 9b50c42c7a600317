<!-- A team's dossiers, which only a wide window has room for. Elsewhere a press on a card opens one. -->
<script lang="ts">
  import { tagOf, type Side } from '@campus/battle';
  import type { Scene } from '../game/scene.svelte';
  import Dossier from './Dossier.svelte';

  const { side, scene }: { side: Side; scene: Scene } = $props();
</script>

<section aria-label={side === 'player' ? 'About your characters' : 'About the enemies'} style:grid-area={side}>
  {#each scene.teams[side] as fighter, lane (lane)}<Dossier {fighter} tag={tagOf(side, lane)} />{/each}
</section>

<style>
  section {
    --portrait: min(32cqh, 40cqw);
    --lines: 1;
    --ability-lines: 2;
    display: var(--dossiers, none);
    grid-auto-rows: minmax(0, 1fr);
    gap: var(--gap);
    container-type: size;
  }
</style>
