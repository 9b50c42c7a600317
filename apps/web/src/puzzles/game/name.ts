import { CLASSIC_STAGE, foeOf, stageOf } from '@campus/battle';
import type { Venue } from './game';

/** It has a file to itself, since it brings the Expedition's tables. */
export const nameOf = ({ stage, bout }: Venue): string =>
  (bout ? foeOf(bout.foe) : (stageOf(stage) ?? CLASSIC_STAGE)).name;
