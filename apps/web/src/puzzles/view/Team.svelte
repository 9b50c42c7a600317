<script lang="ts">
  import { aimOf, tagOf, type Attack, type Side } from '@campus/battle';
  import type { Caster } from '../game/caster.svelte';
  import type { Scene } from '../game/scene.svelte';
  import AbilityBar from './AbilityBar.svelte';
  import Conditions from './Conditions.svelte';
  import UnitCard from './UnitCard.svelte';

  interface Props {
    side: Side;
    scene: Scene;
    preview: readonly Attack[] | null | undefined;
    caster: Caster;
    canPlay: boolean;
  }

  const { side, scene, preview, caster, canPlay }: Props = $props();

  const attackers = $derived(
    scene.turn === side
      ? [...scene.attackers, ...(preview ?? []).flatMap((attack) => attack.attackers.map(({ lane }) => lane))]
      : [],
  );
  const threats = $derived(scene.turn === side ? [] : (preview ?? []).flatMap((attack) => attack.hits));

  /** The abilities of which enemies have warned the unit in a lane. */
  const warningsFor = (lane: number): string[] =>
    scene.teams.computer.flatMap((enemy) =>
      enemy.warning === lane && aimOf(enemy) === side ? [enemy.unit.ability!.name] : [],
    );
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
        onaim={caster.canAimAt(side, lane) ? () => caster.aimAt(lane) : undefined}
        footer={fighter.unit.ability ? footer : undefined}
      />
      {#snippet footer()}
        <Conditions {fighter} warnings={warningsFor(lane)} />
        <AbilityBar
          {fighter}
          isChosen={side === 'player' && caster.lane === lane}
          onchoose={side === 'player' ? () => canPlay && caster.toggle(lane) : undefined}
        />
      {/snippet}
    {/each}
  {/key}
</section>

<style>
  section {
    display: grid;
    grid-template: var(--card-height) / repeat(3, calc(3 * var(--cell)));
  }
</style>
