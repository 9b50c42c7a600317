import type { Level } from '@campus/match3-engine';
import { mixSeed } from '@campus/random';
import { Attempts, type Keeper } from './attempts';

const MOST_TRIALS = 10;

/** This tab's attempts at levels from links and from the Workshop. They earn no stars. */
const trials = new Attempts(
  { format: { name: 'campus-level-trials', version: 1 }, title: 'attempts at shared levels', area: 'sessionStorage' },
  MOST_TRIALS,
);

/** A bot's attempts are kept apart from the player's by `whose`. */
export const trialKeeper = (level: Level, whose = ''): Keeper =>
  trials.keeperOf(mixSeed(JSON.stringify(level) + whose).join('.'));
