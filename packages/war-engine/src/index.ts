export type { RandomState, Seed } from '@campus/random';
export type { Histogram, Rate } from '@campus/statistics';
export type { Engine } from './batch/play-blocks';
export { simulate, type GameRecord, type SimulateOptions } from './batch/simulate';
export { formatCard, JOKER, type Card, type Suit } from './card';
export { mergeCensuses, parseCensus, type Census } from './census/census';
export { countDeals, enumerate, type EnumerateOptions } from './census/enumerate';
export { formatDeal, parseDeal, readDeal } from './deal-file/deal-file';
export { WarError, type WarErrorCode } from './errors';
export type { Cycle, EndReason, Player, Result, WarEvent } from './events';
export { createGame, playGame, playRound, type Game } from './game';
export type { Hands } from './hand';
export { parseCards } from './parse-cards';
export {
  DEFAULT_RULES,
  isRandomPickup,
  LIMITS,
  PICKUPS,
  resolveRules,
  WHEN_SHORT,
  type Pickup,
  type Rules,
  type WhenShort,
} from './rules';
export type { GameOptions } from './setup';
export { mergeSummaries } from './summary/merge-summaries';
export { parseSummary } from './summary/parse-summary';
export type { GameRange, Lengths, NotableGame, Standing, Summary, Wars } from './summary/summary';
export { formatEvent, transcript } from './transcript';
