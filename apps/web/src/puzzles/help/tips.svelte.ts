import type { Battle } from '@campus/battle';
import { preferences } from '../../storage/preferences';
import { seenTips } from './seen-tips';
import { TOPICS, type Topic } from './topics';

/** Stands among the tips seen for a first battle that has been played to its end. */
const LESSONS = 'lessons';

/** Explains each thing once, where it first appears. A tip stays up until it has been dismissed. */
export class Tips {
  shown = $state.raw<Topic | undefined>();
  #seen: readonly string[] = [];
  readonly #isRemembered: boolean;

  constructor({ isRemembered }: { isRemembered: boolean }) {
    this.#isRemembered = isRemembered;
  }

  /** Whether the player has had neither Classic's help nor a first battle's lessons. */
  get isNewcomer(): boolean {
    return !preferences.current.hasSeenHelp && !this.#hasSeen(LESSONS);
  }

  finishLessons(): void {
    if (this.isNewcomer) this.#remember(LESSONS);
  }

  lookAt(battle: Battle): void {
    this.shown ??= TOPICS.find(({ id, isIn }) => !this.#hasSeen(id) && isIn?.(battle));
  }

  /** Its game has gone, so the tip waits for the next that it fits. */
  withdraw(): void {
    this.shown = undefined;
  }

  dismiss(): void {
    if (!this.shown) return;
    this.#remember(this.shown.id);
    this.shown = undefined;
  }

  #hasSeen(id: string): boolean {
    return this.#seen.includes(id) || Boolean(seenTips.current?.seen.includes(id));
  }

  #remember(id: string): void {
    this.#seen = [...this.#seen, id];
    if (this.#isRemembered) {
      seenTips.update((latest) => ({ seen: [...(latest?.seen ?? []).filter((each) => each !== id), id] }));
    }
  }
}
