import type { Cell, Leg } from '@campus/match3-engine';

/** How a piece comes to its cell. */
export interface Motion {
  readonly from: Cell;
  readonly way: readonly Leg[];
  readonly isNew: boolean;
  /** The last tick of all the motions of its beat. */
  readonly ticks: number;
}

export const translationOf = ({ row, col }: Cell): string => `${100 * col}% ${100 * row}%`;

/** In milliseconds at normal speed. A long way is run faster. */
export const durationOf = (ticks: number): number => 120 + 140 * Math.sqrt(ticks);

/** A motion as an animation. All that share their ticks, duration and easing keep clear of one another. */
export function keyframesOf({ from, way, isNew, ticks }: Motion): Keyframe[] {
  const at = (tick: number, cell: Cell, scale = 1): Keyframe => ({
    offset: tick / ticks,
    translate: translationOf(cell),
    scale,
  });
  const legs = way.flatMap((leg, i) => {
    const last = way[i - 1] ?? from;
    const midway = (leg.start + leg.end) / 2;
    const passage = leg.by === 'portal' ? [at(midway, last, 0), at(midway, leg, 0)] : [];
    return [at(leg.start, last), ...passage, at(leg.end, leg)];
  });
  const { start } = way[0]!;
  const fade = [0, start, start + 0.8, ticks].map((tick, i) => ({ offset: tick / ticks, opacity: i < 2 ? 0 : 1 }));
  const frames = [at(0, from), ...legs, at(ticks, way.at(-1)!), ...(isNew ? fade : [])];
  return frames.sort((a, b) => a.offset! - b.offset!);
}

const running = new WeakMap<Element, { readonly motion: Motion; readonly animation: Animation }>();

/** Starts an element's motion, unless that is running, and ends any other. */
export function animateMotion(element: HTMLElement, motion: Motion | undefined, speed: number): void {
  const last = running.get(element);
  if (last?.motion === motion) return;
  last?.animation.cancel();
  running.delete(element);
  if (!motion || !element.animate) return;
  const timing = { duration: durationOf(motion.ticks) / speed, easing: 'cubic-bezier(0.3, 0, 0.45, 1.1)' };
  running.set(element, { motion, animation: element.animate(keyframesOf(motion), timing) });
}
