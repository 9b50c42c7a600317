// Where a battle is fought.
import { CLASSIC_STAGE, stageOf, type EncounterRecipe } from '@campus/battle';

export interface Venue {
  /** The id of the Campaign's stage, or `file:` and the name of a file's; null in the other modes. */
  readonly stage: string | null;
  /** Only in a battle of a stage file: that file, as links hold it. */
  readonly file?: string | undefined;
  /** Only in a battle of the Expedition. */
  readonly bout?: EncounterRecipe | undefined;
}

export const FILE = 'file:';

export const stageNameOf = (stage: string | null): string =>
  stage?.startsWith(FILE) ? stage.slice(FILE.length) : (stageOf(stage) ?? CLASSIC_STAGE).name;
