import { STAGE_IDS, starsOf } from '@campus/battle';
import { plural } from '@campus/input';
import { Store } from '../../storage/store.svelte';
import type { Bookmark } from '../../ui/feature';
import type { Mode } from '../game/flow.svelte';
import { bookmarkOf, gameReader, type Game } from '../game/game';
import { SAVE_NAMES } from '../../storage/save-names';
import { adoptSharedSave } from '../game/shared-save';
import { BATTLE } from './addresses';
import { progress } from './progress';

export const campaignMode: Mode & { save: Store<Game> } = {
  save: new Store({
    format: { name: SAVE_NAMES.campaign, version: 2 },
    title: 'Campaign battle',
    read: gameReader(STAGE_IDS),
  }),
  reward({ stage, battle }) {
    if (starsOf(battle) > 0) progress.add({ stars: { [stage!]: starsOf(battle) } });
  },
};

adoptSharedSave(campaignMode.save, ({ stage }) => stage !== null);

export function bookmark(): Bookmark {
  return {
    ...bookmarkOf(campaignMode.save.current, BATTLE),
    record: progress.total > 0 ? plural(progress.total, 'star') : undefined,
  };
}
