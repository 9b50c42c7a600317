import {
  BOTS,
  CLASSIC,
  EDITIONS,
  HIGHEST_RANK,
  HIT_RULES,
  LIMITS,
  NEWEST_EDITION,
  REFILLS,
  rulesOf,
  tweaksOf,
  type Encounter,
  type RuleChanges,
} from '@campus/battle';
import { shown, suggestion } from '@campus/input';
import { check } from '../failure';
import {
  choice,
  count,
  factor,
  flagOf,
  inGroup,
  json,
  LIST,
  seed,
  squash,
  text,
  threads,
  toggle,
  type CommandValues,
  type OpenSettings,
  type Setting,
  type Values,
} from '../input/settings';
import { csvKind, outputFile } from '../output/output';
import { ANY_HEADERS } from './csv-rows';
import { stage } from './stages';

// A tweak scales one stat of one style or element. Classic's are listed, but a stage file may have any.
const tweakHelp = (name: string): string =>
  name.replace(/(\w+)([A-Z]\w+)/, '$1 units have x times their base $2').toLowerCase();

export const tweakSettings = (names: readonly string[]): Record<string, Setting<number>> =>
  Object.fromEntries(names.map((name) => [name, factor(tweakHelp(name))]));

const TWEAK_SETTINGS = inGroup(
  "Balance (for both sides; each replaces the stage's value; a stage file's own elements and styles have flags too):",
  tweakSettings(tweaksOf(CLASSIC)),
);

export const STAGE_TWEAKS: OpenSettings = {
  keyOf(name) {
    const [, group, stat] = /^(.+)(strength|agility|health)$/.exec(squash(name)) ?? [];
    return stat && group + stat.charAt(0).toUpperCase() + stat.slice(1);
  },
  setting: { ...factor(''), isHidden: true, conflicts: ['expedition'] },
};

/** The stage's own spelling of a tweak. */
function tweakIn(encounter: Encounter, key: string): string {
  const names = tweaksOf(encounter);
  const fitting = names.filter((name) => squash(name) === squash(key));
  if (fitting.length === 1) return fitting[0]!;
  if (fitting.length > 1) check.fail(`${flagOf(key)} could be ${fitting.map(shown).join(' or ')}: rename one.`);
  const advice = suggestion(flagOf(key), [...names, 'enemyHealth', 'characterHealth'].map(flagOf));
  return check.fail(`${flagOf(key)} names no style or element of this stage. ${advice}`);
}

export const NO_CHARM = 'none';
export const EACH_CHARM = 'all';

/** Of every edition. The run's own is asked once it is known. */
const CHARM_IDS = [...new Set(EDITIONS.flatMap(({ charms }) => charms.map(({ id }) => id)))];

function parseCharm(text: string, choices: readonly string[]): string {
  return (
    choices.find((id) => squash(id) === squash(text)) ??
    check.fail(`There is no charm ${shown(text)}. ${suggestion(text, choices)}`)
  );
}

const edition: Setting<number> = {
  ...count(
    `which edition of its charms, foes and events to play (default: ${NEWEST_EDITION.number})`,
    1,
    EDITIONS.length,
  ),
  needs: 'expedition',
};

export const RANK: Setting<number> = {
  ...count(`how hard it is, from 1 to ${HIGHEST_RANK} (default: 1)`, 1, HIGHEST_RANK),
  choices: Array.from({ length: HIGHEST_RANK }, (_, i) => String(i + 1)),
  needs: 'expedition',
};

const charm: Setting<string[]> = {
  placeholder: LIST,
  help: `charms to hold from the start, such as ${CHARM_IDS.slice(0, 2).join()}`,
  needs: 'expedition',
  addsToVariation: true,
  parse(text, name) {
    // A charm's name has spaces, so they part only ids.
    const isOneName = CHARM_IDS.some((id) => squash(id) === squash(text));
    const words = text.split(isOneName || /[,;]/.test(text) ? /[,;]/ : /\s+/).map((word) => word.trim());
    const ids = words.filter(Boolean).map((word) => parseCharm(word, [...CHARM_IDS, NO_CHARM]));
    const repeated = ids.find((id, i) => ids.indexOf(id) < i);
    if (repeated) check.fail(`${name} has ${repeated} twice: a team holds a charm only once.`);
    return ids.filter((id) => id !== NO_CHARM);
  },
};

/** A value of `--vary charm`. */
export const ADDED_CHARM: Setting<string> = {
  help: '',
  choices: [EACH_CHARM],
  parse: (text) => parseCharm(text, [...CHARM_IDS, NO_CHARM, EACH_CHARM]),
};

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
  rank: RANK,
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
