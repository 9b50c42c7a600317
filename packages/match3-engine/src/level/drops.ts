// Pieces that enter in place of random tiles.
import { shown } from '@campus/input';
import { EMPTY, isLoose, isUnusual, PLAIN, withColor } from '../field/codes';
import type { Field } from '../field/field';
import { enter } from '../field/gravity';
import type { Routes } from './course';
import type { Level } from './level';
import type { LevelPlay } from './level-play';
import { refuse } from './mistake';
import { isBlank, readPiece } from './read-tiles';
import type { Entity, Entities } from './things';

/** A drop, ready for play. */
export interface CompiledDrop {
  readonly code: number;
  readonly entity: Entity;
  readonly exits: boolean;
  readonly chance: number;
  readonly least: number;
  readonly most: number;
  readonly heads: readonly number[];
  /** By path. */
  readonly feeds: readonly boolean[];
}

export function readDrops(level: Level, field: Field, routes: Routes, entities: Entities): CompiledDrop[] {
  const { paths } = routes;
  const allHeads = paths.list().map((places) => places[0]!);
  return (level.drops ?? []).map(({ piece, chance = 0, least = 0, most = paths.order.length, entries }, i) => {
    const path = ['drops', i];
    const fail = (problem: string): never => refuse([...path, 'piece'], problem);
    const code = readPiece(level, field, piece, fail);
    const { name, exits } = field.pieces.typeOf(code);
    if (!isUnusual(code)) fail(`${shown(piece)} is a plain tile. For more of a colour, set its weights.`);
    if (!isLoose(code)) fail(`the ${name} does not fall, so it cannot drop in.`);
    if (level.refill === 'none') {
      refuse(path, 'it takes the place of random tiles, but with refill none there are none.');
    }
    if (chance === 0 && least === 0) refuse(path, 'it never enters. Give it a chance, or a least.');
    if (least > paths.order.length) refuse([...path, 'least'], `the board has only ${paths.order.length} cells.`);
    if (least > most) refuse([...path, 'least'], `the least is ${least}, but the most is ${most}.`);
    const heads = entries
      ? routes.readHeads(entries, [...path, 'entries'])
      : allHeads.filter((head) => !paths.isShutAt(head));
    const feeds = allHeads.map((head) => heads.includes(head));
    return { code, entity: entities.ofPiece(code), exits, chance, least, most, heads, feeds };
  });
}

/** Lets in the drops of one attempt. */
export class DropFeeder {
  readonly #state: LevelPlay;
  /** By entity: how many are on the board, as of the latest `admitLeast`. */
  readonly #counts: number[];
  /** The paths that a piece that exits has entered in this step. It may leave at once, so one each must be enough. */
  readonly #servedPaths = new Set<number>();

  constructor(state: LevelPlay) {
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
    for (const { entity } of compiled.drops)
      this.#counts[entity.index] = compiled.entities.shown.countIn(layerGrid, entity);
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
