import {
  CLASSIC,
  CLASSIC_STAGE,
  createBattle,
  describe,
  readBattle,
  REALMS,
  STAGE_IDS,
  stageOf,
  TONES,
  type Battle,
  type Encounter,
  type EncounterRecipe,
  type Message,
  type Realm,
  type Stage,
} from '@campus/battle';
import { isDeepEqual, plural } from '@campus/input';
import { check, type StoreOptions, type Store } from '../../storage/store.svelte';
import type { SaveSummary } from '../../ui/feature';

/** Where a battle's encounter comes from. */
export interface BattleSource {
  /** The id of the Campaign's stage, or `file:` and the name of a file's; null in the other modes. */
  readonly stage: string | null;
  /** Only in a battle of a stage file: that file, as links hold it. */
  readonly file?: string | undefined;
  /** Only in a battle of the Expedition. */
  readonly bout?: EncounterRecipe | undefined;
}

const FILE = 'file:';

export const stageNameOf = (stage: string | null): string =>
  stage?.startsWith(FILE) ? stage.slice(FILE.length) : (stageOf(stage) ?? CLASSIC_STAGE).name;

/** A battle as it is saved. */
export interface Game extends BattleSource {
  readonly battle: Battle;
  readonly log: readonly Message[];
}

/** A store of a game, or the part of a larger one that holds it. */
export type GameSave = Pick<Store<Game>, 'name' | 'current' | 'watch' | 'catchUp' | 'update'>;

/** One way to play battles, with a save of its own. */
export interface Mode {
  readonly save: GameSave;
  /** Keeps the stars or the record that a game has earned. */
  readonly reward?: (game: Game) => void;
  /** Whether it writes nothing else of the player's, not even the tips seen. */
  readonly isPractice?: boolean;
}

/** Without a stage it is Classic, where the seed draws the team. */
export function newGame(seed: string, stage?: Stage, team?: readonly string[]): Game {
  const { battle, events } = createBattle({ encounter: stage?.encounter ?? CLASSIC, seed, team });
  return { stage: stage?.id ?? null, battle, log: events.flatMap(describe) };
}

/** A file may give itself the id of one of our stages, so it goes by its name. */
export const sourceOfFile = ({ name }: Stage, file: string): BattleSource => ({ stage: FILE + name, file });

/** That of the first of its enemies who is from one. */
export const realmOfEnemies = ({ enemies }: Encounter): Realm | undefined =>
  enemies.flatMap((enemy) => REALMS.filter(({ style }) => style === enemy.style))[0];

/** Classic has none. */
export function realmOf({ stage, bout, battle }: Game): Realm | undefined {
  if (bout) return REALMS.find(({ style }) => style === battle.teams.computer[0]!.unit.style);
  return stage?.startsWith(FILE) ? realmOfEnemies(battle.encounter) : stageOf(stage)?.realm;
}

export const isUnderWay = (game: Game | null): game is Game => Boolean(game?.battle.turn);

const startOf = ({ stage, battle: { encounter, seed, team, origin } }: Game) => [stage, encounter, seed, team, origin];

/** Whether `later` is the same game, as it stands or played on. */
export function leadsTo(game: Game, later: Game): boolean {
  const { actions } = game.battle;
  return isDeepEqual([startOf(game), actions], [startOf(later), later.battle.actions.slice(0, actions.length)]);
}

/** A game goes by `name`, its stage or its wave. */
export const gameText = ({ stage, battle: { wave, figures } }: Game, name?: string): string =>
  `${name ?? (stage ? stageNameOf(stage) : `Wave ${wave}`)}, after ${plural(figures.playerMoves, 'move')}.`;

/** The way back to a mode's game, which is at `hash`. */
export function saveSummaryOf(game: Game | null, hash: string, name?: string): SaveSummary {
  if (!game) return {};
  return game.battle.turn ? { resume: { hash, text: gameText(game, name) } } : { result: hash };
}

export const readLog = (value: unknown): Message[] =>
  check.list('log', value).map((line) => {
    const { text, tone } = check.record('A line of the log', line);
    return { text: check.text('A line of the log', text), tone: check.choice('A tone', tone, TONES) };
  });

/** The reader of a save that may hold a battle of these stages; null stands for Classic. */
export const gameReader =
  (stages: readonly (string | null)[] = [null, ...STAGE_IDS]): StoreOptions<Game>['read'] =>
  (stored) => {
    const stage = stages.find((each) => each === stored.stage);
    if (stage === undefined) check.fail('Its stage is unknown.');
    return { stage, battle: readBattle(stored.battle), log: readLog(stored.log) };
  };

/** Reads the save of a stage file's battle. */
export const readFileGame: StoreOptions<Game>['read'] = (stored, version) => {
  const stage = check.text('stage', stored.stage);
  if (!stage.startsWith(FILE)) check.fail('Its stage is not that of a file.');
  return { ...gameReader([stage])(stored, version), file: check.text('file', stored.file) };
};
