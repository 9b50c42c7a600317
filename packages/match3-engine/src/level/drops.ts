// Pieces that enter in place of random tiles.
import { shown } from '@campus/input';
import { EMPTY, isLoose, isUnusual, PLAIN, withColor } from '../field/codes';
import type { Field } from '../field/field';
import { enter } from '../field/gravity';
import type { Course } from './course';
import type { Level } from './level';
import type { LevelPlay } from './level-play';
import { refuse } from './mistake';
import { isBlank, readPiece } from './read-tiles';
import type { Thing, Things } from './things';

/** A drop, ready for play. */
export interface Chute {
  readonly code: number;
  readonly thing: Thing;
  readonly exits: boolean;
  readonly chance: number;
  readonly least: number;
  readonly most: number;
  readonly heads: readonly number[];
  /** By path. */
  readonly feeds: readonly boolean[];
}

export function readDrops(level: Level, field: Field, course: Course, things: Things): Chute[] {
  const { paths } = course;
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
      ? course.readHeads(entries, [...path, 'entries'])
      : allHeads.filter((head) => !paths.isShutAt(head));
    const feeds = allHeads.map((head) => heads.includes(head));
    return { code, thing: things.ofPiece(code), exits, chance, least, most, heads, feeds };
  });
}

/** Lets in the drops of one attempt. */
export class Drops {
  readonly #state: LevelPlay;
  /** By thing: how many are on the board, as of the latest `admitLeast`. */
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
    const { plan, ground, field, play } = this.#state;
    const { pathOf } = plan.rules.paths;
    for (const { thing } of plan.chutes) this.#counts[thing.index] = plan.things.shown.countIn(ground, thing);
    for (const chute of plan.chutes) {
      while (this.#counts[chute.thing.index]! < chute.least) {
        const open = chute.heads.filter((head) => field.codes[head] === EMPTY && this.#mayEnter(chute, pathOf[head]!));
        if (open.length === 0) break;
        const head = open[play.random.below(open.length)]!;
        this.#count(chute, pathOf[head]!);
        enter(play, head, this.#state.colored(chute.code));
      }
    }
  }

  /** What enters a path in place of a random tile of this colour, which may be that tile. */
  draw(path: number, color: number): number {
    const { plan, field, play } = this.#state;
    for (const chute of plan.chutes) {
      if (!this.#mayEnter(chute, path) || play.random.fraction() >= chute.chance) continue;
      this.#count(chute, path);
      return isBlank(field.pieces, chute.code) ? withColor(chute.code, color) : chute.code;
    }
    return withColor(PLAIN, color);
  }

  #mayEnter({ feeds, thing, most, exits }: Chute, path: number): boolean {
    if (this.#state.status === 'won') return false;
    return feeds[path]! && this.#counts[thing.index]! < most && !(exits && this.#servedPaths.has(path));
  }

  #count({ thing, exits }: Chute, path: number): void {
    this.#counts[thing.index]!++;
    if (exits) this.#servedPaths.add(path);
  }
}
