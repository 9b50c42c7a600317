import { readBattle, TONES, type Battle, type Message } from '@campus/battle';
import { check, Store } from '../../storage/store';

export interface SavedGame {
  readonly battle: Battle;
  readonly log: readonly Message[];
}

export const savedGame = new Store<SavedGame>({
  format: { name: 'campus-battle-save', version: 1 },
  title: 'saved game',
  read: (stored) => ({
    battle: readBattle(stored.battle),
    log: check.list('log', stored.log).map((line) => {
      const { text, tone } = check.record('A line of the log', line);
      return { text: check.text('A line of the log', text), tone: check.choice('A tone', tone, TONES) };
    }),
  }),
});
