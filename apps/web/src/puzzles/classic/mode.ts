import { wavesClearedIn } from '@campus/battle';
import { plural } from '@campus/input';
import { preferences } from '../../storage/preferences';
import { SAVE_NAMES } from '../../storage/save-names';
import { Store } from '../../storage/store.svelte';
import type { SaveSummary } from '../../ui/feature';
import { saveSummaryOf, gameReader, type Game, type Mode } from '../game/game';
import { adoptSharedSave } from '../game/shared-save';

export const classicMode: Mode & { save: Store<Game> } = {
  save: new Store({
    format: { name: SAVE_NAMES.classic, version: 2 },
    title: 'Classic game',
    read: gameReader([null]),
  }),
  reward({ battle }) {
    const bestScore = wavesClearedIn(battle);
    if (bestScore > preferences.current.bestScore) preferences.update({ bestScore });
  },
};

adoptSharedSave(classicMode.save, ({ stage }) => stage === null);

export function saveSummary(): SaveSummary {
  const { bestScore } = preferences.current;
  return {
    ...saveSummaryOf(classicMode.save.current, '#/classic'),
    record: bestScore > 0 ? `Best: ${plural(bestScore, 'wave')}` : undefined,
  };
}
