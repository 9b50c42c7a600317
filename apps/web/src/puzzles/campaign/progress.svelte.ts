import { mergeProgress, NO_PROGRESS, readProgress, type Progress } from '@campus/battle';
import { check, Store } from '../../storage/store';

const FORMAT = { name: 'campus-campaign', version: 1 };

const store = new Store<Progress>({ format: FORMAT, title: 'campaign', read: readProgress });

/** The stars won so far. They only ever grow, whether from a win, an import or another tab. */
class SavedProgress {
  current = $state.raw(store.load() ?? NO_PROGRESS);

  add(more: Progress): void {
    this.current = [more, store.load() ?? NO_PROGRESS].reduce(mergeProgress, this.current);
    store.save(this.current);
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
