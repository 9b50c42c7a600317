import { isOpen, STAGES, type CampaignStage } from '@campus/battle';
import { shown } from '@campus/input';
import { hashOf, type Query } from '../../ui/links';
import { progress } from './progress';

export const MAP = '#/campaign';
export const BATTLE = '#/campaign/battle';

export const briefingOf = ({ id }: { id: string }): string => hashOf('/campaign', { stage: id });

/** Asks for a new battle, with the team that is picked. */
export const newBattleOf = ({ id }: CampaignStage): string => hashOf('/campaign/battle', { stage: id });

/** The stage that an address names, or why it cannot be played. */
export function readStage({ stage: id }: Query): { stage?: CampaignStage; problem?: string } {
  if (id === undefined) return {};
  const stage = STAGES.find((each) => each.id === id);
  if (!stage) return { problem: `There is no stage ${shown(id)}.` };
  return isOpen(progress.current, stage) ? { stage } : { problem: `${stage.name} is locked. Win the stage before it.` };
}
