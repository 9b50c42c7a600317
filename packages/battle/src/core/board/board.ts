// What the rules ask of a board, whether it is simulated or recorded.
import type {
  Attempt,
  Blast,
  BoardEvent,
  Cell,
  LayerPlacement,
  LevelEvent,
  Match,
  Obstacle,
  PiecePlacement,
  StepListener,
} from '@campus/match3-engine';
import type { BattleEvent } from '../state/events';
import { hasCell } from './cells';

/** Whatever tells the steps of a swap: a simulator, its preview, or a board that is being recorded. */
export interface StepSource<Swap> {
  /** A plain game's simulator returns the number of steps. */
  play(move: Swap, onStep: StepListener): number | void;
  /** Only for a level's board, in a battle that goes on after this action. */
  count?(obstacle: Obstacle): number;
  /** Only for a level's board in a real battle: what a bot imagines brings no pieces. */
  readonly editor?: Editor;
}

/** The event that tells of some placements, less those. */
export type PlacementNews =
  | Omit<Extract<BattleEvent, { type: 'pieces' }>, 'placements'>
  | Omit<Extract<BattleEvent, { type: 'explosion' }>, 'placements'>;

export interface Editor {
  read(): Attempt;
  /** Puts pieces on the board, and brings it to rest. */
  place(placements: readonly (PiecePlacement | LayerPlacement)[], news: PlacementNews): void;
  /** Strikes cells as a blast would, and tells the steps that follow. */
  clear(cells: readonly Cell[], onStep: StepListener): void;
  restart(attempt: Attempt): void;
  /** Whether the level has ended: it has no move, or a countdown has run out. */
  isStuck(): boolean;
}

/**
 * Hands on a board's events, and tells each step just before its `clear`, when its matches and blasts are all known.
 * The tiles that were `struck` from outside count as a blast of the first step.
 */
export function tellSteps(
  events: readonly (BoardEvent | LevelEvent)[],
  struck: readonly Cell[],
  onStep: StepListener,
  onEvent?: (event: BoardEvent | LevelEvent) => void,
): void {
  let matches: readonly Match[] | null = null;
  let step = 0;
  const blasts: Blast[] = [];
  for (const event of events) {
    if (event.type === 'match') ({ matches, step } = event);
    if (event.type === 'blast') blasts.push(event as Blast);
    if (matches && (event.type === 'clear' || event.type === 'score')) {
      if (event.type === 'clear' && step === 1 && struck.length > 0) {
        const taken = blasts.flatMap(({ cells }) => cells);
        const tiles = event.tiles.filter(({ cell }) => hasCell(struck, cell) && !hasCell(taken, cell));
        blasts.unshift({
          effect: 'board',
          origin: struck[0]!,
          cells: tiles.map(({ cell, tile }) => ({ ...cell, color: tile.color })),
        });
      }
      onStep(matches, blasts.splice(0));
      matches = null;
      // A step that struck only locked tiles has cleared none.
      if (event.type === 'score') onEvent?.({ type: 'clear', step, tiles: [] });
    }
    onEvent?.(event);
  }
}
