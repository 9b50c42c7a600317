import {
  applyMove,
  type Blast,
  type Cell,
  type Game,
  type Match,
  type Move,
  type StepListener,
  type Tile,
} from '@campus/match3-engine';
import type { BattleEvent } from './events';
import type { Side } from './fighter';
import { tileName } from './messages';
import type { StepSource } from './step';

/** A board that sets its own events among a fight's. */
export class RecordedBoard implements StepSource<Move> {
  game: Game;
  readonly #side: Side;
  readonly #events: BattleEvent[];

  constructor(game: Game, side: Side, events: BattleEvent[]) {
    this.game = game;
    this.#side = side;
    this.#events = events;
  }

  /** A step is told just before its `clear`, when its matches and blasts are all known. */
  play(move: Move, onStep: StepListener): void {
    const { game, events } = applyMove(this.game, move);
    const nameAt = ({ row, col }: Cell): string => tileName(this.game.board.grid[row]![col] as Tile);
    this.#events.push({ type: 'move', side: this.#side, move, colors: [nameAt(move.from), nameAt(move.to)] });
    let matches: readonly Match[] = [];
    const blasts: Blast[] = [];
    for (const event of events) {
      if (event.type === 'match') matches = event.matches;
      if (event.type === 'blast') blasts.push(event);
      if (event.type === 'clear') onStep(matches, blasts.splice(0));
      this.#events.push({ type: 'board', event });
    }
    this.game = game;
  }
}
