export { reportOf, type Group, type Report } from './batch/report';
export { campaignReportOf, tallyStage, type CampaignReport } from './batch/stages';
export { mergeTallies, tallyRuns } from './batch/tally';
export {
  chooseMove,
  createBattle,
  playMove,
  ponderMove,
  previewMove,
  starsOf,
  useAbility,
  type Battle,
  type BattleOptions,
  type Outcome,
} from './battle';
export { chooseCasting, type Casting } from './bots';
export { abilityOf, FULL_MANA, idOf } from './campaign/abilities';
export { aimOf, isReady, targetsOf } from './campaign/casting';
export { enemiesOf, heroOf, isBoss } from './campaign/lineup';
export {
  isOpen,
  isUnlocked,
  mergeProgress,
  NO_PROGRESS,
  readProgress,
  unlockedBy,
  type Progress,
} from './campaign/progress';
export { REALM_RULES, REALMS, STAGE_IDS, stageOf, STAGES, type Realm, type Stage } from './campaign/stages';
export { tideLane } from './combat';
export { BattleError } from './errors';
export type { Attack, BattleEvent, Cast, Hit } from './events';
export { CHARACTERS, ENEMIES, FACTORIES } from './factories';
export { isAlive, opponentOf, tagOf, TILE_COLORS, type Fighter, type Side, type Teams } from './fighter';
export { listFigures } from './figures';
export { describe, describeMove, NO_MATCH, tileName, TONES, type Message } from './messages';
export { readBattle } from './read-battle';
export { BOTS, CLASSIC, HIT_RULES, REFILLS, resolveRules, TWEAKS, type Rules } from './rules';
export { hasWon } from './turns';
