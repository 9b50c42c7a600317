// Who plays in a playtest, and how fast. A page that only lists or merges results needs none of the bots' code.
import { shown, type Checker } from '@campus/input';
import type { Level } from '../level/format/level';
import { checker } from '../model/errors';

/** The bots, weakest first. */
export const BOTS: readonly BotName[] = ['random', 'greedy', 'lookahead'];
/** `random` picks evenly. `greedy` takes the first step that does most for the goals. `lookahead` searches two moves. */
export type BotName = 'random' | 'greedy' | 'lookahead';

/** Who plays: a bot, or a player of some skill. */
export interface PlayerOptions<Bot = BotName> {
  /** The default is `greedy`. */
  readonly bot?: Bot | undefined;
  /** In place of `bot`: from 0, which is `random`, through 0.5, which is `greedy`, to 1, which is `lookahead`. */
  readonly skill?: number | undefined;
  /** Whether the player uses the level's boosters. The default is false. */
  readonly boosters?: boolean | undefined;
}

/** The seconds that a bot takes in a level with a time limit. */
export interface Pace {
  /** Before each move, to find it and make it. */
  readonly move: number;
  /** For each step of that move, while it is shown. */
  readonly step: number;
}

/** For a level with a time limit: the seconds that the player takes. @inline */
export interface PaceOptions {
  /** The defaults are 2 for a `move`, from 0.1 up, and 0.5 for a `step`. */
  readonly pace?: { readonly move?: number | undefined; readonly step?: number | undefined } | undefined;
}

export const PLAYER_KEYS = ['bot', 'skill', 'boosters'] as const;

/** Who played. */
export interface Player<Name = BotName> {
  /** With a `skill`, the weakest bot that is at least as good. */
  readonly bot: Name;
  /** It is there if it was given in place of a bot. */
  readonly skill?: number;
  /** It is there if the player used boosters. */
  readonly boosters?: true;
}

export function readPlayer(check: Checker, { bot, skill, boosters }: PlayerOptions): Player {
  const extra = check.boolean('boosters', boosters ?? false) && ({ boosters: true } as const);
  if (skill === undefined) return { bot: check.choice('bot', bot ?? 'greedy', BOTS), ...extra };
  if (typeof skill !== 'number' || !(skill >= 0 && skill <= 1)) {
    check.fail(`skill must be a number from 0 to 1, not ${shown(skill)}.`);
  }
  if (bot !== undefined) check.fail('Give either bot or skill, not both.');
  return { bot: BOTS[Math.ceil(2 * skill)]!, skill: skill + 0, ...extra };
}

/** Checks who is to play, and names them as a playtest does. */
export const playerOf = (options: PlayerOptions = {}): Player => readPlayer(checker('invalid-option'), options);

export const playerIn = ({ bot, skill, boosters }: PlayerOptions): PlayerOptions => ({ bot, skill, boosters });

/** The options that give this player again. */
export const optionsOf = ({ bot, skill, boosters }: Player): PlayerOptions =>
  skill === undefined ? { bot, boosters } : { skill, boosters };

export const skillOf = ({ bot, skill }: Player): number => skill ?? BOTS.indexOf(bot) / 2;

/** The default of `pace`. */
export const USUAL_PACE: Pace = { move: 2, step: 0.5 };
/** This bounds the moves of an attempt. */
const QUICKEST_MOVE = 0.1;

/** Null if the level has no time limit. */
export function paceOf(check: Checker, level: Level, given: unknown): Pace | null {
  const { move = USUAL_PACE.move, step = USUAL_PACE.step } = check.record('pace', given ?? {}, ['move', 'step']);
  const pace = { move: check.positive('pace.move', move), step: check.nonNegative('pace.step', step) };
  if (pace.move < QUICKEST_MOVE) check.fail(`pace.move must be at least ${QUICKEST_MOVE} seconds, not ${pace.move}.`);
  return level.seconds === undefined ? null : pace;
}
