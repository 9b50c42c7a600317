export type { RandomState, Seed } from '@campus/random';
export type { Histogram, Rate } from '@campus/statistics';
export { act, legalActions, replayLevel, type ReplayOptions, type Wait } from './attempt/actions';
export { startLevel, type Attempt, type StartOptions } from './attempt/attempt';
export type { LayerPlacement, PiecePlacement } from './attempt/placements';
export { beatsOf, positionAt } from './attempt/playback';
export { clearCells, placePieces, placeStarters, settle } from './attempt/power-ups';
export { endReasonOf, formatLayers, isUnderWay, parseAttempt } from './attempt/queries';
export { createLevelSimulator, type LevelSimulator } from './attempt/simulator';
export { chooseAction } from './bots/bots';
export { BOTS, playerOf, USUAL_PACE, type BotName, type Pace, type Player, type PlayerOptions } from './bots/players';
export { formatBoard, parseBoard } from './field/notation';
export type { Gravity } from './field/paths';
export { applyMove, shuffleBoard } from './game/apply-move';
export { createGame, type Game, type GameOptions } from './game/game';
export {
  findMatches,
  isLegalMove,
  legalMoves,
  rankMoves,
  type Preview,
  type RankedMove,
  type RankOptions,
} from './game/queries';
export { createSimulator, type Simulator } from './game/simulator';
export { generateLevel, type GeneratedLevel, type GenerateOptions } from './generate/generate-level';
export { MECHANICS } from './generate/mechanics';
export type { Action, Boosters, Buried, Curtain, Drop, Goal, Level, Obstacle, Scoring } from './level/format/level';
export { definitionsInPlay, type InPlay } from './level/in-play';
export { parseLevel } from './level/parse-level';
export { exitingPiecesOf, pathsOf, type LevelPath } from './level/queries';
export type { EndReason, LayerChange, Leg, LevelEvent, Travel } from './level/rules/events';
export {
  isTile,
  type Board,
  type Cell,
  type Content,
  type Move,
  type Piece,
  type Tile,
  type TileKind,
} from './model/board';
export {
  STANDARD_LAYERS,
  STANDARD_PIECES,
  type LayerDefinition,
  type PieceDefinition,
  type PieceEffect,
} from './model/definitions';
export { Match3Error, type Match3ErrorCode } from './model/errors';
export type { Blast, BoardEvent, Effect, Match, Moved, Placed, Shape, ShuffleReason } from './model/events';
export { STANDARD_SPECIALS, type SpecialTile } from './model/special-tiles';
export { parsePack, type Pack, type PackLevel, type Shared } from './pack/pack';
export type { Refill, StepListener } from './play/play';
export { mergePlaytests } from './playtest/merge';
export { playtest, type PlaytestOptions } from './playtest/playtest';
export type { Distribution, Playtest } from './playtest/report';
export type { LevelChange } from './studio/adjustments';
export { calibrateSkill, calibrationSteps, type Calibration } from './studio/calibrate';
export { checkLevel, type Baseline, type CheckOptions, type LevelCheck, type LevelWarning } from './studio/check-level';
export { tuneLevel, type TunedLevel, type TuneOptions } from './studio/tune-level';
