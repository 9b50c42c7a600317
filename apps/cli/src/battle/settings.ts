import { BOTS, CLASSIC, HIT_RULES, LIMITS, REFILLS, rulesOf, tweaksOf, type RuleChanges } from '@campus/battle';
import { json, seed, threads, type CommandValues } from '../input/common-settings';
import { choice, count, factor, file, inGroup, text, toggle, type Values } from '../input/setting';
import { charm, rank } from './expedition/settings';
import { stage } from './stages';

const classic = rulesOf(CLASSIC);

const RULE_SETTINGS = inGroup(
  "Rules (each replaces the stage's own value; an x is from 0.001 to 1000, and 1 in Classic):",
  {
    rows: count(`rows of the board (Classic: ${classic.rows})`, ...LIMITS.rows),
    laneWidth: count(`columns in each of the three lanes (Classic: ${classic.laneWidth})`, ...LIMITS.laneWidth),
    refill: choice(`${REFILLS.join(' or ')} (Classic: ${classic.refill})`, REFILLS),
    hit: choice(`${HIT_RULES.join(' or ')} (Classic: ${classic.hit})`, HIT_RULES),
    computer: choice(`the computer's bot (Classic: ${classic.computer})`, BOTS),
    damageScale: factor("all damage is x times the formula's"),
    enemyDamage: factor("the enemies' damage is x times a character's"),
    characterHealth: factor('characters have x times their base health'),
    enemyHealth: factor('enemies have x times their base health'),
  },
);

const TWEAK_SETTINGS = inGroup(
  "Balance (for both sides; each replaces the stage's own value):",
  Object.fromEntries(
    tweaksOf(CLASSIC).map((name) => [
      name,
      factor(name.replace(/(\w+)([A-Z]\w+)/, '$1 units have x times their base $2').toLowerCase()),
    ]),
  ),
);

const SHARED_SETTINGS = {
  stage,
  team: text(
    'names',
    'three characters by lane, such as coral-lancer,tide-oracle,kelp-warden (default: drawn by the seed)',
  ),
  maxMoves: count("stop a bot's battle after so many of its moves (default: 1000)", 1, 1e6),
  seed,
  json,
  ...RULE_SETTINGS,
  ...TWEAK_SETTINGS,
};
export type SharedValues = Values<typeof SHARED_SETTINGS>;

export const DEFAULT_MAX_MOVES = 1000;

export const PLAY_SETTINGS = { bot: choice(`let a bot play for you: ${BOTS.join(', ')}`, BOTS), ...SHARED_SETTINGS };

export const DEFAULT_BOT = 'random';

const bot = choice(`who plays for the player: ${BOTS.join(', ')} (default: ${DEFAULT_BOT})`, BOTS);

/** What `--vary` may name. */
export const VARIABLE_SETTINGS = { bot, ...RULE_SETTINGS, ...TWEAK_SETTINGS };

const EXPEDITION_SETTINGS = inGroup('The Expedition (which has its own stages and rules):', {
  expedition: {
    ...toggle('play whole runs of the Expedition; --vary then takes charm, rank or bot'),
    conflicts: ['stage', 'maxMoves', ...Object.keys({ ...RULE_SETTINGS, ...TWEAK_SETTINGS })],
  },
  rank,
  charm,
});

export const SIM_SETTINGS = {
  games: count(
    'how many runs of Classic (default: 10k), or battles at each stage or expeditions (default: 1k)',
    1,
    1e9,
  ),
  bot,
  vary: text('rule', 'a rule or the bot, and values to play on the same seeds, such as enemy-health=2,3,4'),
  csv: file('write a row for each battle or run'),
  threads,
  ...SHARED_SETTINGS,
  ...EXPEDITION_SETTINGS,
};
export type SimValues = CommandValues<typeof SIM_SETTINGS>;

export function ruleChangesOf(values: SharedValues): RuleChanges {
  const pick = (settings: object): Record<string, never> =>
    Object.fromEntries(Object.entries(values).filter(([key]) => key in settings)) as Record<string, never>;
  return { ...pick(RULE_SETTINGS), tweaks: pick(TWEAK_SETTINGS) };
}
