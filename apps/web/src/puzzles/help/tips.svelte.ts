import type { Battle } from '@campus/battle';
import { seenTips } from './seen-tips';
import { TOPICS, type Topic } from './topics';

/** Explains each thing once, where it first appears. A tip stays up until it has been dismissed. */
export class Tips {
  shown = $state.raw<Topic | undefined>();
  #seen: readonly string[] = [];
  readonly #isRemembered: boolean;

  constructor({ isRemembered }: { isRemembered: boolean }) {
    this.#isRemembered = isRemembered;
  }

  lookAt(battle: Battle): void {
    const seen = [...this.#seen, ...(seenTips.current?.seen ?? [])];
    this.shown ??= TOPICS.find(({ id, isIn }) => !seen.includes(id) && isIn?.(battle));
  }

  /** Its game has gone, so the tip waits for the next that it fits. */
  withdraw(): void {
    this.shown = undefined;
  }

  dismiss(): void {
    if (!this.shown) return;
    const { id } = this.shown;
    this.shown = undefined;
    this.#seen = [...this.#seen, id];
    if (this.#isRemembered) {
      seenTips.update((latest) => ({ seen: [...(latest?.seen ?? []).filter((each) => each !== id), id] }));
    }
  }
}
