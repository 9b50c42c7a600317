// The Campaign's addresses, and the save of its battle.
import { isOpen, STAGE_IDS, STAGES, starsOf, type CampaignStage } from '@campus/battle';
import { plural, shown } from '@campus/input';
import { SAVE_NAMES } from '../../storage/save-names';
import { Store } from '../../storage/store.svelte';
import type { SaveSummary } from '../../ui/feature';
import { hashOf, type Query } from '../../ui/links';
import { saveSummaryOf, gameReader, type Game, type Mode } from '../game/game';
import { adoptSharedSave } from '../game/shared-save';
import { progress } from './progress';

export const MAP = '#/campaign';
export const BATTLE = '#/campaign/battle';

export const briefingOf = ({ id }: { id: string }): string => hashOf('/campaign', { stage: id });

/** Asks for a new battle, with the team that is picked. */
export const newBattleOf = ({ id }: CampaignStage): string => hashOf('/campaign/battle', { stage: id });

/** The stage that an address names, or why it cannot be played. */
export function readStageQuery({ stage: id }: Query): { stage?: CampaignStage; problem?: string } {
  if (id === undefined) return {};
  const stage = STAGES.find((each) => each.id === id);
  if (!stage) return { problem: `There is no stage ${shown(id)}.` };
  return isOpen(progress.current, stage) ? { stage } : { problem: `${stage.name} is locked. Win the stage before it.` };
}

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

export function saveSummary(): SaveSummary {
  return {
    ...saveSummaryOf(campaignMode.save.current, BATTLE),
    record: progress.total > 0 ? plural(progress.total, 'star') : undefined,
  };
}
