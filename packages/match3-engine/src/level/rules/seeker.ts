// Where a special tile that seeks flies to. This is a rule, and seeds depend on it, so it does not ask the bots' scorer.
import type { Random } from '@campus/random';
import type { Area } from '../../field/area';
import {
  bitOf,
  countBits,
  countOf,
  firstPartOf,
  firstPlaceIn,
  isFreeTile,
  kindOf,
  NOWHERE,
  ROW,
  rowOf,
} from '../../field/codes';
import { zeros, type Field } from '../../field/field';
import { BY_BLAST } from '../../field/pieces';
import type { CompiledLevel } from '../compile/compiled-level';
import type { Entity } from '../compile/entities';
import { kindsThatHelp, type CompiledGoal } from '../compile/goals';
import type { LevelState } from './state';

/** What a cell is worth for each thing that a strike there does. */
const WORTH = { defuses: 64, works: 16, clearsWay: 8, color: 4, obstacle: 1, any: 1 };
/** A countdown of at most this is about to run out. */
const URGENT = 3;

/** Adds to the worth of the cells that help one goal. */
type Preference = (state: LevelState, from: number) => void;

/** Whether the step strikes as many cells of a larger piece as it has hits left. */
function isBreaking({ codes, pieces, struck }: Field, place: number): boolean {
  const code = codes[place]!;
  const first = firstPartOf(place, code);
  const struckParts = pieces.typeOf(code).parts.filter((part) => struck[rowOf(first + part)]! & bitOf(first + part));
  return countOf(code) > 0 && struckParts.length >= countOf(code);
}

class Seeker {
  readonly #preferences: readonly { readonly goal: CompiledGoal; readonly preferences: readonly Preference[] }[];
  /** For each row, the columns that a blast would harm and that the step has not struck. */
  readonly #open: number[];
  /** Of those, the ones that are worth more than a tile. */
  readonly #marked: number[];
  /** By place. It holds only for the marked ones. */
  readonly #worths: number[];

  constructor(compiled: CompiledLevel) {
    this.#open = zeros(compiled.field.rows);
    this.#marked = zeros(compiled.field.rows);
    this.#worths = zeros(compiled.field.rows * ROW);
    const goals = [...compiled.goals, ...compiled.curtains.map(({ goal }) => goal)];
    this.#preferences = goals.map((goal) => ({ goal, preferences: this.#preferencesOf(compiled, goal) }));
  }

  /** As `Hooks.seek`. */
  seek(state: LevelState, from: number, area: Area | null, random: Random | null): number {
    const { field } = state;
    this.#scan(field);
    for (const { goal, preferences } of this.#preferences) {
      if (goal.leftIn(state) > 0) for (const prefer of preferences) prefer(state, from);
    }
    const choices = area === null && this.#marked.some(Boolean) ? this.#marked : this.#open;
    let chosen = NOWHERE;
    for (let row = 0, most = 0, equals = 0; row < field.rows; row++) {
      for (let rest = choices[row]!; rest !== 0; rest &= rest - 1) {
        const place = firstPlaceIn(row, rest);
        const worth = area ? this.#worthAround(field, area, place) : this.#worthOf(row, rest & -rest);
        if (worth < most) continue;
        equals = worth > most ? 1 : equals + 1;
        most = worth;
        if (equals === 1 || random?.below(equals) === 0) chosen = place;
      }
    }
    return chosen;
  }

  #scan(field: Field): void {
    const { rows, codes, pieces, struck, unusual } = field;
    for (let row = 0; row < rows; row++) {
      this.#open[row] = field.coloredIn(row) & ~unusual[row]! & ~struck[row]!;
      this.#marked[row] = 0;
      for (let rest = unusual[row]! & ~struck[row]!; rest !== 0; rest &= rest - 1) {
        const code = codes[firstPlaceIn(row, rest)]!;
        if (
          (pieces.hitByOf(code) & BY_BLAST) === 0 ||
          (pieces.hasLarge && isBreaking(field, firstPlaceIn(row, rest)))
        ) {
          continue;
        }
        this.#open[row]! |= rest & -rest;
        if (!isFreeTile(code)) this.#add(row, rest & -rest, WORTH.obstacle);
        else if (pieces.typeOf(code).counter === 'countdown' && countOf(code) <= URGENT) {
          this.#add(row, rest & -rest, WORTH.defuses * (URGENT + 1 - countOf(code)));
        }
      }
    }
  }

  #worthOf(row: number, columns: number): number {
    let worth = WORTH.any * countBits(columns & this.#open[row]!);
    for (let rest = columns & this.#marked[row]!; rest !== 0; rest &= rest - 1) {
      worth += this.#worths[firstPlaceIn(row, rest)]!;
    }
    return worth;
  }

  #worthAround(field: Field, area: Area, centre: number): number {
    const taken = area.columnsOn(field, centre);
    taken[rowOf(centre)]! |= bitOf(centre);
    let worth = 0;
    for (let row = 0; row < field.rows; row++) worth += this.#worthOf(row, taken[row]!);
    return worth;
  }

  #add(row: number, columns: number, worth: number): void {
    for (let rest = columns & this.#open[row]!; rest !== 0; rest &= rest - 1) {
      const place = firstPlaceIn(row, rest);
      this.#worths[place] = worth + (this.#marked[row]! & rest & -rest ? this.#worths[place]! : 0);
      this.#marked[row]! |= rest & -rest;
    }
  }

  #byRows(worth: number, columnsIn: (state: LevelState, row: number) => number): Preference {
    return (state) => {
      for (let row = 0; row < state.field.rows; row++) this.#add(row, columnsIn(state, row), worth);
    };
  }

  #preferencesOf(compiled: CompiledLevel, { verb, entity }: CompiledGoal): Preference[] {
    if (entity === null) return [];
    if (entity.is === 'color') {
      return [this.#byRows(WORTH.color, ({ field }, row) => field.columnsOf(entity.index, row))];
    }
    const columnsIn = compiled.entities.shown.columnsOf(entity);
    const onCells = this.#byRows(WORTH.works, ({ layerGrid }, row) => columnsIn(layerGrid, row));
    if (entity.is === 'layer') {
      return [
        verb === 'cover'
          ? (state, from) => void (state.layerGrid.countAt(entity.type, from) > 0 && onCells(state, from))
          : onCells,
      ];
    }
    const helps = kindsThatHelp(compiled, verb, entity);
    const isHelpful = (code: number): boolean => helps[kindOf(code)]!;
    const preferences = [this.#byRows(WORTH.works, ({ field }, row) => field.unusualIn(row, isHelpful))];
    if (entity.is === 'piece' && entity.type.exits) preferences.push((state) => this.#addPathsOut(state, entity));
    if (compiled.level.buried.some(({ name }) => name === entity.name)) {
      const dugIn = ({ layerGrid }: LevelState, row: number): number =>
        columnsIn(layerGrid, row) & layerGrid.under.reduce((columns, { masks }) => columns | masks[row]!, 0);
      preferences.push(this.#byRows(WORTH.works, dugIn));
    }
    return preferences;
  }

  /** The cells that a piece has still to pass on its path. */
  #addPathsOut({ field, compiled, layerGrid }: LevelState, entity: Entity): void {
    const { paths } = compiled.rules;
    const columnsIn = compiled.entities.shown.columnsOf(entity);
    for (let row = 0; row < field.rows; row++) {
      for (let rest = columnsIn(layerGrid, row); rest !== 0; rest &= rest - 1) {
        const piece = firstPlaceIn(row, rest);
        for (const place of paths.between(piece, paths.endOf(piece)).slice(1)) {
          this.#add(rowOf(place), bitOf(place), WORTH.clearsWay);
        }
      }
    }
  }
}

const seekers = /* @__PURE__ */ new WeakMap<CompiledLevel, Seeker>();

/** All attempts at a level share one. */
export function seekerOf(compiled: CompiledLevel): Seeker {
  let seeker = seekers.get(compiled);
  if (!seeker) seekers.set(compiled, (seeker = new Seeker(compiled)));
  return seeker;
}
