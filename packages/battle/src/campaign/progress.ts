import { checker } from '../core/definition/errors';
import { STAGE_IDS, STAGES, type CampaignStage } from './stages';

/** The best stars, from 1 to 3, of each stage that has been won. */
export interface Progress {
  readonly stars: Readonly<Record<string, number>>;
}

export const NO_PROGRESS: Progress = { stars: {} };

/** The stage whose first win unlocks the character of this name; undefined for the three that the player starts with. */
export const unlockedBy = (character: string): CampaignStage | undefined =>
  STAGES.find((stage) => stage.unlocks === character);

const isWon = (progress: Progress, stage: CampaignStage | undefined): boolean => !stage || stage.id in progress.stars;

export const isOpen = (progress: Progress, stage: CampaignStage): boolean =>
  isWon(progress, STAGES[STAGES.indexOf(stage) - 1]);

export const isUnlocked = (progress: Progress, character: string): boolean => isWon(progress, unlockedBy(character));

/** Keeps the better result of each stage, so nothing earned is ever lost. */
export function mergeProgress(a: Progress, b: Progress): Progress {
  const best = STAGES.map(({ id }) => [id, Math.max(a.stars[id] ?? 0, b.stars[id] ?? 0)] as const);
  return { stars: Object.fromEntries(best.filter(([, stars]) => stars > 0)) };
}

export function readProgress(value: unknown): Progress {
  const check = checker('invalid-battle');
  const stars = check.record('the stars', check.record('The progress', value).stars, STAGE_IDS);
  return {
    stars: Object.fromEntries(
      Object.entries(stars).map(([id, count]) => [id, check.integer(`The stars of ${id}`, count, 1, 3)]),
    ),
  };
}
