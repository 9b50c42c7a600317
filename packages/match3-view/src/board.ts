// The board alone. Importing it defines `<match3-board>` and `<match3-piece>`.
import type { BoardEvents, Match3Board } from './board/board-element';
import type { Match3Piece } from './pictures/piece-element';

export { Match3Board, type Aim, type BoardEvents } from './board/board-element';
export type { BoardState } from './board/contents';
export type { CellNotes } from './board/draw-board';
export type { Drag, InputHandler } from './board/input-handler';
export { markersOf, type Marker, type MarkerOptions } from './board/markers';
export type { GameEvent, Script, Sounds } from './board/playback';
export { BoardScene, type SceneSettings } from './board/scene';
export { blockOf, cellsIn, isSameCell } from './cells';
export { Legend, type Definitions, type Thing } from './legend';
export type { Skin } from './pictures/picture-set';
export { Match3Piece } from './pictures/piece-element';
export { ENGLISH, type Translation, type Words } from './words';

declare global {
  interface HTMLElementTagNameMap {
    'match3-board': Match3Board;
    'match3-piece': Match3Piece;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It adds ours to the DOM's.
  interface GlobalEventHandlersEventMap extends BoardEvents {}
}
