export {
  expeditionsReportOf,
  tallyExpeditions,
  type ExpeditionBatch,
  type ExpeditionRecord,
} from './batch/expeditions';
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
  type Outcome,
} from './core/battle';
export { piecesIn } from './core/board/level';
export { PIECES, tileName } from './core/board/pieces';
export { isAttempt, isLegalSwap } from './core/board/puzzle';
export { chooseAction, chooseMove, ponderAction, ponderMove } from './core/bots';
export type { CharmDesign } from './core/definition/charm';
export { TILE_COLORS, type Color } from './core/definition/colors';
export {
  BOTS,
  BURN_RULES,
  HIT_RULES,
  isEndless,
  LANES,
  laneWidthOf,
  LIMITS,
  REFILLS,
  UNSTATED_BURNS,
  type Encounter,
} from './core/definition/encounter';
export { BattleError } from './core/definition/errors';
export { readBattle } from './core/reading/read-battle';
export { tweaksOf } from './core/reading/read-encounter';
export {
  replacementsOf,
  rulesOf,
  withRules,
  type Replacements,
  type RuleChanges,
  type Rules,
} from './core/reading/rule-changes';
export { aimOf, canAim, isReady, wouldHelp } from './core/rules/casting';
export { compile } from './core/rules/compile';
export { teamOf } from './core/rules/lineups';
export { REALM_RULES } from './core/rules/realm-rules';
export type { Action, Battle, Omen, Puzzle } from './core/state/battle';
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
export { listFigures, NO_FIGURES, type Figures } from './core/state/figures';
export { abilityText, charmLines } from './core/text/effect-text';
export { charmsIn, describe, describeMove, NO_MATCH, TONES, type Message } from './core/text/messages';
export { BUILDS, CHARM_IDS, charmOf, CHARMS, type Charm } from './expedition/charms';
export {
  advance,
  openSites,
  PRIZES,
  startExpedition,
  withBattle,
  type Expedition,
  type Step,
} from './expedition/expedition';
export { foeOf, type Foe } from './expedition/foes';
export { gainText, type Gain } from './expedition/gains';
export { realmAt, ROWS, ROWS_IN_REALM, siteName, type Site } from './expedition/map';
export { OFFER_TOPICS, type Offer } from './expedition/offers';
export { MOST_TRAINING, unitOf, type Member } from './expedition/party';
export { chooseStep } from './expedition/pilot';
export { RANKS } from './expedition/ranks';
export { readExpedition } from './expedition/read-expedition';
export { encounterOf, readRecipe, recipeAt, type EncounterRecipe } from './expedition/recipe';
export { dailySeed, dayOf, resultText } from './expedition/sharing';
