import type { Play } from '../../play/play';
import type { CompiledLevel } from '../compile/compiled-level';
import type { Progress } from '../compile/goals';
import type { EndReason } from './events';

/** What a level's rules read and change of an attempt in play. `LevelPlay` is the one class that has it, and calls them. */
export interface LevelState extends Progress {
  readonly compiled: CompiledLevel;
  readonly play: Play;
  status: 'playing' | 'won' | 'lost';
  /** Null unless it has ended since it was opened. */
  endReason: EndReason | null;
  score: number;
  readonly movesLeft: number;
  /** 0 if there is no time limit. */
  secondsLeft: number;
  /** Whether it is a bot's picture of the future, which needs no finale. */
  readonly isImagined: boolean;
  readonly collected: number[];
  /** How many pieces of each queue have entered. */
  readonly queued: readonly number[];
  /** The indexes of the pieces that broke in this action. */
  readonly broken: number[];
  /** What the pieces that broke in this step may become. */
  readonly successors: { readonly place: number; readonly codes: readonly number[] }[];
  /** Gives a random tile its colour. */
  colored(code: number): number;
  /** Whether a piece leaves the board from this exit. */
  leavesAt(exit: number): boolean;
}
