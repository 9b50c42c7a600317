import type { Seed } from '@campus/random';
import { rate, type Rate } from '@campus/statistics';
import { checker } from '../errors';
import type { Level } from '../level/level';
import { parseLevel } from '../level/parse-level';
import type { PaceOptions, PlayerOptions } from '../playtest/players';
import { playtest, type PlaytestOptions } from '../playtest/playtest';
import { angleOf, fitSkill, type Counts, type Sample, type SkillFit } from './skill-fit';

/** Bots play at the skills 0, 0.1 and so on. */
const STEPS = 10;
/** A rough look at a skill takes this share of the attempts. */
const ROUGH = 0.1;

/** How real players did at a level. */
export interface PlayerResults {
  /** As they played it. */
  readonly level: Level;
  /** From 1 up. */
  readonly attempts: number;
  /** How many of those were won. */
  readonly wins: number;
}

/** What decides a calibration. */
export interface CalibrateOptions extends Pick<PlayerOptions, 'boosters'>, PaceOptions {
  /** Decides the bots' attempts. */
  readonly seed: Seed;
  /** At each level, for each skill that is tried. The default shares 20,000 among the levels, but is from 200 to 2,000. */
  readonly attempts?: number | undefined;
}

/** The skill of some real players. */
export interface Calibration {
  /** The one that explains their results best. */
  readonly skill: number;
  /** The lower end of its 95% interval. */
  readonly low: number;
  /** The upper end. */
  readonly high: number;
  /** In the order given. */
  readonly levels: readonly {
    /** The real players'. */
    readonly winRate: Rate;
    /** That of a bot of this skill. */
    readonly expected: number;
    /** By how many standard deviations the players did better than that. Beyond 3 either way, look at the level. */
    readonly surprise: number;
  }[];
}

/** Finds the skill that explains the results of real players best. */
export function calibrateSkill(results: readonly PlayerResults[], options: CalibrateOptions): Calibration {
  const steps = calibrationSteps(results, options);
  let step = steps.next();
  while (!step.done) step = steps.next(step.value.map((each) => playtest(each)));
  return step.value!;
}

/**
 * `calibrateSkill`, for threads of your own. It yields the playtests that it needs next, and takes their results in the same
 * order. Given only the first few, it ends with what it knows, which may be of only the first levels, or null.
 */
export function* calibrationSteps(
  results: readonly PlayerResults[],
  options: CalibrateOptions,
): Generator<PlaytestOptions[], Calibration | null, readonly { readonly attempts: number; readonly wins: number }[]> {
  const check = checker('invalid-option');
  check.record('the options', options, ['seed', 'attempts', 'boosters', 'pace']);
  let real = check.list('The results', results).map((each, i): PlayerResults => {
    const given = check.record(`results[${i}]`, each);
    const attempts = check.integer(`results[${i}].attempts`, given.attempts, 1);
    const wins = check.integer(`results[${i}].wins`, given.wins, 0, attempts);
    return { level: parseLevel(given.level), attempts, wins };
  });
  if (real.length === 0) check.fail('There are no results to calibrate on.');
  const seed = check.seed(options.seed);
  const usual = Math.max(200, Math.min(2000, Math.round(20_000 / real.length)));
  const attempts = check.integer('attempts', options.attempts ?? usual, 1, 1e6);
  const { boosters, pace } = options;
  const playtestsAt = (steps: readonly number[], count: number): PlaytestOptions[] =>
    real.flatMap(({ level }, i) =>
      steps.map((step) => ({
        level,
        attempts: count,
        seed: `calibrate ${seed} ${i}`,
        skill: step / STEPS,
        boosters,
        pace,
      })),
    );
  const countsOf = ({ attempts, wins }: Counts): Counts => ({ attempts, wins });
  const report = (fit: SkillFit): Calibration => ({
    ...fit,
    levels: real.map(({ wins, attempts }, i) => ({ winRate: rate(wins, attempts), ...fit.levels[i]! })),
  });

  // Bisection on a few attempts finds the two steps to start from.
  let [low, high] = [0, STEPS];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    const played = yield playtestsAt([middle], Math.ceil(ROUGH * attempts));
    if (played.length < real.length) return null;
    if (real.reduce((sum, each, i) => sum + angleOf(each) - angleOf(played[i]!), 0) > 0) low = middle;
    else high = middle;
  }

  const pairs = (yield playtestsAt([low, high], attempts)).map(countsOf);
  if (pairs.length < 2) return null;
  const isCutShort = pairs.length < 2 * real.length;
  real = real.slice(0, pairs.length >> 1);
  const samples: Sample[] = [low, high].map((step, side) => ({
    skill: step / STEPS,
    levels: real.map((_, i) => pairs[2 * i + side]!),
  }));

  // The interval must not end where the samples do, unless the skills end there too.
  for (;;) {
    const fit = fitSkill(real, samples);
    const [isOpenBelow, isOpenAbove] = [low > 0 && fit.low === low / STEPS, high < STEPS && fit.high === high / STEPS];
    if (!isOpenBelow && !isOpenAbove) return report(fit);
    const step = isOpenBelow ? --low : ++high;
    const played = isCutShort ? [] : yield playtestsAt([step], attempts);
    if (played.length < real.length) {
      return report({ ...fit, low: isOpenBelow ? 0 : fit.low, high: isOpenAbove ? 1 : fit.high });
    }
    samples[isOpenBelow ? 'unshift' : 'push']({ skill: step / STEPS, levels: played.map(countsOf) });
  }
}
