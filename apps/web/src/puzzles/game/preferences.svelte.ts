import { check, Store } from '../../storage/store';

export const SPEEDS = [1, 2, 4, 0.5];

const DEFAULTS = { speed: 1, isMuted: false, hasSeenHelp: false, bestScore: 0 };
type Values = typeof DEFAULTS;

const store = new Store<Values>({
  format: { name: 'campus-preferences', version: 1 },
  title: 'preferences',
  read: (stored) => ({
    speed: SPEEDS.find((speed) => speed === stored.speed) ?? check.fail('The speed is unknown.'),
    isMuted: check.boolean('isMuted', stored.isMuted),
    hasSeenHelp: check.boolean('hasSeenHelp', stored.hasSeenHelp),
    bestScore: check.integer('bestScore', stored.bestScore, 0),
  }),
});

/** What lasts from one game to the next. */
class Preferences {
  current = $state.raw<Readonly<Values>>(store.load() ?? DEFAULTS);

  update(changes: Partial<Values>): void {
    // Another tab may have set a record in the meantime.
    const bestScore = Math.max(this.current.bestScore, changes.bestScore ?? 0, store.load()?.bestScore ?? 0);
    this.current = { ...this.current, ...changes, bestScore };
    store.save(this.current);
  }
}

export const preferences = new Preferences();
