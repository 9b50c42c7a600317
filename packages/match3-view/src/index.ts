// Importing it defines `<match3-level>`, and the board's two elements.
import type { LevelEvents, Match3Level } from './level/level-element';

export * from './board';
export { Match3Level, type LevelEvents } from './level/level-element';
export { LevelError } from './level/load';
export type { AttemptStore } from './level/store';

declare global {
  interface HTMLElementTagNameMap {
    'match3-level': Match3Level;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It adds ours to the DOM's.
  interface GlobalEventHandlersEventMap extends LevelEvents {}
}
