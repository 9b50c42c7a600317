// The door through which every stage comes, ours too. What a file leaves out is as in the Campaign.
import { about, choice, integer, line, record, type Schema } from '@campus/input/shape';
import { CLASSIC } from '../classic/classic';
import { LANES, type BoardRules, type CombatRules, type Encounter } from '../core/definition/encounter';
import { rootPlace } from '../core/definition/errors';
import {
  BOARD_FIELDS,
  ENCOUNTER_FIELDS,
  NAME,
  OPTIONAL_BOARD_FIELDS,
  OPTIONAL_FIELDS,
  RULE_FIELDS,
} from '../core/reading/encounter-shape';
import { completeEncounter } from '../core/reading/read-encounter';
import { LIBRARY } from './abilities';

/** An encounter with a name. */
export interface Stage {
  readonly id: string;
  readonly name: string;
  /** Told before the battle; empty if there is nothing to tell. */
  readonly idea: string;
  readonly encounter: Encounter;
}

const FORMAT = { name: 'campus-stage', version: 1 };
/** Editors look for it beside the stage. */
export const SCHEMA_FILE = 'campus-stage.schema.json';

export const USUAL_BOARD: BoardRules = { ...CLASSIC.board, refill: 'calm', specials: true };
export const USUAL_RULES: CombatRules = {
  ...CLASSIC.rules,
  hit: 'per-tile',
  damageScale: 0.1,
  characterHealth: 6,
  enemyHealth: 6,
};

interface Heading {
  readonly $schema?: string;
  readonly format: typeof FORMAT;
  readonly id?: string;
  readonly name: string;
  readonly idea?: string;
}

const STAGE = record<Heading & Omit<Encounter, 'roster'> & Partial<Pick<Encounter, 'roster'>>>(
  {
    $schema: line(2000),
    format: record({ name: choice([FORMAT.name]), version: integer(1, FORMAT.version) }),
    id: about('Names it in results. Its name, if left out.', NAME),
    name: NAME,
    idea: about('Told before the battle.', line(500)),
    ...ENCOUNTER_FIELDS,
    board: record(BOARD_FIELDS, { ...USUAL_BOARD, ...OPTIONAL_BOARD_FIELDS }),
    rules: record(RULE_FIELDS, USUAL_RULES),
  },
  {
    $schema: undefined,
    id: undefined,
    idea: undefined,
    board: USUAL_BOARD,
    rules: USUAL_RULES,
    realmRule: null,
    mana: 24,
    // Two healers could otherwise hold out for ever.
    overtime: { after: 50, percent: 10 },
    burns: 'side-by-side',
    opens: 'player',
    par: null,
    roundsHealth: true,
    waves: [],
    endless: [],
    roster: undefined,
    draw: 'any',
    enemies: [],
    characters: LIBRARY.characters,
    abilities: [],
    elements: CLASSIC.elements,
    ...OPTIONAL_FIELDS,
  },
);

export const STAGE_SCHEMA: Schema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'A stage of Campuses and Puzzles',
  ...STAGE.schema,
};

/** Reads the JSON value of a stage file. A refusal's `path` says where the mistake is. */
export function readStage(value: unknown): Stage {
  const place = rootPlace('the stage', 'invalid-encounter');
  const { format } = place.record('A stage', value);
  if (format === undefined) {
    place.fail(`This is not a ${FORMAT.name}: it lacks "format": ${formatValue(FORMAT, null)}.`);
  }
  place.at('format').format(format, FORMAT);
  const file = STAGE.read(value, place);
  if (!file.roster && file.characters.length < LANES) {
    place
      .at('characters')
      .fail(`A team takes ${LANES} characters: define more, or name some of ours too under roster.`);
  }
  const { name, id = name, idea = '', roster = file.characters.map((character) => character.name) } = file;
  const fields = Object.keys(ENCOUNTER_FIELDS)
    .filter((key) => key in file || key === 'roster')
    .map((key) => [key, key === 'roster' ? roster : file[key as keyof Encounter]]);
  return { id, name, idea, encounter: completeEncounter(Object.fromEntries(fields) as Encounter, place, LIBRARY) };
}

/** A stage from the fields of a file, less its format. */
export const defineStage = (fields: object): Stage => readStage({ format: FORMAT, ...fields });

/** The file that {@link readStage} reads, with nothing left out: a row of the board, a wave, a unit or a rule to a line. */
export function formatStage({ id, name, idea, encounter }: Stage): string {
  return `${formatValue({ $schema: SCHEMA_FILE, format: FORMAT, id, name, ...(idea && { idea }), ...encounter }, '')}\n`;
}

const ON_SEVERAL_LINES = [
  '',
  'board',
  'layout',
  'belts',
  'curtains',
  'rules',
  'waves',
  'enemies',
  'characters',
  'abilities',
  'elements',
  'charms',
  'charms[]',
];

function formatValue(value: unknown, key: string | null, indent = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const [open, close] = isList ? '[]' : '{}';
  const isTall = key !== null && ON_SEVERAL_LINES.includes(key);
  const items = Object.entries(value).map(([name, item]) =>
    isList
      ? formatValue(item, isTall ? `${key}[]` : null, `${indent}  `)
      : `${JSON.stringify(name)}: ${formatValue(item, isTall ? name : null, `${indent}  `)}`,
  );
  if (items.length === 0) return `${open}${close}`;
  if (isTall) return `${open}\n${items.map((item) => `${indent}  ${item}`).join(',\n')}\n${indent}${close}`;
  return isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}
