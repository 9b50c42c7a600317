export type { Batch, BattleRecord } from './batch/play-battle';
export { runsReportOf, winsReportOf, type Group } from './batch/report';
export { mergeTallies, tallyBattles, type Tally } from './batch/tally';
export {
  expeditionsReportOf,
  tallyExpeditions,
  type ExpeditionBatch,
  type ExpeditionRecord,
} from './batch/expeditions';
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
export type { CharmDesign } from './core/charm-design';
export { charmLines } from './core/charm-text';
export { TILE_COLORS, type Color } from './core/colors';
export { conditionLabels, CONDITIONS } from './core/conditions';
export {
  BOTS,
  BURN_RULES,
  HIT_RULES,
  isEndless,
  laneWidthOf,
  LIMITS,
  REFILLS,
  UNSTATED_BURNS,
  type Encounter,
} from './core/encounter';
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
export { listFigures, NO_FIGURES, type Figures } from './core/figures';
export { piecesIn } from './core/level';
export { teamOf } from './core/lineups';
export { charmsIn, describe, describeMove, NO_MATCH, tileName, TONES, type Message } from './core/messages';
export { PIECES, type Omen } from './core/pieces';
export { isAttempt, isLegalSwap, type Puzzle } from './core/puzzle';
export { readBattle } from './core/read-battle';
export { tweaksOf } from './core/read-encounter';
export { REALM_RULES } from './core/realm-rules';
export { replacementsOf, rulesOf, withRules, type Replacements, type RuleChanges, type Rules } from './core/rules';
export { compile } from './core/setup';
export type { Action } from './core/step';
export { recipeAt, encounterOf, readRecipe, type EncounterRecipe } from './expedition/bout';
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
export { dailySeed, dayOf, resultText } from './expedition/sharing';
