// Earlier releases kept one game, of either mode, under one name.
import { migrateFirstSave } from '@campus/battle';
import { SAVE_NAMES } from '../../storage/save-names';
import { Store } from '../../storage/store.svelte';
import { gameReader, isUnderWay, readLog, type Game, type GameSave } from './game';

export const shared = new Store<Game>({
  format: { name: SAVE_NAMES.shared, version: 2 },
  title: 'saved game',
  read: (stored, version) =>
    version === 1 ? { ...migrateFirstSave(stored.battle), log: readLog(stored.log) } : gameReader()(stored, version),
});

/** Moves that game into its mode's save. It stays where it is if that would cost another game, or cannot be stored. */
export function adoptSharedSave(save: GameSave, isOwn: (game: Game) => boolean): void {
  const game = shared.current;
  if (game && isOwn(game) && !isUnderWay(save.current) && save.update(() => game)) shared.update(() => null);
}
