import { countBits } from '../field/codes';
import type { Field } from '../field/field';
import { isCrate, MOSS, RELIC, STONE } from '../field/pieces';
import type { Layer } from './layer';
import type { Goal, Obstacle } from './level';
import type { LevelPlay } from './level-play';

/** A board with its layers. */
export interface Ground {
  readonly field: Field;
  readonly jelly: Layer;
  readonly locks: Layer;
}

type ColumnsIn = (ground: Ground, row: number) => number;

const piecesWhere =
  (test: (code: number) => boolean): ColumnsIn =>
  ({ field }, row) =>
    field.unusualIn(row, test);

/** The columns of a row that have each thing. */
export const COLUMNS_WITH: Readonly<Record<Obstacle | 'relics', ColumnsIn>> = {
  jelly: ({ jelly }, row) => jelly.masks[row]!,
  locks: ({ locks }, row) => locks.masks[row]!,
  crates: /* @__PURE__ */ piecesWhere(isCrate),
  stones: /* @__PURE__ */ piecesWhere((code) => code === STONE),
  moss: /* @__PURE__ */ piecesWhere((code) => code === MOSS),
  relics: /* @__PURE__ */ piecesWhere((code) => code === RELIC),
};

export function countCells(ground: Ground, columnsIn: ColumnsIn): number {
  let count = 0;
  for (let row = 0; row < ground.field.rows; row++) count += countBits(columnsIn(ground, row));
  return count;
}

/** Gives what is left of a goal. */
export type Gauge = (state: LevelPlay) => number;

export function gaugeOf(goal: Goal, palette: readonly string[]): Gauge {
  if ('clear' in goal) {
    const columnsIn = COLUMNS_WITH[goal.clear];
    return (state) => countCells(state, columnsIn);
  }
  if ('score' in goal) return ({ score }) => Math.max(0, goal.score - score);
  if (goal.collect === '$') return ({ relicsCollected }) => Math.max(0, goal.count - relicsCollected);
  const color = palette.indexOf(goal.collect);
  return ({ removed }) => Math.max(0, goal.count - removed[color]!);
}
