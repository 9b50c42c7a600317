// The skill that explains real win rates best. Rates are compared as angles, whose sampling variance is 1 over the attempts.
// Beyond that chance, people find some levels harder than any bot does. That misfit is estimated with the skill, and has
// Student's long tails, so that neither a much-played level nor an odd one decides alone.

export interface Counts {
  readonly attempts: number;
  readonly wins: number;
}

/** What bots made of every level at one skill. */
export interface Sample {
  readonly skill: number;
  readonly levels: readonly Counts[];
}

export interface SkillFit {
  readonly skill: number;
  readonly low: number;
  readonly high: number;
  /** For each level, the win rate at that skill, and by how many standard deviations people did better. */
  readonly levels: readonly { readonly expected: number; readonly surprise: number }[];
}

const FREEDOM = 4;
const MISFITS = [0, 0.01, 0.02, 0.035, 0.05, 0.07, 0.1, 0.14, 0.2, 0.3, 0.45, 0.7, 1];
const STEPS_BETWEEN_SAMPLES = 20;
/** What a 95% interval may lose of the best log-likelihood. With few levels it is more, since their misfit is in doubt too. */
const dropFor = (levels: number): number => 1.92 * (1 + 2 / levels);

/** With Anscombe's correction, for few attempts. */
export const angleOf = ({ wins, attempts }: Counts): number =>
  2 * Math.asin(Math.sqrt((wins + 3 / 8) / (attempts + 3 / 4)));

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
