export type { Batch, BattleRecord } from './batch/play-battle';
export { runsReportOf, winsReportOf, type Group } from './batch/report';
export { mergeTallies, tallyBattles, type Tally } from './batch/tally';
export { migrateFirstSave } from './campaign/first-save';
export {
  isOpen,
  isUnlocked,
  mergeProgress,
  NO_PROGRESS,
  readProgress,
  unlockedBy,
  type Progress,
} from './campaign/progress';
export { formatStage, readStage, SCHEMA_FILE, STAGE_SCHEMA, type Stage } from './campaign/stage-file';
export { CLASSIC_STAGE, REALMS, STAGE_IDS, stageOf, STAGES, type CampaignStage, type Realm } from './campaign/stages';
export { CLASSIC } from './classic/classic';
export { CHARACTERS, ENEMIES, FACTORIES } from './classic/units';
export {
  act,
  createBattle,
  hasWon,
  markedLane,
  previewMove,
  replay,
  starsOf,
  startingHere,
  wavesClearedIn,
  type Battle,
  type Outcome,
} from './core/battle';
export { chooseAction, chooseMove, ponderAction, ponderMove } from './core/bots';
export { abilityText, aimOf, canAim, isReady } from './core/casting';
export { TILE_COLORS, type Color } from './core/colors';
export { CONDITIONS } from './core/conditions';
export { BOTS, HIT_RULES, isEndless, laneWidthOf, LIMITS, REFILLS, type Encounter } from './core/encounter';
export { BattleError } from './core/errors';
export type { Attack, BattleEvent, Cast, Hit } from './core/events';
export {
  isAlive,
  kindOf,
  LANES,
  opponentOf,
  tagOf,
  type Fighter,
  type Side,
  type Teams,
  type Unit,
} from './core/fighter';
export { listFigures, NO_FIGURES } from './core/figures';
export { teamOf } from './core/lineups';
export { describe, describeMove, NO_MATCH, tileName, TONES, type Message } from './core/messages';
export { readBattle } from './core/read-battle';
export { tweaksOf } from './core/read-encounter';
export { REALM_RULES } from './core/realm-rules';
export { replacementsOf, rulesOf, withRules, type Replacements, type RuleChanges, type Rules } from './core/rules';
export { setupOf } from './core/setup';
export type { Action } from './core/step';
