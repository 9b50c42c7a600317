<script lang="ts">
  import { tagOf, type Attack, type Side } from '@campus/battle';
  import { canUseAbility, type AbilityPicker } from '../../game/ability-picker.svelte';
  import type { Scene } from '../../game/scene.svelte';
  import { badgesOf } from '../../help/rule-topics';
  import LazyDialog from '../LazyDialog.svelte';
  import AbilityBar from './AbilityBar.svelte';
  import UnitCard from './UnitCard.svelte';

  interface Props {
    side: Side;
    scene: Scene;
    preview: readonly Attack[] | null | undefined;
    abilityPicker: AbilityPicker;
    canPlay: boolean;
  }

  const { side, scene, preview, abilityPicker, canPlay }: Props = $props();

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
      hitEffects={scene.hitEffects.filter((effect) => effect.side === side && effect.lane === lane)}
      onaim={abilityPicker.canAimAt(side, lane) ? () => abilityPicker.aimAt(lane) : undefined}
      whyNoTarget={abilityPicker.whyNoTarget(side, lane)}
      onopen={() => (openLane = lane)}
    >
      {#if fighter.unit.ability}
        <AbilityBar
          {fighter}
          isUsable={side === 'player' && canUseAbility(fighter, scene)}
          hasKey={abilityPicker.lane === null}
          isChosen={side === 'player' && abilityPicker.lane === lane}
          onchoose={side === 'player' ? () => canPlay && abilityPicker.toggle(lane) : undefined}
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
