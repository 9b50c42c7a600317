import { markedLane, TILE_COLORS, type Battle, type Color, type Message, type Side, type Teams } from '@campus/battle';
import { isTile, type Blast, type Cell, type Tile } from '@campus/match3-engine';
import type { Game } from './game';

export interface Sprite extends Cell {
  readonly id: number;
  readonly tile: Tile;
  /** Null for a stone or a colour bomb. */
  readonly color: Color | null;
  /** `flying` goes to the `target` side's unit over its lane; a match with no attacker is `fizzling`. */
  readonly pose: 'resting' | 'lit' | 'flying' | 'fizzling';
  readonly target?: Side;
  /** A new tile slides in from so many rows below. */
  readonly entersBy?: number;
}

/** What rises from a unit. */
export interface Blow {
  readonly id: number;
  readonly side: Side;
  readonly lane: number;
  readonly text: string;
  readonly note: string;
  readonly kind: 'hurt' | 'wasted' | 'effect';
  readonly color: Color;
}

export const spriteOf = (tile: Tile, { row, col }: Cell): Sprite => ({
  id: tile.id,
  color: TILE_COLORS[tile.color ?? ''] ?? null,
  tile,
  row,
  col,
  pose: 'resting',
});

export const isSameCell = (a: Cell | null | undefined, b: Cell): boolean => a?.row === b.row && a.col === b.col;

/** What is on the screen. It trails the battle while a move is played back, and holds no rule. */
export class Scene implements Game {
  readonly stage: string | null;
  /** As it last was at rest. */
  battle: Battle;
  /** By id, so that no element moves in the document and loses its transition. */
  sprites = $state.raw<readonly Sprite[]>([]);
  teams = $state.raw<Teams>({ player: [], computer: [] });
  wave = $state(1);
  log = $state.raw<readonly Message[]>([]);
  /** The tiles of a move that is about to be made. */
  marks = $state.raw<readonly Cell[]>([]);
  /** The lanes of the mover's units that are attacking. */
  attackers = $state.raw<readonly number[]>([]);
  blows = $state.raw<readonly Blow[]>([]);
  blasts = $state.raw<readonly Blast[]>([]);
  tide = $state<number | null>(null);
  banner = $state('');
  /** The step of the cascade, or 0. */
  step = $state(0);

  constructor(game: Game) {
    this.stage = game.stage;
    this.battle = $state.raw(game.battle);
    this.show(game);
  }

  /** Jumps to a game at rest. */
  show({ battle, log }: Game): void {
    const { puzzle, teams, wave } = battle;
    this.battle = battle;
    this.tide = markedLane(battle);
    const sprites = puzzle.board.grid.flatMap((line, row) =>
      line.flatMap((tile, col) => (isTile(tile) ? [spriteOf(tile, { row, col })] : [])),
    );
    this.sprites = sprites.sort((a, b) => a.id - b.id);
    this.teams = teams;
    this.wave = wave;
    this.log = log;
    this.marks = this.attackers = this.blows = this.blasts = [];
    this.banner = '';
    this.step = 0;
  }

  /** Changes the sprites for which `change` returns something. */
  update(change: (sprite: Sprite) => Partial<Sprite> | undefined): void {
    this.sprites = this.sprites.map((sprite) => {
      const changes = change(sprite);
      return changes ? { ...sprite, ...changes } : sprite;
    });
  }

  swap(a: Cell, b: Cell): void {
    this.update((sprite) => (isSameCell(sprite, a) ? b : isSameCell(sprite, b) ? a : undefined));
  }

  tell(messages: readonly Message[]): void {
    if (messages.length > 0) this.log = [...this.log, ...messages];
  }
}
