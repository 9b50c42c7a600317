// Reads a replay's link, and plays its battle through.
import {
  act,
  BURN_RULES,
  CLASSIC,
  CLASSIC_STAGE,
  createBattle,
  describe,
  encounterOf,
  readBattle,
  readRecipe,
  STAGE_IDS,
  UNSTATED_BURNS,
  withRules,
  type Action,
  type Battle,
  type BattleEvent,
  type Encounter,
  type Stage,
} from '@campus/battle';
import { grouped, parseCount, shown } from '@campus/input';
import { check } from '../../storage/store.svelte';
import { hashOf, type Query } from '../../ui/links';
import { sourceOfFile, type BattleSource, type Game } from '../game/game';
import {
  encounterAt,
  endOf,
  EXPEDITION,
  FILE,
  MOST_CHARACTERS,
  readTeamField,
  sealed,
  STEPS,
  VERSION,
  withoutStars,
} from './link';

/** The game after an action, with the lines that it adds to the log. The first frame is the start, and has no action. */
interface Frame {
  readonly battle: Battle;
  readonly events: readonly BattleEvent[];
  readonly lines: Game['log'];
}

export interface Recording extends BattleSource {
  readonly query: Query;
  readonly frames: readonly Frame[];
}

function readAction(text: string): Action {
  const letter = check.choice("A move's last letter", text[2], ['a', 'u', 'd', 'l', 'r']);
  const [row, col] = [parseInt(text[0]!, 36), parseInt(text[1]!, 36)];
  if (letter === 'a') return { type: 'ability', lane: row, target: col };
  const [down, across] = STEPS[letter];
  return { type: 'swap', move: { from: { row, col }, to: { row: row + down, col: col + across } } };
}

interface Setting extends BattleSource {
  readonly encounter: Encounter;
}

function readStageLink({ stage: id = '', burns }: Query): Setting {
  const stage = id === CLASSIC_STAGE.id ? null : id;
  if (stage !== null && !STAGE_IDS.includes(stage)) check.fail(`The stage ${shown(stage)} is unknown.`);
  return { stage, encounter: { ...encounterAt(stage), burns: check.choice('Its burns', burns, BURN_RULES) } };
}

function readRecipeLink({ edition, foe, row, rank, team = '', party = '', charms, burns }: Query): Setting {
  const names = team.split('.');
  const members = party.split('.').map((text, lane) => {
    const [training, health] = text.split('-').map(Number);
    return { name: names[lane], training, health };
  });
  const recipe = readRecipe({
    ...(edition !== undefined && { edition: Number(edition) }),
    foe,
    row: Number(row),
    rank: Number(rank),
    party: members,
    charms: charms ? charms.split('.') : [],
    burns,
  });
  return { stage: null, bout: recipe, encounter: encounterOf(recipe) };
}

/** Throws unless the link is whole, and of a version that can be read. */
function checkLink(query: Query): void {
  if (hashOf('/replay', query).length > MOST_CHARACTERS) {
    check.fail(`The link is too long: a replay has at most ${grouped(MOST_CHARACTERS)} characters.`);
  }
  const { sum, ...fields } = query;
  if (Number(fields.v) > VERSION) {
    check.fail('The link is from a newer release. Update the game to open it.');
  }
  if (sum !== sealed(fields).sum) {
    check.fail('The link is cut short or altered. Ask for it again, and copy all of it.');
  }
}

function readSetting(query: Query, stage: Stage | undefined): Setting {
  if (stage) return { ...sourceOfFile(stage, query.file!), encounter: stage.encounter };
  const { burns } = query.v === '1' ? UNSTATED_BURNS : CLASSIC;
  return (query.stage === EXPEDITION ? readRecipeLink : readStageLink)({ burns, ...query });
}

/** Plays a link's battle through, or throws and says why it cannot. If it holds a file, `stage` is that file's. */
export function readReplay(query: Query, stage?: Stage): Recording {
  checkLink(query);
  const { encounter, ...source } = readSetting(query, stage);
  const { team = '', stars } = query;
  const names = stage ? readTeamField(encounter, team) : team.split('.');
  const frames = [firstFrame(stars === 'none' ? withoutStars(encounter) : encounter, names, query)];
  for (const [i, text] of (query.moves?.match(/.{1,3}/g) ?? []).entries()) {
    try {
      const { battle, events } = act(frames[i]!.battle, readAction(text));
      frames.push({ battle, events, lines: events.flatMap(describe) });
    } catch (error) {
      check.fail(`Move ${grouped(i + 1)} cannot be played. ${(error as Error).message}`);
    }
  }
  if (query.end !== endOf(frames.at(-1)!.battle)) {
    check.fail('The battle does not end as it did for its player: it was played under other rules.');
  }
  return { query, ...source, frames };
}

function firstFrame(usual: Encounter, team: readonly string[], { seed = '', rules, origin }: Query): Frame {
  const encounter = rules
    ? withRules(usual, check.record('its rules', check.json('Its rules', rules), Object.keys(usual.rules)))
    : usual;
  const { battle, events } = createBattle({ encounter, seed, team });
  if (!origin) return { battle, events, lines: events.flatMap(describe) };
  const position = check.record('Its start', check.json('Its start', origin));
  return {
    battle: readBattle({ ...position, encounter, seed, team: battle.team, origin: position, actions: [] }),
    events: [],
    lines: [{ text: 'This replay begins where the battle was taken up from an older save.', tone: 'news' }],
  };
}

/** The game after so many actions. */
export const gameAt = ({ stage, file, bout: recipe, frames }: Recording, position: number): Game => ({
  stage,
  ...(file && { file }),
  ...(recipe && { bout: recipe }),
  battle: frames[position]!.battle,
  log: frames.slice(0, position + 1).flatMap(({ lines }) => lines),
});

export const watchHash = ({ query }: Recording): string => hashOf('/replay', query);

export const takeoverHash = (hash: string, from: number): string => hash.replace('?', `?from=${from}&`);

/** The stage file that a link holds, if it holds one. */
async function stageIn(link: Query): Promise<Stage | undefined> {
  if (link.stage !== FILE) return undefined;
  checkLink(link);
  return (await import('../stage/link')).unpackStage(link.file ?? '');
}

/** `from` is null for watching. */
export async function readAddress({
  from,
  ...link
}: Query): Promise<{ recording: Recording; from: number | null } | { problem: string }> {
  try {
    const recording = readReplay(link, await stageIn(link));
    const lastOpen = recording.frames.findLastIndex(({ battle }) => battle.turn);
    return {
      recording,
      from: from === undefined ? null : parseCount(check, 'The move to take over at', from, 0, lastOpen),
    };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}
