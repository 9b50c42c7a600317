import { abilityText, STAGES, type Fighter } from '@campus/battle';
import { canUseAbility } from '../game/caster.svelte';
import type { Game, Venue } from '../game/game';

const LESSONS = [
  'Swap the two marked gems to line up three or more.',
  'The colour says who attacks, and the lane says who is hit. Every gem counts, so look for long matches.',
  'Blue beats red, red beats green, green beats blue. Pick a gem and point at a neighbour to see the damage first.',
];

const MANA_LESSON = 'A match also fills the mana bar of the character of its colour. A full bar is an ability to use.';

/** The Campaign's first stage always teaches. An Expedition's first battle teaches those who are new to the game. */
export const isTutorial = ({ stage, bout }: Venue, isNewcomer: boolean): boolean =>
  stage === STAGES[0]!.id || (isNewcomer && bout?.row === 0);

/** One for each move. An Expedition's first battle may end before any bar is full. */
const lessonsOf = ({ bout }: Venue): string[] => (bout ? [...LESSONS, MANA_LESSON] : LESSONS);

/** An Expedition's battle has so much that is new, that its tips wait until the lessons are over. */
export const holdsTipsBack = (game: Omit<Game, 'log'>): boolean =>
  game.bout !== undefined && game.battle.figures.playerMoves < lessonsOf(game).length;

/** What a tutorial teaches at this point, if anything. */
export function lessonOf(game: Omit<Game, 'log'>): string | undefined {
  const { battle } = game;
  if (battle.turn !== 'player') return undefined;
  const ready = battle.teams.player.find((fighter) => canUseAbility(fighter, battle))?.unit;
  return ready
    ? `${ready.name} has full mana. Press ${ready.ability!.name} on the card: it costs no turn.`
    : lessonsOf(game)[battle.figures.playerMoves];
}

/** The coach has no room for more. A longer text is in the unit's details. */
const LONGEST_AIMING_TEXT = 130;

export function aimingAdvice({ unit }: Fighter): string {
  const ability = unit.ability!;
  const whom = ability.aim === 'ally' ? 'an ally' : 'a foe';
  const text = `${ability.name}: ${abilityText(ability)}`;
  return `${text.length > LONGEST_AIMING_TEXT ? `${ability.name}.` : text} Choose ${whom}, or press it again to cancel.`;
}
