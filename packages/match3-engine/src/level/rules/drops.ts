import { EMPTY, PLAIN, withColor } from '../../field/codes';
import { enter } from '../../play/gravity';
import type { CompiledDrop } from '../compile/read-mechanics';
import { isBlank } from '../compile/read-tiles';
import type { LevelState } from './state';

/** Lets in the drops of one attempt. */
export class DropFeeder {
  readonly #state: LevelState;
  /** By entity: how many are on the board, as of the latest `admitLeast`. */
  readonly #counts: number[];
  /** The paths that a piece that exits has entered in this step. It may leave at once, so one each must be enough. */
  readonly #servedPaths = new Set<number>();

  constructor(state: LevelState) {
    this.#state = state;
    this.#counts = state.collected.map(() => 0);
  }

  beginStep(): void {
    if (this.#servedPaths.size > 0) this.#servedPaths.clear();
  }

  /** Comes before each refill. What the board lacks enters at random ones of the heads that have room. */
  admitLeast(): void {
    const { compiled, layerGrid, field, play } = this.#state;
    const { pathOf } = compiled.rules.paths;
    for (const { entity } of compiled.drops) {
      this.#counts[entity.index] = compiled.entities.shown.countIn(layerGrid, entity);
    }
    for (const drop of compiled.drops) {
      while (this.#counts[drop.entity.index]! < drop.least) {
        const open = drop.heads.filter((head) => field.codes[head] === EMPTY && this.#mayEnter(drop, pathOf[head]!));
        if (open.length === 0) break;
        const head = open[play.random.below(open.length)]!;
        this.#count(drop, pathOf[head]!);
        enter(play, head, this.#state.colored(drop.code));
      }
    }
  }

  /** What enters a path in place of a random tile of this colour, which may be that tile. */
  draw(path: number, color: number): number {
    const { compiled, field, play } = this.#state;
    for (const drop of compiled.drops) {
      if (!this.#mayEnter(drop, path) || play.random.fraction() >= drop.chance) continue;
      this.#count(drop, path);
      return isBlank(field.pieces, drop.code) ? withColor(drop.code, color) : drop.code;
    }
    return withColor(PLAIN, color);
  }

  #mayEnter({ feeds, entity, most, exits }: CompiledDrop, path: number): boolean {
    if (this.#state.status === 'won') return false;
    return feeds[path]! && this.#counts[entity.index]! < most && !(exits && this.#servedPaths.has(path));
  }

  #count({ entity, exits }: CompiledDrop, path: number): void {
    this.#counts[entity.index]!++;
    if (exits) this.#servedPaths.add(path);
  }
}
