<script lang="ts">
  import { tagOf, type Attack, type Side } from '@campus/battle';
  import { canUseAbility, type Caster } from '../game/caster.svelte';
  import type { Scene } from '../game/scene.svelte';
  import { badgesOf } from '../help/badges';
  import AbilityBar from './AbilityBar.svelte';
  import LazyDialog from './LazyDialog.svelte';
  import UnitCard from './UnitCard.svelte';

  interface Props {
    side: Side;
    scene: Scene;
    preview: readonly Attack[] | null | undefined;
    caster: Caster;
    canPlay: boolean;
  }

  const { side, scene, preview, caster, canPlay }: Props = $props();

  const isMover = $derived(scene.battle.turn === side);
  const attackers = $derived(
    isMover
      ? [...scene.attackers, ...(preview ?? []).flatMap((attack) => attack.attackers.map(({ lane }) => lane))]
      : [],
  );
  const threats = $derived(isMover ? [] : (preview ?? []).flatMap((attack) => attack.hits));
  let openLane = $state<number | null>(null);

  const onclose = () => (openLane = null);
  const unitAt = (lane: number) => ({
    fighter: scene.teams[side][lane]!,
    tag: tagOf(side, lane),
    badges: badgesOf(scene.teams, side, lane),
  });
</script>

<section aria-label={side === 'player' ? 'Your characters' : 'Enemies'}>
  {#each scene.teams[side] as fighter, lane (lane)}
    <UnitCard
      {...unitAt(lane)}
      isAttacking={attackers.includes(lane)}
      isArriving={side === 'computer' && scene.wave !== scene.battle.wave}
      threats={threats.filter((hit) => hit.lane === lane)}
      blows={scene.blows.filter((blow) => blow.side === side && blow.lane === lane)}
      onaim={caster.canAimAt(side, lane) ? () => caster.aimAt(lane) : undefined}
      excuse={caster.excuseOf(side, lane)}
      onopen={() => (openLane = lane)}
    >
      {#if fighter.unit.ability}
        <AbilityBar
          {fighter}
          isUsable={side === 'player' && canUseAbility(fighter, scene)}
          hasKey={caster.lane === null}
          isChosen={side === 'player' && caster.lane === lane}
          onchoose={side === 'player' ? () => canPlay && caster.toggle(lane) : undefined}
        />
      {/if}
    </UnitCard>
  {/each}
</section>
{#if openLane !== null}
  <LazyDialog load={() => import('./UnitDetails.svelte')} {onclose}>
    {#snippet children({ default: UnitDetails })}<UnitDetails {...unitAt(openLane!)} {onclose} />{/snippet}
  </LazyDialog>
{/if}

<style>
  section {
    display: grid;
    grid-template: var(--card-height) / repeat(3, var(--card-width));
  }
</style>
