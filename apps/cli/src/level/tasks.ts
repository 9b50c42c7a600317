// What a thread can do with levels.
import {
  checkLevel,
  generateLevel,
  Match3Error,
  parseLevel,
  playtest,
  tuneLevel,
  type CheckOptions,
  type GeneratedLevel,
  type GenerateOptions,
  type Level,
  type LevelCheck,
  type Playtest,
  type PlaytestOptions,
  type TunedLevel,
  type TuneOptions,
} from '@campus/match3-engine';

/** A worker gets a copy of a level, which `playtest` would parse again for each chunk. */
const parsedLevels = new WeakMap<Level, Level>();

export function playtestChunk({
  level,
  games,
  ...options
}: Omit<PlaytestOptions, 'attempts'> & { readonly games: number }): Playtest {
  if (!parsedLevels.has(level)) parsedLevels.set(level, parseLevel(level));
  return playtest({ ...options, level: parsedLevels.get(level)!, attempts: games });
}

export function tuneOne({ level, options }: { level: Level; options: TuneOptions }): Omit<TunedLevel, 'level'> {
  const { changes, winRate, tolerance, isReached, problem, starsAdvice, attempts } = tuneLevel(level, options);
  return { changes, winRate, tolerance, isReached, problem, starsAdvice, attempts };
}

/** Text if no level could be had: the reason. */
export function generateOne({ options }: { options: GenerateOptions }): GeneratedLevel | string {
  try {
    return generateLevel(options);
  } catch (error) {
    if (error instanceof Match3Error) return error.message;
    throw error;
  }
}

export const checkOne = ({ level, options }: { level: Level; options: CheckOptions }): LevelCheck =>
  checkLevel(level, options);
