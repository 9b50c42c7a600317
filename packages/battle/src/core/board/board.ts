// What the rules ask of a board, and the board that records its events. Those of batches are in `batch/boards.ts`.
import {
  clearCells,
  placePieces,
  type Attempt,
  type Blast,
  type BoardEvent,
  type Cell,
  type LayerPlacement,
  type LevelEvent,
  type Match,
  type Move,
  type Obstacle,
  type Piece,
  type PiecePlacement,
  type StepListener,
} from '@campus/match3-engine';
import type { Puzzle } from '../state/battle';
import type { BattleEvent, EventOf, Placement } from '../state/events';
import type { Side } from '../state/fighter';
import type { CompiledEncounter, LiveBattle } from '../state/live-battle';
import { hasCell } from './cells';
import { tileName } from './pieces';
import { applySwap } from './puzzle';

/** Whatever tells the steps of a swap: a simulator, its preview, or a board that is being recorded. */
export interface StepSource<Swap> {
  /** A plain game's simulator returns the number of steps. */
  play(move: Swap, onStep: StepListener): number | void;
  /** Only for a level's board, in a battle that goes on after this action. */
  count?(obstacle: Obstacle): number;
  /** Only for a level's board in a real battle: what a bot imagines brings no pieces. */
  readonly editor?: BoardEditor;
}

/** The event that tells of some placements, less those. */
type PlacementEvent = Omit<EventOf<'pieces'>, 'placements'> | Omit<EventOf<'explosion'>, 'placements'>;

export interface BoardEditor {
  read(): Attempt;
  /** Puts pieces on the board, and brings it to rest. */
  place(placements: readonly (PiecePlacement | LayerPlacement)[], announcement: PlacementEvent): void;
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
export function emitSteps(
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

/** A level's own bookkeeping, which means nothing in a battle, and what a battle tells as `pieces`. */
const SKIPPED_EVENTS = ['score', 'end', 'place', 'lay'];

/** A board that sets its own events among a battle's. The battle edits it only if it is a level's. */
export class RecordedBoard implements StepSource<Move>, BoardEditor {
  puzzle: Puzzle;
  readonly editor = this;
  readonly #side: Side;
  readonly #collectables: CompiledEncounter['collectables'];
  readonly #events: BattleEvent[];

  constructor(puzzle: Puzzle, { side, compiled }: LiveBattle, events: BattleEvent[]) {
    this.puzzle = puzzle;
    this.#side = side;
    this.#collectables = compiled.collectables;
    this.#events = events;
  }

  play(move: Move, onStep: StepListener): void {
    const { game, events } = applySwap(this.puzzle, move);
    const nameAt = ({ row, col }: Cell): string => {
      const piece = this.puzzle.board.grid[row]![col] as Piece;
      const collected = piece.kind === 'plain' && this.#collectables?.[piece.color!];
      return collected ? { coins: 'coin', crystals: 'crystal' }[collected] : tileName(piece);
    };
    this.#events.push({ type: 'move', side: this.#side, move, colors: [nameAt(move.from), nameAt(move.to)] });
    emitSteps(events, [], onStep, (event) => this.#tell(event));
    this.puzzle = game;
  }

  clear(cells: readonly Cell[], onStep: StepListener): void {
    const { game, events } = clearCells(this.read(), cells);
    emitSteps(events, cells, onStep, (event) => this.#tell(event));
    this.puzzle = game;
  }

  read(): Attempt {
    return this.puzzle as Attempt;
  }

  place(placements: readonly (PiecePlacement | LayerPlacement)[], announcement: PlacementEvent): void {
    const { grid } = this.puzzle.board;
    const { game, events } = placePieces(this.read(), placements);
    const placed = events.flatMap((event): Placement | Placement[] => {
      if (event.type === 'place') return { cell: event.cell, tile: event.tile, locks: 0 };
      if (event.type !== 'lay') return [];
      return event.cells.map(({ cell, left }) => ({ cell, tile: grid[cell.row]![cell.col] as Piece, locks: left }));
    });
    this.#events.push({ ...announcement, placements: placed });
    for (const event of events) this.#tell(event);
    this.puzzle = game;
  }

  restart(attempt: Attempt): void {
    this.puzzle = attempt;
  }

  isStuck(): boolean {
    return this.read().status !== 'playing';
  }

  #tell(event: BoardEvent | LevelEvent): void {
    if (!SKIPPED_EVENTS.includes(event.type)) this.#events.push({ type: 'board', event });
  }
}
