export type { RandomState, Seed } from '@campus/random';
export type { Histogram, Rate } from '@campus/statistics';
export { applyMove, shuffleBoard } from './apply-move';
export { isTile, type Board, type Cell, type Content, type Move, type Piece, type Tile, type TileKind } from './board';
export { createGame, type GameOptions } from './create-game';
export {
  STANDARD_LAYERS,
  STANDARD_PIECES,
  type LayerDefinition,
  type PieceDefinition,
  type PieceEffect,
} from './definitions';
export { Match3Error, type Match3ErrorCode } from './errors';
export type {
  Blast,
  BoardEvent,
  Effect,
  InStep,
  Match,
  Moved,
  Placed,
  PlaceEvent,
  Reaching,
  Shape,
  ShuffleReason,
} from './events';
export type { Gravity } from './field/paths';
export type { Refill, StepListener } from './field/play';
export type { Game } from './game';
export { rankMoves, type Preview, type RankedMove, type RankOptions } from './hint';
export { act, legalActions, type Action, type Wait } from './level/actions';
export { startLevel, type Attempt, type StartOptions } from './level/attempt';
export { definitionsInPlay, type InPlay } from './level/in-play';
export type { Boosters, Buried, Curtain, Drop, Goal, Lesson, Level, Obstacle, Scoring } from './level/level';
export type { EndReason, LayerChange, Leg, LevelEvent, Travel } from './level/level-events';
export { parseAttempt } from './level/parse-attempt';
export { parseLevel } from './level/parse-level';
export { beatsOf, positionAt } from './level/playback';
export { replayLevel, type ReplayOptions } from './level/replay';
export { createLevelSimulator, type LevelSimulator } from './level/simulator';
export { endReasonOf, exitingPiecesOf, formatLayers, isUnderWay, pathsOf, type LevelPath } from './level/views';
export { formatBoard, parseBoard } from './notation';
export type { LayerPlacement, PiecePlacement } from './placements';
export { chooseAction } from './playtest/bots';
export { mergePlaytests } from './playtest/merge';
export type { OwnBot } from './playtest/own-bot';
export {
  BOTS,
  playerOf,
  USUAL_PACE,
  type BotName,
  type PaceOptions,
  type Player,
  type PlayerOptions,
} from './playtest/players';
export { playtest, type PlaytestOptions } from './playtest/playtest';
export type { Distribution, Pace, Playtest } from './playtest/report';
export { clearCells, placePieces, placeStarters, settle } from './power-ups';
export { findMatches, isLegalMove, legalMoves } from './queries';
export { createSimulator, type Simulator } from './simulator';
export { STANDARD_SPECIALS, type SpecialTile } from './special-tiles';
export { generateLevel, MECHANICS, type GeneratedLevel, type GenerateOptions } from './generate/generate-level';
export { parsePack, type Pack, type PackLevel, type PackOptions, type Shared } from './pack/pack';
export { findSpikes, type Spike } from './pack/spikes';
export {
  calibrateSkill,
  calibrationSteps,
  type CalibrateOptions,
  type Calibration,
  type PlayerResults,
} from './studio/calibrate';
export { checkLevel, type Baseline, type CheckOptions, type LevelCheck, type LevelWarning } from './studio/check-level';
export type { LevelChange } from './studio/knobs';
export { tuneLevel, type TunedLevel, type TuneOptions } from './studio/tune-level';
