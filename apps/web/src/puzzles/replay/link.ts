// A battle follows from its stage, seed, team and actions, so those are all that its link holds.
import {
  act,
  CLASSIC_STAGE,
  createBattle,
  describe,
  readBattle,
  stageOf,
  STAGES,
  withRules,
  type Action,
  type Battle,
  type BattleEvent,
  type Encounter,
} from '@campus/battle';
import { grouped, shown } from '@campus/input';
import { mixSeed } from '@campus/random';
import { check } from '../../storage/store.svelte';
import { hashOf, type Query } from '../../ui/links';
import type { Game } from '../game/game';

const VERSION = 1;
/** Room for over 5,000 actions. */
export const MOST_CHARACTERS = 16_000;

/** The game after an action, with the lines that it adds to the log. The first frame is the start, and has no action. */
export interface Frame {
  readonly battle: Battle;
  readonly events: readonly BattleEvent[];
  readonly lines: Game['log'];
}

export interface Recording {
  readonly query: Query;
  readonly stage: string | null;
  readonly frames: readonly Frame[];
}

const STEPS = { u: [-1, 0], d: [1, 0], l: [0, -1], r: [0, 1] } as const;

/** Three characters: a row, a column and a direction; or a lane, a target and `a`. */
function formatAction(action: Action): string {
  if (action.type === 'ability') return `${action.lane}${action.target}a`;
  const { from, to } = action.move;
  const [letter] = Object.entries(STEPS).find(([, [down, across]]) => {
    return from.row + down === to.row && from.col + across === to.col;
  })!;
  return `${from.row.toString(36)}${from.col.toString(36)}${letter}`;
}

function readAction(text: string): Action {
  const letter = check.choice("A move's last letter", text[2], ['a', 'u', 'd', 'l', 'r']);
  const [row, col] = [parseInt(text[0]!, 36), parseInt(text[1]!, 36)];
  if (letter === 'a') return { type: 'ability', lane: row, target: col };
  const [down, across] = STEPS[letter];
  return { type: 'swap', move: { from: { row, col }, to: { row: row + down, col: col + across } } };
}

const digestOf = (value: unknown): string => (mixSeed(JSON.stringify(value))[0] >>> 0).toString(36);

/** How a battle stands, to tell whether it replays as it was played. */
const endOf = ({ teams, wave, moves }: Battle): string =>
  digestOf([wave, moves, [...teams.player, ...teams.computer].map(({ health }) => health)]);

/** The fields and their checksum, which comes last so that any cut takes it. */
export const sealed = (fields: Query): Query => ({ ...fields, sum: digestOf(fields) });

const encounterOf = (stage: string | null): Encounter => (stageOf(stage) ?? CLASSIC_STAGE).encounter;

/** The address of a game's replay; null if it would be too long. */
export function replayHash({ stage, battle }: Game): string | null {
  const { encounter, seed, team, origin, actions } = battle;
  const rules = JSON.stringify(encounter.rules);
  const fields = {
    v: String(VERSION),
    stage: stage ?? CLASSIC_STAGE.id,
    seed,
    team: team.join('.'),
    // A save keeps the rules that it began with, and one from the first release has no early moves.
    ...(rules !== JSON.stringify(encounterOf(stage).rules) && { rules }),
    ...(origin && { origin: JSON.stringify(origin, (key, value: { name?: string }) => slim(key, value)) }),
    moves: actions.map(formatAction).join(''),
    end: endOf(battle),
  };
  const hash = hashOf('/replay', sealed(fields));
  return hash.length > MOST_CHARACTERS ? null : hash;
}

/** A unit is known by its name. */
const slim = (key: string, value: { name?: string }): unknown => (key === 'unit' ? { name: value.name } : value);

/** Plays a link's battle through, or throws and says why it cannot. */
export function readReplay(query: Query): Recording {
  if (hashOf('/replay', query).length > MOST_CHARACTERS) {
    check.fail(`The link is too long: a replay has at most ${grouped(MOST_CHARACTERS)} characters.`);
  }
  const { sum, ...fields } = query;
  if (Number(fields.v) > VERSION) {
    check.fail('The link is from a newer release. Close all its tabs, to update the game.');
  }
  if (sum !== sealed(fields).sum) {
    check.fail('The link is cut short or altered. Ask for it again, and copy all of it.');
  }
  const stage = fields.stage === CLASSIC_STAGE.id ? null : fields.stage!;
  if (stage !== null && !STAGES.some(({ id }) => id === stage)) check.fail(`The stage ${shown(stage)} is unknown.`);

  const frames = [firstFrame(encounterOf(stage), fields)];
  for (const [i, text] of (fields.moves?.match(/.{1,3}/g) ?? []).entries()) {
    try {
      const { battle, events } = act(frames[i]!.battle, readAction(text));
      frames.push({ battle, events, lines: events.flatMap(describe) });
    } catch (error) {
      check.fail(`Move ${grouped(i + 1)} cannot be played. ${(error as Error).message}`);
    }
  }
  if (fields.end !== endOf(frames.at(-1)!.battle)) {
    check.fail('The battle does not end as it did for its player: it was played under other rules.');
  }
  return { query, stage, frames };
}

function firstFrame(usual: Encounter, { seed = '', team = '', rules, origin }: Query): Frame {
  const encounter = rules
    ? withRules(usual, check.record('its rules', check.json('Its rules', rules), Object.keys(usual.rules)))
    : usual;
  const { battle, events } = createBattle({ encounter, seed, team: team.split('.') });
  if (!origin) return { battle, events, lines: events.flatMap(describe) };
  const position = check.record('Its start', check.json('Its start', origin));
  return {
    battle: readBattle({ ...position, encounter, seed, team: battle.team, origin: position, actions: [] }),
    events: [],
    lines: [{ text: 'This replay begins where the battle was taken up from an older save.', tone: 'news' }],
  };
}

/** The game after so many actions. */
export const gameAt = ({ stage, frames }: Recording, position: number): Game => ({
  stage,
  battle: frames[position]!.battle,
  log: frames.slice(0, position + 1).flatMap(({ lines }) => lines),
});
