import { simulate, type SimulateOptions, type Summary } from '@campus/war-engine';

/** One round of one game. It checks a job's options before any long work, and gives them in the form that results have. */
export const trialOf = (job: Pick<SimulateOptions<number>, 'rules' | 'p1Holds' | 'cycles'>): Summary<number> =>
  simulate<number>({ ...job, games: 1, seed: 0, rules: { ...job.rules, maxRounds: 1 } });
