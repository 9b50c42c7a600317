import {
  clearCells,
  placePieces,
  type Attempt,
  type BoardEvent,
  type Cell,
  type LayerPlacement,
  type LevelEvent,
  type Move,
  type Piece,
  type PiecePlacement,
  type StepListener,
} from '@campus/match3-engine';
import type { Puzzle } from '../state/battle';
import type { BattleEvent, Placement } from '../state/events';
import type { Side } from '../state/fighter';
import type { CompiledEncounter, LiveBattle } from '../state/live-battle';
import { tellSteps, type Editor, type PlacementNews, type StepSource } from './board';
import { tileName } from './pieces';
import { applySwap } from './puzzle';

/** A level's own bookkeeping, which means nothing in a battle, and what a battle tells as `pieces`. */
const UNTOLD = ['score', 'end', 'place', 'lay'];

/** A board that sets its own events among a battle's. The battle edits it only if it is a level's. */
export class RecordedBoard implements StepSource<Move>, Editor {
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
    tellSteps(events, [], onStep, (event) => this.#tell(event));
    this.puzzle = game;
  }

  clear(cells: readonly Cell[], onStep: StepListener): void {
    const { game, events } = clearCells(this.read(), cells);
    tellSteps(events, cells, onStep, (event) => this.#tell(event));
    this.puzzle = game;
  }

  read(): Attempt {
    return this.puzzle as Attempt;
  }

  place(placements: readonly (PiecePlacement | LayerPlacement)[], news: PlacementNews): void {
    const { grid } = this.puzzle.board;
    const { game, events } = placePieces(this.read(), placements);
    const placed = events.flatMap((event): Placement | Placement[] => {
      if (event.type === 'place') return { cell: event.cell, tile: event.tile, locks: 0 };
      if (event.type !== 'lay') return [];
      return event.cells.map(({ cell, left }) => ({ cell, tile: grid[cell.row]![cell.col] as Piece, locks: left }));
    });
    this.#events.push({ ...news, placements: placed });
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
    if (!UNTOLD.includes(event.type)) this.#events.push({ type: 'board', event });
  }
}
