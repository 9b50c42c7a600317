// A battle follows from its stage or recipe, its seed, team and actions, so those are all that its link holds.
import {
  CLASSIC,
  CLASSIC_STAGE,
  isEndless,
  stageOf,
  type Action,
  type Battle,
  type Encounter,
  type EncounterRecipe,
} from '@campus/battle';
import { mixSeed } from '@campus/random';
import { hashOf, type Query } from '../../ui/links';
import type { Game } from '../game/game';

export const VERSION = 3;
/** In the place of a stage's id, in a link that holds the recipe of an expedition's encounter. */
export const EXPEDITION = 'expedition';
/** In its place in a link that holds a stage file. */
export const FILE = 'file';
/** Room for over 5,000 actions. */
export const MOST_CHARACTERS = 16_000;

export const STEPS = { u: [-1, 0], d: [1, 0], l: [0, -1], r: [0, 1] } as const;

/** Three characters: a row, a column and a direction; or a lane, a target and `a`. */
function formatAction(action: Action): string {
  if (action.type === 'ability') return `${action.lane}${action.target}a`;
  const { from, to } = action.move;
  const [letter] = Object.entries(STEPS).find(([, [down, across]]) => {
    return from.row + down === to.row && from.col + across === to.col;
  })!;
  return `${from.row.toString(36)}${from.col.toString(36)}${letter}`;
}

const digestOf = (value: unknown): string => (mixSeed(JSON.stringify(value))[0] >>> 0).toString(36);

/** How a battle stands, to tell whether it replays as it was played. */
export const endOf = ({ teams, wave, moves }: Battle): string =>
  digestOf([wave, moves, [...teams.player, ...teams.computer].map(({ health }) => health)]);

/** The fields and their checksum, which comes last so that any cut takes it. */
export const sealed = (fields: Query): Query => ({ ...fields, sum: digestOf(fields) });

export const encounterAt = (stage: string | null): Encounter => (stageOf(stage) ?? CLASSIC_STAGE).encounter;

/** Whether the encounter is one whose win could earn a star. */
export const givesStars = (encounter: Encounter): boolean => encounter.givesStars !== false && !isEndless(encounter);

/** For a game that is taken over, which then neither promises a star nor announces one. */
export const withoutStars = (encounter: Encounter): Encounter =>
  givesStars(encounter) ? { ...encounter, givesStars: false, par: null } : encounter;

/** A stage file's names may hold any sign, so a link gives each of its characters by number. */
export const teamField = ({ characters }: Encounter, team: readonly string[]): string =>
  team.map((name) => characters.findIndex((each) => each.name === name)).join('.');

export const readTeamField = ({ characters }: Encounter, field: string): string[] =>
  field.split('.').map((text) => {
    const character = characters.find((_, i) => String(i) === text);
    if (!character) throw new Error('Its team is not of this stage.');
    return character.name;
  });

/** The party's names are the link's `team`. */
const recipeFields = ({ edition, foe, row, rank, party, charms }: EncounterRecipe): Query => ({
  edition: String(edition),
  foe,
  row: String(row),
  rank: String(rank),
  party: party.map(({ training, health }) => `${training}-${health}`).join('.'),
  charms: charms.join('.'),
});

/** The address of a game's replay; null if it would be too long. */
export function replayHash({ stage, file, bout: recipe, battle }: Game): string | null {
  const { encounter, seed, team, origin, actions } = battle;
  const rules = JSON.stringify(encounter.rules);
  const fields = {
    v: String(VERSION),
    stage: recipe ? EXPEDITION : file ? FILE : (stage ?? CLASSIC_STAGE.id),
    ...(file && { file }),
    ...(recipe && recipeFields(recipe)),
    seed,
    team: file ? teamField(encounter, team) : team.join('.'),
    // A save keeps the rules that it began with, and one from the first release has no early moves.
    ...(!recipe && !file && rules !== JSON.stringify(encounterAt(stage).rules) && { rules }),
    ...(encounter.burns !== CLASSIC.burns && { burns: encounter.burns }),
    ...(!recipe && encounter.givesStars === false && { stars: 'none' }),
    ...(origin && { origin: JSON.stringify(origin, (key, value: { name?: string }) => slim(key, value)) }),
    moves: actions.map(formatAction).join(''),
    end: endOf(battle),
  };
  const hash = hashOf('/replay', sealed(fields));
  return hash.length > MOST_CHARACTERS ? null : hash;
}

/** A unit is known by its name. */
const slim = (key: string, value: { name?: string }): unknown => (key === 'unit' ? { name: value.name } : value);
