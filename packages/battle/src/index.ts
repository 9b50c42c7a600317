export { tallyBattles, type Batch, type BattleRecord } from './batch/battles';
export {
  expeditionsReportOf,
  tallyExpeditions,
  type ExpeditionBatch,
  type ExpeditionRecord,
} from './batch/expeditions';
export { mergeTallies, runsReportOf, winsReportOf, type Group, type Tally } from './batch/tally';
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
export { CHARACTERS, CLASSIC, ENEMIES, FACTORIES } from './classic/classic';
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
  type Outcome,
} from './core/battle';
export { hasCell } from './core/board/cells';
export { isAttempt, isLegalSwap, obstaclesOf, piecesIn } from './core/board/puzzle';
export { OBSTACLES, tileName } from './core/board/pieces';
export { chooseAction, chooseAdvice, chooseMove, searchAdvice, searchMove } from './core/bots';
export {
  BOTS,
  BURN_RULES,
  colorsOf,
  effectsIn,
  HIT_RULES,
  isEndless,
  LANES,
  laneWidthOf,
  LIMITS,
  REFILLS,
  TILE_COLORS,
  UNSTATED_BURNS,
  type CharmDesign,
  type Color,
  type Encounter,
  type ObstacleName,
} from './core/definition/encounter';
export { BattleError } from './core/definition/errors';
export { readBattle } from './core/reading/read-battle';
export { tweaksOf } from './core/reading/read-encounter';
export { replacementsOf, rulesOf, withRules, type Replacements, type RuleChanges } from './core/reading/rule-changes';
export { aimOf, canAim, isReady, usefulTargets } from './core/rules/abilities';
export { compile } from './core/rules/compile';
export { teamOf } from './core/rules/teams';
export { REALM_RULES } from './core/rules/realm-rules';
export {
  listFigures,
  NO_FIGURES,
  type Action,
  type Battle,
  type Figures,
  type ObstacleWarning,
  type Puzzle,
} from './core/state/battle';
export { conditionLabels, CONDITIONS } from './core/state/conditions';
export type { Attack, BattleEvent, Cast, Hit } from './core/state/events';
export {
  isAlive,
  kindOf,
  opponentOf,
  tagOf,
  type Fighter,
  type Side,
  type Teams,
  type Unit,
} from './core/state/fighter';
export { abilityText, charmLines } from './core/text/effect-text';
export { charmsIn, describe, describeMove, NO_MATCH, TONES, type Message } from './core/text/messages';
export { chooseStep } from './expedition/bot';
export { charmOf, foeOf, type Charm, type Edition, type Foe } from './expedition/edition';
export { editionOf, EDITIONS, NEWEST_EDITION, UNSTATED_EDITION } from './expedition/editions/index';
export { advance, openSites, startExpedition, withBattle, type Step } from './expedition/expedition';
export { gainText, oddsOf, withGain } from './expedition/gains';
export { realmAt, siteName } from './expedition/map';
export { refusalOf } from './expedition/offers';
export { MOST_TRAINING, unitOf } from './expedition/party';
export { readExpedition } from './expedition/read-expedition';
export { readRecipe } from './expedition/read-recipe';
export { encounterOf, recipeAt } from './expedition/recipe';
export { dailySeed, dayOf, resultText } from './expedition/sharing';
export {
  HIGHEST_RANK,
  ROWS,
  ROWS_IN_REALM,
  type EncounterRecipe,
  type Expedition,
  type Gain,
  type Member,
  type Offer,
  type Option,
  type Risk,
  type Site,
} from './expedition/state';
