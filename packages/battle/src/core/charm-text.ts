// A charm's text is made from its rules, so that the two always agree. It speaks to the player, whoever holds the charm.
import { MOMENTS, type CharmDesign, type CharmRule, type Moment } from './charm-design';
import { capitalized, EFFECTS, effectsText, type Effect } from './effects';
import { FACTS } from './facts';

const ORDINALS = ['second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

/** An enemy's allies are the player's enemies. */
const ENEMY_WORDS: Readonly<Record<string, string>> = {
  ally: 'enemy',
  allies: 'enemies',
  foe: 'character',
  foes: 'characters',
  you: 'enemies',
  move: 'enemy move',
};

/** What a charm does, a sentence for each rule. */
export function charmLines({ holder, lure, rules }: CharmDesign): string[] {
  const lines = rules.map((rule) => {
    const text = ruleText(rule);
    const told = holder
      ? text.replace(/\b(ally|allies|foes?|you|move(?=[:,]))\b/g, (word) => ENEMY_WORDS[word]!)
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
    return [`you ${when === 'dealt' ? 'deal' : 'take'} ${amount}`, ...words].join(' ');
  }
  // A rule that enrages a calm unit can never act again.
  const isOnce =
    when === 'move' &&
    facts.includes('calm') &&
    effects.some((effect) => effect.do === 'enrage' && effect.on === 'self');
  const parts = isOnce
    ? ['once', ...words.filter((each) => each !== FACTS.calm.words)]
    : [momentText(when, every, words), ...words];
  const targetOf = (effect: Effect): string => (EFFECTS[effect.do].isFor === 'foe' ? 'a foe' : 'the weakest ally');
  return `${parts.filter(Boolean).join(when === 'match' ? ' ' : ', ')}: ${effectsText(effects, targetOf)}`;
}

/** Empty for a match, if its first fact tells of one. */
function momentText(when: Moment, every: number | undefined, facts: readonly string[]): string {
  const moment = MOMENTS[when] || (facts[0]?.startsWith('with a') ? '' : FACTS.match.words);
  if (!every) return moment;
  const nth = `every ${ORDINALS[every - 2] ?? `${every}th`}`;
  return moment.includes('each') ? moment.replace('each', nth) : `in ${nth} move, ${moment}`.trim();
}
