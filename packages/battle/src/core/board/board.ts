// What the rules ask of a board, whether it is simulated or recorded.
import type { Attempt, LayerPlacement, Obstacle, PiecePlacement, StepListener } from '@campus/match3-engine';
import type { Omen } from '../state/battle';

/** Whatever tells the steps of a swap: a simulator, its preview, or a board that is being recorded. */
export interface StepSource<Swap> {
  play(move: Swap, onStep: StepListener): unknown;
  /** Only for a level's board, in a battle that goes on after this action. */
  count?(obstacle: Obstacle): number;
  /** Only for a level's board in a real fight: what a bot imagines brings no pieces. */
  readonly editor?: Editor;
}

export interface Editor {
  read(): Attempt;
  /** Puts an omen's pieces on the board, and brings it to rest. */
  place(placements: readonly (PiecePlacement | LayerPlacement)[], omen: Omen): void;
  restart(attempt: Attempt): void;
  isStuck(): boolean;
}
