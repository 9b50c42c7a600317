import { isTile, positionAt } from '@campus/match3-engine';
import type { Attempt, Cell, LevelEvent, Piece, Travel } from '@campus/match3-engine';
import { Container, Graphics } from 'pixi.js';
import { CELL, drawJelly, drawPiece, drawPortal, drawSquare, pointOf } from './art';

/** Calls `draw` in every frame, with a time that runs from 0 to 1. */
async function animate(milliseconds: number, draw: (t: number) => void) {
  const [start, isStill] = [performance.now(), matchMedia('(prefers-reduced-motion)').matches];
  for (let t = 0; t < 1 && !isStill; t = (performance.now() - start) / milliseconds) {
    draw(t);
    await new Promise(requestAnimationFrame);
  }
  draw(1);
}

const vanish = (sprite: Container) => animate(200, (t) => sprite.scale.set(1 - t * t)).then(() => sprite.destroy());

function glide(sprite: Container, to: Cell) {
  const [{ x, y }, end] = [sprite, pointOf(to)];
  return animate(200, (t) => sprite.position.set(x + (end.x - x) * t, y + (end.y - y) * t));
}

/** Takes a piece along its way. All go at 70 ms a tick, so none runs into another. */
function follow(sprite: Container, travel: Travel) {
  const ticks = travel.way.at(-1)!.end;
  return animate(ticks * 70, (t) => {
    const position = positionAt(travel, t * ticks);
    sprite.position = pointOf(position);
    sprite.scale = 1 - position.depth; // It shrinks into a portal, and grows out of it.
  });
}

/** The picture of one attempt. It is drawn once, and from then on changed by events alone. */
export class View extends Container {
  readonly #pieces = new Container();
  readonly #jelly = new Map<string, Graphics>();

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
    this.addChild(outline, this.#pieces, ...level.portals.map(drawPortal));
  }

  /** Resolves once the event has been shown. */
  async show(event: LevelEvent): Promise<unknown> {
    switch (event.type) {
      case 'swap': {
        const [first, second] = [this.#spriteAt(event.from), this.#spriteAt(event.to)];
        return Promise.all([glide(first, event.to), glide(second, event.from)]);
      }
      case 'blast':
        return Promise.all(event.cells.map((cell) => vanish(this.addChild(drawSquare(cell, 96).fill('#fffc')))));
      case 'break':
      case 'clear':
        return Promise.all(event.tiles.map(({ tile }) => vanish(this.#spriteOf(tile)!)));
      case 'damage':
      case 'create':
        return event.tiles.forEach(({ tile, cell }) => this.#put(tile, cell));
      case 'jelly':
        return event.cells.forEach(({ cell, left }) => this.#setJelly(cell, left));
      case 'fall':
      case 'spawn':
        return Promise.all(event.tiles.map((travel) => follow(this.#put(travel.tile, travel.from), travel)));
      case 'shuffle':
        return Promise.all(event.tiles.map(({ tile, from, to }) => glide(this.#put(tile, from), to)));
    }
  }

  /** Draws a piece anew. Its `id` stays the same for as long as it is on the board. */
  #put(piece: Piece, cell: Cell) {
    this.#spriteOf(piece)?.destroy();
    const sprite = this.#pieces.addChild(drawPiece(piece));
    sprite.label = String(piece.id);
    sprite.position = pointOf(cell);
    return sprite;
  }

  #spriteOf = ({ id }: Piece) => this.#pieces.getChildByLabel(String(id));
  #spriteAt = (cell: Cell) => this.#pieces.children.find((sprite) => sprite.position.equals(pointOf(cell)))!;

  #setJelly({ row, col }: Cell, layers: number) {
    this.#jelly.get(`${row},${col}`)!.alpha = 1 - 0.55 ** layers;
  }
}
