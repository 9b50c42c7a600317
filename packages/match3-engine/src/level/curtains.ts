// While a curtain is closed, each of its cells holds a fixed piece that nothing harms, so no other rule need know of it.
// What is drawn there comes onto the board when it opens.
import { describeCell } from '../board';
import { cellOf, coverCountOf, coverOf, firstPartOf, HOLE, isFirstPart, isPiece } from '../field/codes';
import type { Field } from '../field/field';
import type { Recorder } from '../field/recorder';
import { paintCalmly } from './deal';
import { compileGoal, type CompiledGoal } from './goals';
import type { Level } from './level';
import type { LevelPlay } from './level-play';
import { refuse } from './mistake';
import { readBlock } from './read-cells';
import { isBlank } from './read-tiles';
import type { Entities } from './things';

/** A curtain, ready for play. */
export class CompiledCurtain {
  /** In the level's `curtains`. */
  readonly index: number;
  /** In reading order, holes aside. */
  readonly places: readonly number[];
  /** Nothing is left of it once the curtain is open. */
  readonly goal: CompiledGoal;

  constructor(index: number, places: readonly number[], goal: CompiledGoal) {
    this.index = index;
    this.places = places;
    this.goal = { ...goal, leftIn: (state) => (this.isClosed(state.field) ? goal.leftIn(state) : 0) };
  }

  isClosed({ codes, pieces }: Field): boolean {
    return codes[this.places[0]!] === pieces.curtain;
  }

  isDue(state: LevelPlay): boolean {
    return this.isClosed(state.field) && this.goal.leftIn(state) === 0;
  }

  /** Its random tiles get colours that make no match, where there are any. Pieces must then fall. */
  open({ field, compiled, play }: LevelPlay): void {
    const { places } = this;
    for (const place of places) field.put(place, compiled.field.codes[place]!);
    for (const place of places) {
      if (isBlank(field.pieces, field.codes[place]!)) paintCalmly(play, place);
      compiled.rules.paths.openToEnd(place);
    }
    play.recorder?.emit({ type: 'open', step: play.step, index: this.index, ...this.#record(field, play.recorder) });
  }

  #record({ codes, pieces }: Field, recorder: Recorder): object {
    const replaced = this.places.map((place) => ({ tile: recorder.take(place), cell: cellOf(place) }));
    const firsts = this.places.filter((place) => isPiece(codes[place]!) && isFirstPart(codes[place]!));
    const tiles = firsts.map((place) => ({ tile: recorder.make(place), cell: cellOf(place) }));
    const covers = pieces.layers.flatMap(({ name, index, role }) => {
      const covered = firsts.filter((place) => role === 'cover' && coverOf(codes[place]!) === index);
      const cells = covered.map((place) => ({ cell: cellOf(place), left: coverCountOf(codes[place]!) }));
      return cells.length > 0 ? { layer: name, cells } : [];
    });
    return { replaced, tiles, covers };
  }
}

export function readCurtains({ curtains = [] }: Level, field: Field, entities: Entities): CompiledCurtain[] {
  const { codes, pieces } = field;
  const owners = new Map<number, number>();
  return curtains.map((curtain, i) => {
    const path = ['curtains', i];
    const places = readBlock(field, curtain, path).filter((place) => codes[place] !== HOLE);
    if (places.length === 0) refuse(path, 'it hides nothing but holes.', curtain);
    for (const place of places) {
      const cell = cellOf(place);
      if (owners.has(place)) {
        refuse(path, `${describeCell(cell)} is behind curtains[${owners.get(place)!}] already.`, cell);
      }
      owners.set(place, i);
    }
    for (const place of places) {
      const { name, parts } = pieces.typeOf(codes[place]!);
      if (parts.every((part) => owners.get(firstPartOf(place, codes[place]!) + part) === i)) continue;
      refuse(
        path,
        `it hides a part of the ${name} at ${describeCell(cellOf(place))}. Hide all of it, or none.`,
        cellOf(place),
      );
    }
    return new CompiledCurtain(i, places, compileGoal(entities, curtain.opens, [...path, 'opens'], entities.shown));
  });
}

/** A copy of a board as it is drawn, with its curtains closed. */
export function withCurtains(drawn: Field, curtains: readonly CompiledCurtain[]): Field {
  const field = drawn.copy();
  for (const place of curtains.flatMap(({ places }) => places)) field.put(place, field.pieces.curtain!);
  return field;
}
