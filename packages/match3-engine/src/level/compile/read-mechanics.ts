// The keys that a level may do without: walls, belts, curtains, drops, relics that wait, and pieces that spread.
import { shown } from '@campus/input';
import { bitOf, cellOf, firstPartOf, HOLE, isCovered, isLoose, isUnusual, kindOf, rowOf } from '../../field/codes';
import { zeros, type Field, type Walls } from '../../field/field';
import { describeCell } from '../../model/board';
import { DEFAULT_SUPPLY } from '../../model/definitions';
import type { Level } from '../format/level';
import type { Effects } from './effects';
import type { Entities, Entity } from './entities';
import { compileGoal, type CompiledGoal, type Progress } from './goals';
import { findNamed, readBlock, readCells, refuse, refuseNamedCell } from './mistakes';
import { readPiece } from './read-tiles';
import type { Routes } from './routes';

export function readWalls({ walls = [] }: Level, field: Field): Walls | null {
  const [right, down] = [zeros(field.rows), zeros(field.rows)];
  walls.forEach(({ from, to }, i) => {
    const first = Math.min(...readCells(field, [from, to], (end) => ['walls', i, end === 0 ? 'from' : 'to']));
    if (Math.abs(from.row - to.row) + Math.abs(from.col - to.col) !== 1) {
      refuse(['walls', i], `${describeCell(from)} and ${describeCell(to)} do not share a side.`, from);
    }
    (from.row === to.row ? right : down)[rowOf(first)]! |= bitOf(first);
  });
  return walls.length > 0 ? { right, down } : null;
}

/** From each place of a belt to the next. `field` is the level's start, with its curtains closed. */
export function readBelts({ belts = [] }: Level, field: Field): Map<number, number> {
  const taken = new Set<number>();
  const steps = belts.flatMap((cells, belt) =>
    readCells(field, cells, (i) => ['belts', belt, i], taken).map((place, i, ring) => {
      const code = field.codes[place]!;
      const { name, size } = field.pieces.typeOf(code);
      const fail = (problem: string): never => refuseNamedCell(['belts', belt, i], cells[i]!, problem);
      if (size) fail(`holds a part of the ${name}, which cannot move.`);
      if (code === field.pieces.curtain) fail('is behind a curtain, where no belt runs.');
      return [place, ring[(i + 1) % ring.length]!] as const;
    }),
  );
  return new Map(steps);
}

/**
 * While a curtain is closed, each of its cells holds a fixed piece that nothing harms, so no other rule need know of it.
 * What is drawn there comes onto the board when it opens.
 */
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

  isDue(state: Progress): boolean {
    return this.isClosed(state.field) && this.goal.leftIn(state) === 0;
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
      if (owners.has(place)) refuseNamedCell(path, cellOf(place), `is behind curtains[${owners.get(place)!}] already.`);
      owners.set(place, i);
    }
    for (const place of places) {
      const { name, parts } = pieces.typeOf(codes[place]!);
      if (parts.every((part) => owners.get(firstPartOf(place, codes[place]!) + part) === i)) continue;
      const cell = cellOf(place);
      refuse(path, `it hides a part of the ${name} at ${describeCell(cell)}. Hide all of it, or none.`, cell);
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

/** Pieces that enter as others of their kind leave. */
export interface Supply {
  readonly code: number;
  readonly count: number;
  readonly atOnce: number;
  readonly entity: Entity;
}

export function readSupply(level: Level, { pieces }: Field, entities: Entities): Supply | null {
  if (!level.relics) return null;
  const { count, atOnce, piece: name = DEFAULT_SUPPLY.name } = level.relics;
  const fit = pieces.types.filter(({ exits, code }) => exits && isLoose(code));
  const { code } = findNamed(fit, name, ['relics', 'piece'], `${shown(name)} is not a piece that falls and exits.`);
  return { code, count, atOnce, entity: entities.named(name) };
}

/** A kind of piece that grows others. */
export interface Spreader {
  readonly isSource: (code: number) => boolean;
  readonly grows: number;
}

export function readSpreaders(level: Level, { pieces, codes }: Field, effects: Effects): Spreader[] {
  const { spreadOnlyIfDrawn = [] } = level;
  const types = pieces.types.filter(({ code }) => effects.of(code).grows !== null);
  spreadOnlyIfDrawn.forEach((name, i) =>
    findNamed(types, name, ['spreadOnlyIfDrawn', i], `${shown(name)} is not a piece that spreads.`),
  );
  return types.flatMap(({ name, code }) => {
    const kind = kindOf(code);
    if (spreadOnlyIfDrawn.includes(name) && !codes.some((each) => kindOf(each) === kind)) return [];
    return { isSource: (each: number) => kindOf(each) === kind && !isCovered(each), grows: effects.of(code).grows! };
  });
}
