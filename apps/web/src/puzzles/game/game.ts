import {
  CLASSIC,
  CLASSIC_STAGE,
  foeOf,
  createBattle,
  describe,
  readBattle,
  REALMS,
  STAGE_IDS,
  stageOf,
  TONES,
  type Battle,
  type EncounterRecipe,
  type CampaignStage,
  type Message,
  type Realm,
} from '@campus/battle';
import { plural } from '@campus/input';
import { check, type Layout } from '../../storage/store.svelte';
import type { Bookmark } from '../../ui/feature';

/** A battle as it is saved. */
export interface Game {
  /** The id of the Campaign's stage; null in the other modes. */
  readonly stage: string | null;
  /** Only in a battle of the Expedition. */
  readonly bout?: EncounterRecipe | undefined;
  readonly battle: Battle;
  readonly log: readonly Message[];
}

/** Without a stage it is Classic, where the seed draws the team. */
export function newGame(seed: string, stage?: CampaignStage, team?: readonly string[]): Game {
  const { battle, events } = createBattle({ encounter: stage?.encounter ?? CLASSIC, seed, team });
  return { stage: stage?.id ?? null, battle, log: events.flatMap(describe) };
}

/** Where a battle is fought. */
export type Venue = Pick<Game, 'stage' | 'bout'>;

export const nameOf = ({ stage, bout }: Venue): string =>
  (bout ? foeOf(bout.foe) : (stageOf(stage) ?? CLASSIC_STAGE)).name;

/** Classic has none. */
export const realmOf = ({ stage, bout, battle }: Game): Realm | undefined =>
  bout ? REALMS.find(({ style }) => style === battle.teams.computer[0]!.unit.style) : stageOf(stage)?.realm;

export const isUnderWay = (game: Game | null): game is Game => Boolean(game?.battle.turn);

/** A game goes by `name`, its stage or its wave. */
export const gameText = ({ stage, battle: { wave, figures } }: Game, name?: string): string =>
  `${name ?? stageOf(stage)?.name ?? `Wave ${wave}`}, after ${plural(figures.playerMoves, 'move')}.`;

/** The way back to a mode's game, which is at `hash`. */
export function bookmarkOf(game: Game | null, hash: string, name?: string): Bookmark {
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
  (stages: readonly (string | null)[] = [null, ...STAGE_IDS]): Layout<Game>['read'] =>
  (stored) => {
    const stage = stages.find((each) => each === stored.stage);
    if (stage === undefined) check.fail('Its stage is unknown.');
    return { stage, battle: readBattle(stored.battle), log: readLog(stored.log) };
  };
