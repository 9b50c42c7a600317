import type { Seed } from '@campus/random';
import { rate, type Rate } from '@campus/statistics';
import type { PaceOptions, PlayerOptions } from '../bots/players';
import type { Level } from '../level/format/level';
import { parseLevel } from '../level/parse-level';
import { checker } from '../model/errors';
import { playtest, type PlaytestOptions } from '../playtest/playtest';

/** Bots play at the skills 0, 0.1 and so on. */
const STEPS = 10;
/** A rough look at a skill takes this share of the attempts. */
const ROUGH = 0.1;

/** How real players did at a level. @inline */
interface PlayerResults {
  /** As they played it. */
  readonly level: Level;
  /** From 1 up. */
  readonly attempts: number;
  /** How many of those were won. */
  readonly wins: number;
}

/** What decides a calibration. @inline */
interface CalibrateOptions extends Pick<PlayerOptions, 'boosters'>, PaceOptions {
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
  const player = { boosters: options.boosters, pace: options.pace };
  const playtestsAt = (steps: readonly number[], count: number): PlaytestOptions[] =>
    real.flatMap(({ level }, i) =>
      steps.map((step) => ({ level, attempts: count, seed: `calibrate ${seed} ${i}`, skill: step / STEPS, ...player })),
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

// The skill that explains real win rates best. Rates are compared as angles, whose sampling variance is 1 over the attempts.
// Beyond that chance, people find some levels harder than any bot does. That misfit is estimated with the skill, and has
// Student's long tails, so that neither a much-played level nor an odd one decides alone.

interface Counts {
  readonly attempts: number;
  readonly wins: number;
}

/** What bots made of every level at one skill. */
interface Sample {
  readonly skill: number;
  readonly levels: readonly Counts[];
}

interface SkillFit extends Omit<Calibration, 'levels'> {
  /** For each level, the win rate at that skill, and by how many standard deviations people did better. */
  readonly levels: readonly { readonly expected: number; readonly surprise: number }[];
}

const FREEDOM = 4;
const MISFITS = [0, 0.01, 0.02, 0.035, 0.05, 0.07, 0.1, 0.14, 0.2, 0.3, 0.45, 0.7, 1];
const STEPS_BETWEEN_SAMPLES = 20;
/** What a 95% interval may lose of the best log-likelihood. With few levels it is more, since their misfit is in doubt too. */
const dropFor = (levels: number): number => 1.92 * (1 + 2 / levels);

/** With Anscombe's correction, for few attempts. */
const angleOf = ({ wins, attempts }: Counts): number => 2 * Math.asin(Math.sqrt((wins + 3 / 8) / (attempts + 3 / 4)));

/** Takes two samples or more, by rising skill, and looks between them. */
export function fitSkill(real: readonly Counts[], samples: readonly Sample[]): SkillFit {
  const angles = real.map(angleOf);
  const variances = real.map(({ attempts }, i) => 1 / (attempts + 0.5) + 1 / samples[0]!.levels[i]!.attempts);

  function fitAt(below: Sample, above: Sample, part: number) {
    const between = (a: number, b: number): number => a + part * (b - a);
    const misses = angles.map((angle, i) => angle - between(angleOf(below.levels[i]!), angleOf(above.levels[i]!)));
    const likelihoods = MISFITS.map((misfit) =>
      misses.reduce((sum, miss, i) => {
        const variance = variances[i]! + misfit * misfit;
        return sum - (Math.log(variance) + (FREEDOM + 1) * Math.log(1 + (miss * miss) / variance / FREEDOM)) / 2;
      }, 0),
    );
    const likelihood = Math.max(...likelihoods);
    const misfit = MISFITS[likelihoods.indexOf(likelihood)]!;
    const rateOf = ({ wins, attempts }: Counts): number => wins / attempts;
    return {
      skill: Number(between(below.skill, above.skill).toFixed(3)),
      likelihood,
      levels: () =>
        misses.map((miss, i) => ({
          expected: between(rateOf(below.levels[i]!), rateOf(above.levels[i]!)),
          surprise: miss / Math.sqrt(variances[i]! + misfit * misfit),
        })),
    };
  }

  const fits = samples
    .slice(1)
    .flatMap((above, i) =>
      Array.from({ length: STEPS_BETWEEN_SAMPLES + 1 }, (_, step) =>
        fitAt(samples[i]!, above, step / STEPS_BETWEEN_SAMPLES),
      ),
    );
  const best = fits.reduce((most, fit) => (fit.likelihood > most.likelihood ? fit : most));
  const likely = fits.filter(({ likelihood }) => likelihood >= best.likelihood - dropFor(real.length));
  return { skill: best.skill, low: likely[0]!.skill, high: likely.at(-1)!.skill, levels: best.levels() };
}
