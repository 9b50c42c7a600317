import { BOTS, type BotName } from '@campus/match3-engine';
import { DEFAULT_ATTEMPTS } from '@campus/reports';
import { check, Store } from '../../storage/store.svelte';

export const ATTEMPT_COUNTS = [200, DEFAULT_ATTEMPTS, 20_000];

export interface Setup {
  /** Whose figures are shown in full, and who is watched. */
  readonly bot: BotName;
  readonly attempts: number;
  /** As typed. */
  readonly seed: string;
}

const DEFAULTS: Setup = { bot: 'greedy', attempts: DEFAULT_ATTEMPTS, seed: '1' };

const store = new Store<Setup>({
  format: { name: 'campus-playtest-setup', version: 1 },
  title: 'settings of the playtest',
  area: 'sessionStorage',
  read: (stored) => ({
    bot: check.choice('bot', stored.bot, BOTS),
    attempts:
      ATTEMPT_COUNTS.find((each) => each === stored.attempts) ?? check.fail('The number of attempts is unknown.'),
    seed: check.text('seed', stored.seed),
  }),
});

/** How this tab playtests. An empty seed stands for the default. */
export const setup = {
  get typed(): Setup {
    return store.current ?? DEFAULTS;
  },
  get current(): Setup {
    return { ...this.typed, seed: this.typed.seed.trim() || DEFAULTS.seed };
  },
  update(changes: Partial<Setup>): void {
    store.update((latest) => ({ ...(latest ?? DEFAULTS), ...changes }));
  },
};
