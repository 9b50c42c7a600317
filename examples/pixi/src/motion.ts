import type { Cell } from '@campus/match3-engine';
import type { Container } from 'pixi.js';
import { CELL } from './art';

const reducedMotion = matchMedia('(prefers-reduced-motion)');

/** Calls `draw` in every frame, with a time that runs from 0 to 1. */
export async function animate(duration: number, draw: (t: number) => void) {
  const start = performance.now();
  for (let t = 0; t < 1 && !reducedMotion.matches; t = (performance.now() - start) / duration) {
    draw(t);
    await new Promise(requestAnimationFrame);
  }
  draw(1);
}

export const putBetween = (sprite: Container | undefined, from: Cell, to: Cell, t: number) =>
  sprite?.position.set((from.col + (to.col - from.col) * t) * CELL, (from.row + (to.row - from.row) * t) * CELL);

export const glide = (sprite: Container, from: Cell, to: Cell) => animate(600, (t) => putBetween(sprite, from, to, t));
export const pop = (sprite: Container) => animate(160, (t) => sprite.scale.set(1.4 - 0.4 * t));
export const vanish = (sprite?: Container) =>
  animate(160, (t) => sprite?.scale.set(1 - t * t)).then(() => sprite?.destroy());
