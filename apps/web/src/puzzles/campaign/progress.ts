import {
  isOpen,
  mergeProgress,
  NO_PROGRESS,
  readProgress,
  STAGES,
  type CampaignStage,
  type Progress,
} from '@campus/battle';
import { check, Store } from '../../storage/store.svelte';
import { SAVE_NAMES } from '../game/save-names';

const FORMAT = { name: SAVE_NAMES.progress, version: 1 };

/** The stars won so far. They only ever grow, whether from a win, an import or another tab. */
export class SavedProgress {
  readonly #store = new Store<Progress>({ format: FORMAT, title: 'campaign', read: readProgress });

  get current(): Progress {
    return this.#store.current ?? NO_PROGRESS;
  }

  get total(): number {
    return Object.values(this.current.stars).reduce((sum, count) => sum + count, 0);
  }

  /** The first that is open and not yet won. */
  get nextStage(): CampaignStage | undefined {
    return STAGES.find((stage) => isOpen(this.current, stage) && !this.current.stars[stage.id]);
  }

  add(more: Progress): void {
    this.#store.update((latest) => mergeProgress(latest ?? NO_PROGRESS, more));
  }

  exportText(): string {
    return `${JSON.stringify({ format: FORMAT, ...this.current }, null, 2)}\n`;
  }

  /** Throws, and changes nothing, unless the text is a whole export. */
  importText(text: string): void {
    const stored = check.record('The file', check.json('The file', text));
    check.format(stored.format, FORMAT);
    this.add(readProgress(stored));
  }
}

export const progress = new SavedProgress();
