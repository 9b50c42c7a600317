<!-- Says what to do while an ability is aimed, and teaches the first stage a step at a time. -->
<script lang="ts">
  import { abilityText, isReady, STAGES } from '@campus/battle';
  import { untrack } from 'svelte';
  import type { Caster } from '../game/caster.svelte';
  import type { Session } from '../game/session.svelte';

  const { session, caster }: { session: Session; caster: Caster } = $props();
  const LESSONS = [
    'Swap the two marked gems to line up three or more.',
    'The colour says who attacks, and the lane says who is hit. Every gem counts, so look for long matches.',
    'Blue beats red, red beats green, green beats blue. Pick a gem and point at a neighbour to see the damage first.',
  ];

  const isFirstStage = $derived(session.stage === STAGES[0]);
  const advice = $derived.by(() => {
    const { teams, figures } = session.battle;
    if (caster.lane !== null) {
      const ability = teams.player[caster.lane]!.unit.ability!;
      return `${ability.name}: ${abilityText(ability)} Choose ${ability.aim === 'ally' ? 'an ally' : 'a foe'}, or a gem to cancel.`;
    }
    if (!isFirstStage) return undefined;
    const ready = teams.player.find(isReady);
    if (ready) {
      return `${ready.unit.name} has full mana. Press ${ready.unit.ability!.name} on the card: it costs no turn.`;
    }
    if (teams.computer.some((enemy) => enemy.warning !== null)) {
      return 'A red bar is a warning: that enemy uses its ability next, unless it falls first.';
    }
    return LESSONS[figures.playerMoves];
  });

  $effect(() => {
    if (isFirstStage && session.battle.moves === 0) void untrack(() => session.showHint());
  });
</script>

{#if advice}<p role="note">{advice}</p>{/if}

<style>
  /* It lies over the status bar, so that it hides nothing of the battle. */
  p {
    position: absolute;
    inset: calc(100% + var(--gap)) 0 auto;
    z-index: 7;
    display: grid;
    place-content: center;
    min-height: min(var(--status), 56px);
    padding: 2px 12px;
    border: 2px solid var(--gold);
    border-radius: 12px;
    background: #2a2150;
    font-size: clamp(11px, var(--cell) * 0.3, 15px);
    line-height: 1.15;
    text-align: center;
    pointer-events: none;

    @media (height < 500px) {
      inset-inline: -170px -130px;
    }
  }
</style>
