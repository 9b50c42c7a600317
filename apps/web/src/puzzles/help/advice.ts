import { abilityText, STAGES, type Fighter } from '@campus/battle';
import { canUseAbility } from '../game/caster.svelte';
import type { Game } from '../game/game';

const LESSONS = [
  'Swap the two marked gems to line up three or more.',
  'The colour says who attacks, and the lane says who is hit. Every gem counts, so look for long matches.',
  'Blue beats red, red beats green, green beats blue. Pick a gem and point at a neighbour to see the damage first.',
];

export const isTutorial = (stage: Game['stage']): boolean => stage === STAGES[0]!.id;

/** What the first stage teaches at this point, if anything. */
export function lessonOf({ stage, battle }: Pick<Game, 'stage' | 'battle'>): string | undefined {
  if (!isTutorial(stage) || battle.turn !== 'player') return undefined;
  const ready = battle.teams.player.find((fighter) => canUseAbility(fighter, battle))?.unit;
  return ready
    ? `${ready.name} has full mana. Press ${ready.ability!.name} on the card: it costs no turn.`
    : LESSONS[battle.figures.playerMoves];
}

/** The coach has no room for more. A longer text is in the unit's details. */
const LONGEST_AIMING_TEXT = 130;

export function aimingAdvice({ unit }: Fighter): string {
  const ability = unit.ability!;
  const whom = ability.aim === 'ally' ? 'an ally' : 'a foe';
  const text = `${ability.name}: ${abilityText(ability)}`;
  return `${text.length > LONGEST_AIMING_TEXT ? `${ability.name}.` : text} Choose ${whom}, or press it again to cancel.`;
}
