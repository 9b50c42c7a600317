import { migrateFirstSave, readBattle, STAGE_IDS, TONES, type Battle, type Message } from '@campus/battle';
import { check, Store } from '../../storage/store';

export interface SavedGame {
  /** The id of the Campaign's stage; null in Classic. */
  readonly stage: string | null;
  readonly battle: Battle;
  readonly log: readonly Message[];
}

export const savedGame = new Store<SavedGame>({
  format: { name: 'campus-battle-save', version: 2 },
  title: 'saved game',
  read: (stored, version) => ({
    ...(version === 1
      ? migrateFirstSave(stored.battle)
      : {
          stage: stored.stage === null ? null : check.choice('The stage', stored.stage, STAGE_IDS),
          battle: readBattle(stored.battle),
        }),
    log: check.list('log', stored.log).map((line) => {
      const { text, tone } = check.record('A line of the log', line);
      return { text: check.text('A line of the log', text), tone: check.choice('A tone', tone, TONES) };
    }),
  }),
});
