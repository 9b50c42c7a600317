import { BOTS, CLASSIC, HIT_RULES, LIMITS, REFILLS, rulesOf, type Encounter, type RuleChanges } from '@campus/battle';
import { json, seed, threads, type CommandValues } from '../input/common-settings';
import { choice, count, factor, inGroup, text, toggle, type Values } from '../input/setting';
import { csvKind, outputFile } from '../output/output';
import { ANY_HEADERS } from './csv-rows';
import { charm, edition, rank } from './expedition/settings';
import { stage } from './stages';
import { STAGE_TWEAKS, TWEAK_SETTINGS, tweakIn } from './tweaks';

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

const SHARED_SETTINGS = {
  stage,
  team: {
    ...text(
      'names',
      'three characters by lane, such as coral-lancer,tide-oracle,kelp-warden (default: drawn by the seed)',
    ),
    doesLastCount: true,
  },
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

/** What `--vary` may name, beside a stage's tweaks. */
export const VARIABLE_SETTINGS = { bot, ...RULE_SETTINGS };

const EXPEDITION_SETTINGS = inGroup('The Expedition (which has its own stages and rules):', {
  expedition: {
    ...toggle('play whole runs of the Expedition; --vary then takes charm, rank or bot'),
    conflicts: ['stage', 'maxMoves', ...Object.keys({ ...RULE_SETTINGS, ...TWEAK_SETTINGS })],
  },
  edition,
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
  csv: outputFile('write a row for each battle or run', csvKind('battle sim', ...ANY_HEADERS)),
  threads,
  ...SHARED_SETTINGS,
  ...EXPEDITION_SETTINGS,
};
export type SimValues = CommandValues<typeof SIM_SETTINGS>;

export function ruleChangesOf(values: SharedValues, encounter: Encounter): RuleChanges {
  const given = Object.entries(values);
  const tweaks = given.filter(([key]) => !(key in RULE_SETTINGS) && STAGE_TWEAKS.keyOf(key));
  return {
    ...Object.fromEntries(given.filter(([key]) => key in RULE_SETTINGS)),
    tweaks: Object.fromEntries(tweaks.map(([key, value]) => [tweakIn(encounter, key), Number(value)])),
  };
}
