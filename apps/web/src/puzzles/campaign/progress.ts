import {
  isOpen,
  mergeProgress,
  NO_PROGRESS,
  readProgress,
  STAGES,
  type CampaignStage,
  type Progress,
} from '@campus/battle';
import { ProgressStore } from '../../storage/progress-store';
import { SAVE_NAMES } from '../../storage/save-names';

class SavedProgress extends ProgressStore<Progress> {
  constructor() {
    const format = { name: SAVE_NAMES.progress, version: 1 };
    super({ format, title: 'campaign', read: readProgress, merge: mergeProgress, none: NO_PROGRESS });
  }

  get total(): number {
    return Object.values(this.current.stars).reduce((sum, count) => sum + count, 0);
  }

  /** The first that is open and not yet won. */
  get nextStage(): CampaignStage | undefined {
    return STAGES.find((stage) => isOpen(this.current, stage) && !this.current.stars[stage.id]);
  }
}

export const progress = new SavedProgress();
