import {
  BOTS,
  CLASSIC,
  HIT_RULES,
  REFILLS,
  resolveRules,
  STAGE_IDS,
  TWEAKS,
  type Rules,
  type Stage,
} from '@campus/battle';
import { json, seed, threads } from '../input/common-settings';
import { choice, count, factor, inGroup, type Values } from '../input/setting';

const RULE_SETTINGS = inGroup("Rules (the defaults are Classic's, or the stage's; an x is from 0.001 to 1000):", {
  rows: count(`rows of the board (default: ${CLASSIC.rows})`, 3, 32),
  laneWidth: count(`columns in each of the three lanes (default: ${CLASSIC.laneWidth})`, 1, 10),
  refill: choice(`${REFILLS.join(' or ')} (default: ${CLASSIC.refill})`, REFILLS),
  hit: choice(`${HIT_RULES.join(' or ')} (default: ${CLASSIC.hit})`, HIT_RULES),
  computer: choice(`the computer's bot (default: ${CLASSIC.computer})`, BOTS),
  damageScale: factor('multiplies all damage'),
  enemyDamage: factor("multiplies the enemies' damage"),
  characterHealth: factor("multiplies the characters' health"),
  enemyHealth: factor("multiplies the enemies' health"),
});

const TWEAK_SETTINGS = inGroup(
  'Balance (for both sides):',
  Object.fromEntries(
    TWEAKS.map((name) => [
      name,
      factor(name.replace(/(\w+)([A-Z]\w+)/, 'multiplies the $2 of $1 units').toLowerCase()),
    ]),
  ),
);

const maxMoves = count("stop a bot's run after so many of its moves (default: 1000)", 1, 1e6);
export const DEFAULT_MAX_MOVES = 1000;

export const PLAY_SETTINGS = {
  seed,
  bot: choice(`let a bot play for you: ${BOTS.join(', ')}`, BOTS),
  maxMoves,
  json,
  ...RULE_SETTINGS,
  ...TWEAK_SETTINGS,
};

export const SIM_SETTINGS = {
  games: count('how many runs (default: 10k), or battles at each stage (default: 1k)', 1, 1e9),
  stage: choice(`a stage of the Campaign, from ${STAGE_IDS[0]} to ${STAGE_IDS.at(-1)}, or all`, [...STAGE_IDS, 'all']),
  bot: choice(`who plays for the player: ${BOTS.join(', ')} (default: random)`, BOTS),
  maxMoves,
  seed,
  threads,
  json,
  ...RULE_SETTINGS,
  ...TWEAK_SETTINGS,
};

export function rulesOf(values: Values<typeof RULE_SETTINGS>, stage?: Stage): Rules {
  const pick = (keys: string[]): object =>
    Object.fromEntries(Object.entries(values).filter(([key]) => keys.includes(key)));
  return resolveRules({ ...pick(Object.keys(RULE_SETTINGS)), tweaks: pick(TWEAKS) }, stage?.rules);
}
