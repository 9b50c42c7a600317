import type { Level } from '@campus/match3-engine';
import type { AttemptStore } from '@campus/match3-view';
import { mixSeed } from '@campus/random';
import { Attempts } from './attempts';

const MOST_LEVELS = 10;

/** This tab's attempts at levels from links and from the Workshop. They earn no stars. */
const attempts = new Attempts(
  { format: { name: 'campus-level-trials', version: 1 }, title: 'attempts at shared levels', area: 'sessionStorage' },
  MOST_LEVELS,
);

/** What `parseLevel` adds to a level of version 1. */
const ADDED = {
  pieces: [],
  layers: [],
  layerMaps: {},
  buried: [],
  scoring: { tile: 10, hit: 20, relic: 100, moveLeft: 0 },
  spreadOnlyIfDrawn: ['moss'],
  longCascades: true,
};

/** Stored keys are hashes of this text, so for a level of version 1 it must stay what that version wrote. */
function textOf(level: Level): string {
  const added = Object.entries(ADDED).map((entry) => JSON.stringify(entry));
  const entries = Object.entries({ ...level, format: { ...level.format, version: 1 } });
  return JSON.stringify(Object.fromEntries(entries.filter((entry) => !added.includes(JSON.stringify(entry)))));
}

/** A bot's attempts are kept apart from the player's by `whose`. */
export const tabAttemptStore = (level: Level, whose = ''): AttemptStore =>
  attempts.storeOf(mixSeed(textOf(level) + whose).join('.'));
