import { check, Store } from '../storage/store.svelte';

/** How long a question, an offer or a backup holds. */
const QUIET_MS = 30 * 86_400_000;

/** In milliseconds since 1970, or 0 for never. */
interface Times {
  /** When the browser was asked to keep the storage. Firefox passes the question on to the user. */
  readonly askedAt: number;
  /** When the user made a backup, or declined to. */
  readonly answeredAt: number;
}

/** It is about this browser, so it is the one shared document that no backup holds. */
const times = new Store<Times>({
  format: { name: 'campus-backup-reminder', version: 1 },
  title: 'reminder to back up',
  read: (stored) => ({
    askedAt: check.integer('askedAt', stored.askedAt, 0),
    answeredAt: check.integer('answeredAt', stored.answeredAt, 0),
  }),
});

const isRecent = (time: keyof Times): boolean => Math.abs(Date.now() - (times.current?.[time] ?? 0)) < QUIET_MS;

const note = (time: keyof Times): boolean =>
  times.update((latest) => ({ askedAt: 0, answeredAt: 0, ...latest, [time]: Date.now() }));

/** Asks the browser never to erase what is stored, and knows when to offer a backup because it may. */
class Reminder {
  /** It stays true after the answer, so that the offer's place on a page can stay too. */
  wasDue = $state(false);

  get isDue(): boolean {
    return this.wasDue && !isRecent('answeredAt');
  }

  /** Call it once there is work to keep. */
  async protectWork(): Promise<void> {
    const isSafe = await this.#persist().catch(() => false);
    this.wasDue = !isSafe && !isRecent('answeredAt');
  }

  settle(): void {
    note('answeredAt');
  }

  /** It rejects in a browser that has no such thing. */
  async #persist(): Promise<boolean> {
    if (await navigator.storage.persisted()) return true;
    if (isRecent('askedAt')) return false;
    note('askedAt');
    return navigator.storage.persist();
  }
}

export const reminder = new Reminder();
