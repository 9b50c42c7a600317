<script lang="ts">
  import { tagOf, type Attack, type Side } from '@campus/battle';
  import type { Scene } from '../game/scene.svelte';
  import UnitCard from './UnitCard.svelte';

  const { side, scene, preview }: { side: Side; scene: Scene; preview: readonly Attack[] | null | undefined } =
    $props();

  const attackers = $derived(
    scene.turn === side
      ? [...scene.attackers, ...(preview ?? []).flatMap((attack) => attack.attackers.map(({ lane }) => lane))]
      : [],
  );
  const threats = $derived(scene.turn === side ? [] : (preview ?? []).flatMap((attack) => attack.hits));
</script>

<section aria-label={side === 'player' ? 'Your characters' : 'Enemies'}>
  {#key side === 'computer' && scene.wave}
    {#each scene.teams[side] as fighter, lane (lane)}
      <UnitCard
        {fighter}
        tag={tagOf(side, lane)}
        isAttacking={attackers.includes(lane)}
        threats={threats.filter((hit) => hit.lane === lane)}
        blows={scene.blows.filter((blow) => blow.side === side && blow.lane === lane)}
      />
    {/each}
  {/key}
</section>

<style>
  section {
    display: grid;
    grid-template: var(--card) / repeat(3, calc(3 * var(--cell)));
  }
</style>
