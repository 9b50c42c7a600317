// What the coach says: a tip on each new thing, the lessons of a first battle, and how to aim an ability.
import { abilityText, STAGES, type Battle, type Fighter } from '@campus/battle';
import { preferences } from '../../storage/preferences';
import { canUseAbility } from '../game/ability-picker.svelte';
import type { BattleSource, Game } from '../game/game';
import type { Topic } from './rule-topics';
import { seenTips } from './seen-tips';
import { TOPICS } from './topics';

/** Stands among the tips seen for a first battle that has been played to its end. */
const LESSONS_SEEN = 'lessons';

/** Explains each thing once, where it first appears. A tip stays up until it has been dismissed. */
export class Tips {
  shown = $state.raw<Topic | undefined>();
  #seen: readonly string[] = [];
  readonly #isRemembered: boolean;

  constructor({ isRemembered }: { isRemembered: boolean }) {
    this.#isRemembered = isRemembered;
  }

  /** Whether the player has had neither Classic's help nor a first battle's lessons. */
  get isNewcomer(): boolean {
    return !preferences.current.hasSeenHelp && !this.#hasSeen(LESSONS_SEEN);
  }

  finishLessons(): void {
    if (this.isNewcomer) this.#remember(LESSONS_SEEN);
  }

  lookAt(battle: Battle): void {
    this.shown ??= TOPICS.find(({ id, isIn }) => !this.#hasSeen(id) && isIn?.(battle));
  }

  /** Its game has gone, so the tip waits for the next that it fits. */
  withdraw(): void {
    this.shown = undefined;
  }

  dismiss(): void {
    if (!this.shown) return;
    this.#remember(this.shown.id);
    this.shown = undefined;
  }

  #hasSeen(id: string): boolean {
    return this.#seen.includes(id) || Boolean(seenTips.current?.seen.includes(id));
  }

  #remember(id: string): void {
    this.#seen = [...this.#seen, id];
    if (this.#isRemembered) {
      seenTips.update((latest) => ({ seen: [...(latest?.seen ?? []).filter((each) => each !== id), id] }));
    }
  }
}

const LESSONS = [
  'Swap the two marked gems to line up three or more.',
  'The colour says who attacks, and the lane says who is hit. Every gem counts, so look for long matches.',
  'Blue beats red, red beats green, green beats blue. Pick a gem and point at a neighbour to see the damage first.',
];

const MANA_LESSON = 'A match also fills the mana bar of the character of its colour. A full bar is an ability to use.';

/** The Campaign's first stage always teaches. An Expedition's first battle teaches those who are new to the game. */
export const isTutorial = ({ stage, bout }: BattleSource, isNewcomer: boolean): boolean =>
  stage === STAGES[0]!.id || (isNewcomer && bout?.row === 0);

/** One for each move. An Expedition's first battle may end before any bar is full. */
const lessonsOf = ({ bout }: BattleSource): string[] => (bout ? [...LESSONS, MANA_LESSON] : LESSONS);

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
