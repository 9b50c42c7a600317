// The text of a charm or an ability is made from its effects, so that the two always agree. It speaks to the player.
import { MOMENTS, type CharmDesign, type CharmRule, type Effect, type Moment } from '../definition/encounter';
import { EFFECTS, REACHES } from '../rules/effects';
import { FACTS } from '../rules/facts';
import type { Ability } from '../state/fighter';

/** An enemy's allies are the player's enemies. */
const ENEMY_WORDS: Readonly<Record<string, string>> = {
  ally: 'enemy',
  allies: 'enemies',
  foe: 'character',
  foes: 'characters',
  you: 'enemies',
  your: 'enemy',
  'each of your moves': 'each enemy move',
  'your swap': "the computer's swap",
};

/** What a charm does, a sentence for each rule. */
export function charmLines({ holder, lure, rules }: CharmDesign): string[] {
  const lines = rules.map((rule) => {
    const text = ruleText(rule);
    const told = holder
      ? text.replace(/\b(ally|allies|foes?|each of your moves|your swap|your?)\b/g, (word) => ENEMY_WORDS[word]!)
      : text;
    return told.replaceAll('its user', () => holder ?? (rule.when === 'match' ? 'the attacker' : 'its user'));
  });
  const luring = lure ? [`${lure.color} falls in ${lure.percent}% more often`] : [];
  return [...luring, ...lines].map((line) => `${capitalized(line)}.`);
}

function ruleText({ when, if: facts = [], every, percent = 0, effects = [] }: CharmRule): string {
  const words = facts.map((fact) => FACTS[fact].words);
  if (when === 'dealt' || when === 'taken') {
    const amount = `${Math.abs(percent)}% ${percent < 0 ? 'less' : 'more'} damage`;
    if (when === 'dealt') return [`you deal ${amount}`, ...words].join(' ');
    return [`you take ${amount}`, ...words.map((each) => each.replace(/^with /, 'from '))].join(' ');
  }
  // A rule that enrages a calm unit can never act again.
  const isOnce =
    when === 'move' &&
    facts.includes('calm') &&
    effects.some((effect) => effect.do === 'enrage' && effect.on === 'self');
  const parts = isOnce
    ? ['once', ...words.filter((each) => each !== FACTS.calm.words)]
    : [momentText(when, every), ...(when === 'match' ? [matchText(words)] : words)];
  // A match or an ability has a lane, and so a foe of its own.
  const foe = when === 'match' || when === 'cast' ? 'a foe' : 'the weakest foe';
  const whom = { foe, ally: 'the weakest ally', board: when === 'match' ? 'its' : 'a', player: '' };
  const targetOf = (effect: Effect): string => whom[EFFECTS[effect.do].isFor];
  return `${parts.filter(Boolean).join(', ')}: ${effectsText(effects, targetOf)}`;
}

function momentText(when: Moment, every: number | undefined): string {
  const moment = MOMENTS[when];
  const moves = every ? `your moves 1, ${1 + every}, ${1 + 2 * every} and so on` : 'each of your moves';
  if (moment.includes('each move')) return moment.replace('each move', moves);
  return [every && `in ${moves}`, moment].filter(Boolean).join(', ');
}

/** The matches of a move's first step are those that the swap itself makes. */
function matchText(words: readonly string[]): string {
  const others = words.filter((each) => each !== FACTS.first.words);
  const text = (others[0]?.startsWith('with a') ? others : [FACTS.match.words, ...others]).join(' ');
  return others.length < words.length ? text.replace('with', 'when your swap makes') : text;
}

/** What an ability does, in a sentence. */
export function abilityText({ aim, effects }: Ability): string {
  // A card has little room, so several effects leave out a target that they share.
  const isTargetShared = effects.length > 1 && effects.every(({ on = 'target' }) => !REACHES[on].side);
  const sentence = effectsText(effects, (effect) =>
    isTargetShared || EFFECTS[effect.do].isFor === 'board' ? '' : aim === 'foe' ? 'a foe' : 'an ally',
  );
  return `${capitalized(sentence)}.`;
}

/** Some effects as one phrase, which says no verb twice running. */
function effectsText(effects: readonly Effect[], targetOf: (effect: Effect) => string): string {
  return effects
    .map((effect, i) => {
      const whom = REACHES[effect.on ?? 'target'].whom(targetOf(effect));
      const phrase = EFFECTS[effect.do].text(whom, effect).replace('  ', ' ').trim();
      return effect.do === effects[i - 1]?.do ? phrase.replace(/^\w+ /, '') : phrase;
    })
    .map((phrase, i) => (i > 0 && i === effects.length - 1 ? `and ${phrase}` : phrase))
    .join(', ');
}

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
