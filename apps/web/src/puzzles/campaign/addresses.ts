import { isOpen, stageOf, type CampaignStage } from '@campus/battle';
import { hashOf, type Query } from '../../ui/links';
import { progress } from './progress';

export const MAP = '#/campaign';
export const BATTLE = '#/campaign/battle';

export const briefingOf = ({ id }: CampaignStage): string => hashOf('/campaign', { stage: id });

/** Asks for a new battle, with the team that is picked. */
export const newBattleOf = ({ id }: CampaignStage): string => hashOf('/campaign/battle', { stage: id });

/** The stage that an address names, unless it is unknown or still locked. */
export function openStageOf(query: Query): CampaignStage | undefined {
  const stage = stageOf(query.stage ?? null);
  return stage && isOpen(progress.current, stage) ? stage : undefined;
}
