import type { Checker } from '@campus/input';
import { isDeepEqual } from '@campus/input';
import type { Seed } from '@campus/random';
import { rate, type Rate } from '@campus/statistics';
import { optionsOf, PLAYER_KEYS, playerIn, type PaceOptions, type PlayerOptions } from '../bots/players';
import type { Level } from '../level/format/level';
import { parseLevel } from '../level/parse-level';
import { checker } from '../model/errors';
import { MAX_ATTEMPTS, playtest } from '../playtest/playtest';
import type { Playtest } from '../playtest/report';
import { USUAL_ATTEMPTS } from './tune-level';

/** The chance that noise alone fails any level of a pack is below this. */
const FALSE_ALARMS = 0.01;
/** The attempts by the end of each look, as multiples of the first. */
const LOOKS = [1, 4, 16];
/** In standard errors: a smaller difference is worth no further look. */
const SUSPICIOUS = 1.5;
// Shares of the attempts.
const OFTEN_STUCK = 0.05;
const OFTEN_SHUFFLED = 0.5;
/** No bot's play depends on these. */
const IDLE_KEYS = ['$schema', 'name', 'lesson', 'meta', 'stars'];

/** What a check needs of an earlier playtest. */
export type Baseline = Pick<
  Playtest,
  'level' | 'seed' | 'bot' | 'skill' | 'boosters' | 'pace' | 'attempts' | 'wins' | 'movesPlayed'
>;

/** What decides a check. The player and the pace are the baseline's, so those given here are for a level that has none. */
export interface CheckOptions extends PlayerOptions, PaceOptions {
  /** The level's earlier playtest. Without one, the level is `new`. */
  readonly baseline?: Baseline | undefined;
  /** Decides the new attempts. */
  readonly seed: Seed;
  /** How many levels are checked in all. The more there are, the surer each must be. The default is 1. */
  readonly levels?: number | undefined;
  /** A change of the win rate up to this, such as 0.05, passes. The default is 0. */
  readonly tolerance?: number | undefined;
  /** Of the first look. The default is 2,000. A level in doubt gets up to 16 times as many. */
  readonly attempts?: number | undefined;
}

/** `often-stuck`: one attempt in 20 is lost for want of a move. `often-shuffled`: half of them need a shuffle. */
export type LevelWarning = 'never-won' | 'often-stuck' | 'often-shuffled';

/** How a level compares with its baseline. */
export interface LevelCheck {
  /** It is `changed` if its win rate differs by more than chance and the tolerance allow. */
  readonly status: 'same' | 'changed' | 'new';
  /** The baseline's win rate. */
  readonly before: Rate | null;
  /** The same with further attempts at the baseline's level, if any were played. */
  readonly beforeAgain: Rate | null;
  /** Its win rate now. */
  readonly after: Rate;
  /** The keys of the level that differ from the baseline's. */
  readonly editedKeys: readonly string[];
  /** What is wrong with it, changed or not. */
  readonly warnings: readonly LevelWarning[];
  /** How many were played in all. */
  readonly attempts: number;
}

type Counts = Pick<Playtest, 'attempts' | 'wins'>;

/** Tells whether a level's win rate has really changed since an earlier playtest. */
export function checkLevel(level: Level, options: CheckOptions): LevelCheck {
  const check = checker('invalid-option');
  const keys = ['baseline', 'seed', 'levels', 'tolerance', 'attempts', ...PLAYER_KEYS, 'pace'];
  check.record('the options', options, keys);
  const seed = `check ${check.seed(options.seed)}`;
  const first = check.integer('attempts', options.attempts ?? USUAL_ATTEMPTS, 1, 1e6);
  const levels = check.integer('levels', options.levels ?? 1, 1);
  const tolerance = options.tolerance ? check.share('tolerance', options.tolerance) : 0;
  const baseline = options.baseline && baselineOf(checker('invalid-playtest'), options.baseline);
  const player = { ...(baseline ? optionsOf(baseline) : playerIn(options)), pace: baseline?.pace ?? options.pace };

  let attempts = 0;
  function play(played: Level, count: number, from = { seed, firstIndex: attempts }): Playtest {
    attempts += count;
    return playtest({ ...player, ...from, level: played, attempts: count });
  }

  const current = parseLevel(level);
  if (!baseline) {
    const played = play(current, first);
    const nothing = { before: null, beforeAgain: null, editedKeys: [] };
    return { status: 'new', ...nothing, after: played.winRate, warnings: warningsOf(played, played), attempts };
  }

  // If the baseline's own attempts come out as they did, the rules and the bot are as they were. Its level then stands for it.
  const isShort = baseline.attempts <= LOOKS.at(-1)! * first;
  const replayed = isShort ? play(baseline.level, baseline.attempts, { seed: baseline.seed, firstIndex: 0 }) : null;
  const isReplayable = replayed?.wins === baseline.wins && replayed.movesPlayed === baseline.movesPlayed;
  const editedKeys = keysThatDiffer(baseline.level, current);

  let [before, after]: [Counts, Counts] = [baseline, { attempts: 0, wins: 0 }];
  const report = (status: LevelCheck['status'], latest: Playtest): LevelCheck => ({
    status,
    before: rate(baseline.wins, baseline.attempts),
    beforeAgain: before === baseline ? null : rate(before.wins, before.attempts),
    after: rate(after.wins, after.attempts),
    editedKeys,
    warnings: warningsOf(after, latest),
    attempts,
  });
  if (isReplayable && editedKeys.length === 0) return report('same', (after = replayed));

  // A normal variable passes this less often than its share of the false alarms allows.
  const certain = Math.sqrt(2 * Math.log((levels * LOOKS.length) / FALSE_ALARMS));
  for (let look = 0; ; look++) {
    const due = LOOKS[look]! * first;
    const latest = play(current, due - after.attempts);
    after = sum(after, latest);
    if (isReplayable && before.attempts < due) before = sum(before, play(baseline.level, due - before.attempts));
    const distance = distanceOf(before, after, tolerance);
    if (distance >= certain) return report('changed', latest);
    if (distance < SUSPICIOUS || look === LOOKS.length - 1) return report('same', latest);
  }
}

function baselineOf(check: Checker, given: Baseline): Baseline {
  check.record('The baseline', given);
  if ('levels' in given) check.fail('The baseline must be of one level: give one of its levels.');
  if ((given.bot as string) === 'own') {
    check.fail('The baseline was played by a function, which a check cannot play again.');
  }
  const attempts = check.integer("The baseline's attempts", given.attempts, 1, MAX_ATTEMPTS);
  check.integer("The baseline's wins", given.wins, 0, attempts);
  return { ...given, seed: check.seed(given.seed), level: parseLevel(given.level) };
}

const sum = (a: Counts, b: Counts): Counts => ({ attempts: a.attempts + b.attempts, wins: a.wins + b.wins });

function keysThatDiffer(old: Level, current: Level): string[] {
  const keys = [...new Set([...Object.keys(current), ...Object.keys(old)])] as (keyof Level)[];
  return keys.filter((key) => !IDLE_KEYS.includes(key) && !isDeepEqual(old[key], current[key]));
}

/** By how many standard errors two rates differ beyond the tolerance. The ratio of likelihoods stays true for rare wins too. */
function distanceOf(a: Counts, b: Counts, tolerance: number): number {
  const gap = Math.abs(a.wins / a.attempts - b.wins / b.attempts);
  if (gap <= tolerance) return 0;
  const term = (count: number, of: number): number => (count === 0 ? 0 : count * Math.log(count / of));
  const fit = ({ wins, attempts }: Counts): number => term(wins, attempts) + term(attempts - wins, attempts);
  return Math.sqrt(Math.max(0, 2 * (fit(a) + fit(b) - fit(sum(a, b))))) * (1 - tolerance / gap);
}

function warningsOf({ wins }: Counts, { attempts, stuckAttempts, shuffledAttempts }: Playtest): LevelWarning[] {
  const holds: Record<LevelWarning, boolean> = {
    'never-won': wins === 0,
    'often-stuck': stuckAttempts >= OFTEN_STUCK * attempts,
    'often-shuffled': shuffledAttempts >= OFTEN_SHUFFLED * attempts,
  };
  return (Object.keys(holds) as LevelWarning[]).filter((warning) => holds[warning]);
}
