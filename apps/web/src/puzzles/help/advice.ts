import { abilityText, isReady, STAGES, type Fighter } from '@campus/battle';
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
  const ready = battle.teams.player.find(isReady)?.unit;
  return ready
    ? `${ready.name} has full mana. Press ${ready.ability!.name} on the card: it costs no turn.`
    : LESSONS[battle.figures.playerMoves];
}

export function aimingAdvice({ unit }: Fighter): string {
  const ability = unit.ability!;
  const whom = ability.aim === 'ally' ? 'an ally' : 'a foe';
  return `${ability.name}: ${abilityText(ability)} Choose ${whom}, or press it again to cancel.`;
}
