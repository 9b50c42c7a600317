// Every document that a backup holds, with the rule by which two of them become one.
import { plural } from '@campus/input';
import { isUnderWay as isAttemptUnderWay } from '@campus/match3-engine';
import { entryOf as levelOf } from '../levels/catalog';
import { hashOfDay } from '../levels/daily/days';
import { attempts as dailyAttempts, results as dailyResults } from '../levels/daily/saves';
import { attempts, budgetLeft, hashOfLevel, progress as levelProgress } from '../levels/game/saves';
import type { Attempts } from '../levels/play/attempts';
import { BATTLE, campaignMode } from '../puzzles/campaign/mode';
import { progress as campaignProgress } from '../puzzles/campaign/progress';
import { savedTeam } from '../puzzles/campaign/team';
import { classicMode } from '../puzzles/classic/mode';
import { chronicle, endingText, entryOf } from '../puzzles/expedition/chronicle/chronicle';
import { isRunning, locationText, type Run } from '../puzzles/expedition/run';
import { RUN, runOptionsText } from '../puzzles/expedition/run-options';
import { save as runSave } from '../puzzles/expedition/save';
import { gameText, isUnderWay, leadsTo, type Game } from '../puzzles/game/game';
import { shared as firstSave } from '../puzzles/game/shared-save';
import { seenTips } from '../puzzles/help/seen-tips';
import { STAGE_BATTLE, stageMode } from '../puzzles/stage/mode';
import { mergePreferences, preferences } from '../storage/preferences';
import type { Store } from '../storage/store.svelte';
import { dayText } from '../ui/calendar';
import { isUnderWay as isWarUnderWay, mergeTables, savedTable } from '../war/saved-table';
import { drafts } from '../workshop/library/drafts.svelte';
import { store as measures } from '../workshop/pack/measures';
import { mergeLibraries } from '../workshop/library/merge';

interface Stored<Value extends object> {
  readonly store: Store<Value>;
  /** What it holds, in a few words; false if nothing worth a line. */
  summary?(value: Value): string | false;
}

/** A document that can hold all that two of them do. */
interface Merged<Value extends object> extends Stored<Value> {
  merge(here: Value, other: Value): Value;
}

/** A document with room for one game, or for one of each level. A `game` is such a document with one game in it. */
export interface Games<Value extends object = object> extends Stored<Value> {
  /** Left out if it has room for one. */
  readonly slots?: {
    split(value: Value): Value[];
    keyOf(game: Value): string;
    join(games: readonly Value[]): Value;
  };
  /** `void` is a game that holds nothing of the player's, and so makes way without being kept. */
  stateOf(game: Value): 'under way' | 'over' | 'void';
  /** Whether `later` is known to be the same game, played on. */
  leadsTo?(game: Value, later: Value): boolean;
  describe(game: Value): { name: string; text: string; hash: string };
}

/** A document of an earlier release, whose game belongs to another part. */
interface Moved<Value extends object> extends Stored<Value> {
  homeOf(value: Value): Games;
}

export type Part = Merged<object> | Games | Moved<object>;

const merged = <Value extends object>(part: Merged<Value>): Part => part;
const games = <Value extends object>(part: Games<Value>): Games => part;
const moved = <Value extends object>(part: Moved<Value>): Part => part;

const counted = (count: number, noun: string, rest: string): string | false =>
  count > 0 && `${plural(count, noun)} ${rest}`.trim();

const battles = (store: Store<Game>, name: string, hash: string): Games =>
  games({
    store,
    summary: (game) => `${name}: ${gameText(game)}`,
    stateOf: (game) => (isUnderWay(game) ? 'under way' : 'over'),
    leadsTo,
    describe: (game) => ({ name, text: `${gameText(game)}${game.battle.turn ? '' : ' It is over.'}`, hash }),
  });

const levels = ({ store }: Attempts, words: string, placeOf: (key: string) => { name: string; hash: string }): Games =>
  games({
    store,
    summary: ({ saved }) => counted(saved.filter(({ attempt }) => isAttemptUnderWay(attempt)).length, 'level', words),
    slots: {
      split: ({ saved }) => saved.map((each) => ({ saved: [each] })),
      keyOf: ({ saved }) => saved[0]!.key,
      join: (all) => ({ saved: all.flatMap(({ saved }) => saved) }),
    },
    stateOf: ({ saved }) => (isAttemptUnderWay(saved[0]!.attempt) ? 'under way' : 'void'),
    describe({ saved }) {
      const { key, attempt } = saved[0]!;
      const text = `${plural(attempt.score, 'point')}, with ${budgetLeft(attempt)} left.`;
      return { ...placeOf(key), text };
    },
  });

const classic = battles(classicMode.save, 'Classic', '#/classic');
const campaign = battles(campaignMode.save, 'Campaign', BATTLE);

const runText = (run: Run): string => {
  const entry = entryOf(run);
  const { expedition } = run;
  const place = entry ? endingText(entry) : locationText(expedition);
  const { charms, battle } = expedition;
  const fight = battle && !entry ? `, ${plural(battle.figures.playerMoves, 'move')} into the battle` : '';
  return `${runOptionsText(expedition)}. ${place}${fight}, with ${plural(charms.length, 'charm')}.`;
};

export const PARTS: readonly Part[] = [
  classic,
  campaign,
  battles(stageMode.save, 'Stage file', STAGE_BATTLE),
  moved({ store: firstSave, homeOf: ({ stage }) => (stage === null ? classic : campaign) }),
  games({
    store: runSave,
    summary: (run) => `Expedition: ${runText(run)}`,
    stateOf: (run) => (isRunning(run) ? 'under way' : 'over'),
    describe: (run) => ({ name: 'Expedition', text: runText(run), hash: RUN }),
  }),
  levels(attempts, 'under way', (key) => {
    const level = levelOf(key);
    return { name: level?.name ?? key, hash: level ? hashOfLevel(level) : '#/levels' };
  }),
  levels(dailyAttempts, 'of the day under way', (day) => ({
    name: `The level of ${dayText(day)}`,
    hash: hashOfDay(day),
  })),
  merged({
    store: savedTable,
    merge: mergeTables,
    summary: ({ places }) => counted(places.filter(isWarUnderWay).length, 'game', 'of War under way'),
  }),
  merged({
    store: campaignProgress.store,
    merge: campaignProgress.options.merge,
    summary: () => counted(campaignProgress.total, 'star', 'in the Campaign'),
  }),
  merged({
    store: levelProgress.store,
    merge: levelProgress.options.merge,
    summary: () => counted(levelProgress.total, 'star', 'in the levels'),
  }),
  merged({
    store: dailyResults.store,
    merge: dailyResults.options.merge,
    summary: () => counted(dailyResults.solved, 'level', 'of the day solved'),
  }),
  merged({
    store: chronicle.store,
    merge: chronicle.options.merge,
    summary: ({ runs }) => counted(runs.length, 'run', 'in the chronicle'),
  }),
  merged({
    store: drafts.store,
    merge: mergeLibraries,
    summary: ({ packs }) =>
      counted(packs.flatMap(({ levels }) => levels).length, 'draft', `in ${plural(packs.length, 'pack')}`),
  }),
  merged({ store: measures, merge: (here, other) => ({ measures: { ...other.measures, ...here.measures } }) }),
  merged({ store: savedTeam, merge: (here) => here, summary: () => 'Your team' }),
  merged({ store: preferences.store, merge: mergePreferences, summary: () => 'Your settings and best score' }),
  merged({ store: seenTips, merge: (here, other) => ({ seen: [...new Set([...here.seen, ...other.seen])] }) }),
];
