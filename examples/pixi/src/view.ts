import { isTile } from '@campus/match3-engine';
import type { Attempt, Cell, LevelEvent, Move, Piece, Travel } from '@campus/match3-engine';
import { Container, Graphics } from 'pixi.js';
import { CELL, drawFlash, drawJelly, drawPiece, drawPortal, drawSquare, pointOf } from './art';
import { animate, glide, pop, putBetween, vanish } from './motion';

/** Milliseconds for a piece to travel one cell. */
const TICK = 70;

/** The picture of one attempt. It is drawn once, and from then on changed by events alone. */
export class View extends Container {
  readonly #sprites = new Map<number, Graphics>();
  readonly #jelly = new Map<string, Graphics>();
  readonly #pieces = new Container();
  readonly #marks = new Container();

  constructor({ board, jelly, level }: Attempt) {
    super();
    const outline = new Graphics();
    for (const [row, line] of board.grid.entries()) {
      for (const [col, content] of line.entries()) {
        if (content === 'hole') continue;
        const cell = { row, col };
        outline.rect((col - 0.5) * CELL, (row - 0.5) * CELL, CELL, CELL).fill();
        this.addChild(drawSquare(cell, 96).fill('#1d1440'));
        this.#jelly.set(`${row},${col}`, this.addChild(drawJelly(cell)));
        this.#setJelly(cell, jelly[row]?.[col] ?? 0);
        if (isTile(content)) this.#put(content, cell);
      }
    }
    this.#pieces.mask = outline; // New pieces wait outside it.
    this.addChild(outline, this.#pieces, this.#marks, ...level.portals.map(drawPortal));
  }

  /** Frames these cells and no others. */
  mark(...cells: Cell[]) {
    for (const mark of this.#marks.removeChildren()) mark.destroy();
    for (const cell of cells) this.#marks.addChild(drawSquare(cell, 92).stroke({ width: 6, color: '#fff' }));
  }

  /** Moves two pieces towards each other's cells, by as much as `reach` says at each time. */
  swap({ from, to }: Move, reach = (t: number) => t * (2 - t)) {
    const [first, second] = [this.#spriteAt(from), this.#spriteAt(to)];
    return animate(200, (t) => {
      putBetween(first, from, to, reach(t));
      putBetween(second, to, from, reach(t));
    });
  }

  /** Resolves once the event has been shown. */
  async show(event: LevelEvent): Promise<unknown> {
    switch (event.type) {
      case 'swap':
        return this.swap(event);
      case 'blast':
        return Promise.all([event.origin, ...event.cells].map((cell) => vanish(this.addChild(drawFlash(cell)))));
      case 'break':
      case 'clear':
        return Promise.all(event.tiles.map(({ tile }) => vanish(this.#take(tile))));
      case 'damage':
      case 'create':
        return Promise.all(event.tiles.map(({ tile, cell }) => pop(this.#put(tile, cell))));
      case 'jelly':
        return event.cells.forEach(({ cell, left }) => this.#setJelly(cell, left));
      case 'fall':
      case 'spawn':
        return Promise.all(event.tiles.map((travel) => this.#follow(travel)));
      case 'shuffle':
        return Promise.all(event.tiles.map(({ tile, from, to }) => glide(this.#put(tile, from), from, to)));
    }
  }

  /** Takes a piece along its way. All go by the same ticks, so none runs into another. */
  #follow({ tile, from, way }: Travel) {
    const sprite = this.#sprites.get(tile.id) ?? this.#put(tile, from);
    const ticks = way.at(-1)!.end;
    return animate(ticks * TICK, (time) => {
      const index = way.findIndex((leg) => time * ticks <= leg.end);
      const leg = way[index]!;
      const t = Math.max(0, (time * ticks - leg.start) / (leg.end - leg.start));
      // Through a portal, it shrinks away at one mouth and grows at the other.
      putBetween(sprite, way[index - 1] ?? from, leg, leg.by === 'portal' ? Math.round(t) : t);
      sprite.scale.set(leg.by === 'portal' ? Math.abs(1 - 2 * t) : 1);
    });
  }

  #put(piece: Piece, cell: Cell) {
    this.#take(piece)?.destroy();
    const sprite = this.#pieces.addChild(drawPiece(piece));
    sprite.position = pointOf(cell);
    this.#sprites.set(piece.id, sprite);
    return sprite;
  }

  #take({ id }: Piece) {
    const sprite = this.#sprites.get(id);
    this.#sprites.delete(id);
    return sprite;
  }

  #spriteAt(cell: Cell) {
    return this.#pieces.children.find((sprite) => sprite.position.equals(pointOf(cell)));
  }

  #setJelly({ row, col }: Cell, layers: number) {
    this.#jelly.get(`${row},${col}`)!.alpha = 1 - 0.55 ** layers;
  }
}
