import { EMPTY, firstPlaceIn, isLoose } from '../../field/codes';
import type { Paths } from '../../field/paths';
import type { FallTracker } from '../../play/recorder';
import type { LevelState } from './state';

/** Slides a piece into the first cell that can take one, and returns whether there was one. The paths are at rest. */
export function slideOne(
  { field, play }: LevelState,
  diagonals: readonly (readonly number[])[],
  visits: Visits | null,
): boolean {
  const { codes } = field;
  const { paths } = play.rules;
  let hasEmpties = false;
  for (let row = 0; row < field.rows; row++) {
    for (let rest = field.allColumns & ~field.coloredIn(row) & ~field.unusual[row]!; rest !== 0; rest &= rest - 1) {
      const to = firstPlaceIn(row, rest);
      if (codes[to] !== EMPTY) continue;
      hasEmpties = true;
      if (!isSheltered(codes, paths, to)) continue;
      const sources = diagonals[to]!;
      let from: number | undefined;
      for (let i = 0; i < sources.length; i++) {
        const source = sources[i]!;
        if (!isLoose(codes[source]!) || visits?.hasVisited(source, to)) continue;
        if (from === undefined || play.random.below(2) === 1) from = source;
      }
      if (from === undefined) continue;
      field.move(from, to);
      paths.open(from);
      paths.openToEnd(to);
      visits?.slid(from, to);
      play.recorder?.slid(from, to);
      return true;
    }
  }
  field.mayHaveEmpties = hasEmpties;
  return false;
}

/** At rest, any piece before an empty cell has a fixed one between them, or is one. A wall before the head counts as one. */
export function isSheltered(
  codes: readonly number[],
  { order, bounds, indexOf, pathOf, isShut }: Paths,
  place: number,
): boolean {
  for (let i = indexOf[place]! + 1; i < bounds[pathOf[place]! + 1]!; i++) if (codes[order[i]!] !== EMPTY) return true;
  return isShut[pathOf[place]!]!;
}

/** Where each piece has been during a step. Where paths bend, only this keeps slides from going round for ever. */
export class Visits implements FallTracker {
  readonly #paths: Paths;
  /** By the place where the piece is now: stretches of the paths' `order`, each as its highest index and its lowest. */
  readonly #visited = new Map<number, number[]>();

  constructor(paths: Paths) {
    this.#paths = paths;
  }

  forget(): void {
    this.#visited.clear();
  }

  hasVisited(piece: number, place: number): boolean {
    const index = this.#paths.indexOf[place]!;
    const stretches = this.#visited.get(piece) ?? [];
    for (let i = 0; i < stretches.length; i += 2) if (index <= stretches[i]! && index >= stretches[i + 1]!) return true;
    return false;
  }

  fell(from: number, to: number): void {
    this.#carry(from, to, to);
  }

  spawned(place: number): void {
    const { indexOf } = this.#paths;
    this.#visited.set(place, [indexOf[this.#paths.headOf(place)]!, indexOf[place]!]);
  }

  slid(from: number, to: number): void {
    this.#carry(from, from, to);
  }

  /** A piece has passed its path from `first` to `last`, and is now at `to`. */
  #carry(first: number, last: number, to: number): void {
    const { indexOf } = this.#paths;
    const stretches = this.#visited.get(first) ?? [];
    this.#visited.delete(first);
    this.#visited.set(to, stretches);
    if (stretches.at(-1) === indexOf[first]) stretches[stretches.length - 1] = indexOf[last]!;
    else stretches.push(indexOf[first]!, indexOf[last]!);
  }
}
