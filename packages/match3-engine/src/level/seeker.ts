// Where a special tile that seeks flies to. This is a rule, and seeds depend on it, so it shares nothing with the bots.
import type { Random } from '@campus/random';
import type { Area } from '../field/area';
import { bitOf, countOf, firstPlaceIn, isCovered, isFreeTile, kindOf, NOWHERE, ROW, rowOf } from '../field/codes';
import { zeros, type Field } from '../field/field';
import { BY_BLAST } from '../field/pieces';
import { givenBy, successorsOf } from './effects';
import type { Target } from './goals';
import type { LevelPlay } from './level-play';
import type { Plan } from './plan';
import { indexOfPiece, type Thing } from './things';

/** What a cell is worth for each thing that a strike there does. */
const WORTH = { defuses: 64, works: 16, clearsWay: 8, color: 4, obstacle: 2, tile: 1 };
/** A countdown of at most this is about to run out. */
const URGENT = 3;

/** Adds to the worth of the cells that help one goal. */
type Lure = (state: LevelPlay, from: number) => void;

export class Seeker {
  readonly #lures: readonly { readonly target: Target; readonly lure: Lure }[];
  /** For each row, the columns that a blast would harm and that the step has not struck. */
  readonly #open: number[];
  /** By place. It holds only for the open ones. */
  readonly #worths: number[];

  constructor(plan: Plan) {
    this.#open = zeros(plan.field.rows);
    this.#worths = zeros(plan.field.rows * ROW);
    const targets = [...plan.targets, ...plan.curtains.map(({ target }) => target)];
    this.#lures = targets.flatMap((target) => this.#luresOf(plan, target).map((lure) => ({ target, lure })));
  }

  /** As `Hooks.seek`. */
  seek(state: LevelPlay, from: number, area: Area | null, random: Random | null): number {
    this.#survey(state.field);
    for (const { target, lure } of this.#lures) if (target.leftIn(state) > 0) lure(state, from);
    let chosen = NOWHERE;
    for (let row = 0, most = 0, equals = 0; row < state.field.rows; row++) {
      for (let rest = this.#open[row]!; rest !== 0; rest &= rest - 1) {
        const place = firstPlaceIn(row, rest);
        const worth = area ? this.#worthAround(state.field, area, place) : this.#worths[place]!;
        if (worth > most) [chosen, most, equals] = [place, worth, 1];
        else if (worth === most && random?.below(++equals) === 0) chosen = place;
      }
    }
    return chosen;
  }

  #survey(field: Field): void {
    const { rows, codes, pieces, doomed, unusual } = field;
    const worths = this.#worths;
    for (let row = 0; row < rows; row++) {
      let open = field.coloredIn(row) & ~unusual[row]! & ~doomed[row]!;
      for (let rest = open; rest !== 0; rest &= rest - 1) worths[firstPlaceIn(row, rest)] = WORTH.tile;
      for (let rest = unusual[row]! & ~doomed[row]!; rest !== 0; rest &= rest - 1) {
        const place = firstPlaceIn(row, rest);
        const code = codes[place]!;
        if ((pieces.hitByOf(code) & BY_BLAST) === 0) continue;
        const isUrgent = pieces.typeOf(code).counter === 'countdown' && !isCovered(code) && countOf(code) <= URGENT;
        worths[place] = isUrgent ? WORTH.defuses : isFreeTile(code) ? WORTH.tile : WORTH.obstacle;
        open |= rest & -rest;
      }
      this.#open[row] = open;
    }
  }

  #worthAround(field: Field, area: Area, centre: number): number {
    const stopped = field.pieces.hasStoppers ? area.stoppedOn(field, centre) : null;
    let worth = 0;
    for (let row = 0; row < field.rows; row++) {
      const columns =
        (stopped ? stopped[row]! : area.columnsIn(row, centre)) | (row === rowOf(centre) ? bitOf(centre) : 0);
      for (let rest = columns & this.#open[row]!; rest !== 0; rest &= rest - 1) {
        worth += this.#worths[firstPlaceIn(row, rest)]!;
      }
    }
    return worth;
  }

  #add(row: number, columns: number, worth: number): void {
    for (let rest = columns; rest !== 0; rest &= rest - 1) this.#worths[firstPlaceIn(row, rest)]! += worth;
  }

  #byRows(worth: number, columnsIn: (state: LevelPlay, row: number) => number): Lure {
    return (state) => {
      for (let row = 0; row < state.field.rows; row++) this.#add(row, columnsIn(state, row), worth);
    };
  }

  #luresOf(plan: Plan, { verb, thing }: Target): Lure[] {
    if (thing === null) return [];
    if (thing.is === 'color') return [this.#byRows(WORTH.color, ({ field }, row) => field.columnsOf(thing.index, row))];
    const columnsIn = plan.things.shown.columnsOf(thing);
    const onCells = this.#byRows(WORTH.works, ({ ground }, row) => columnsIn(ground, row));
    if (thing.is === 'layer') {
      return [
        verb === 'cover'
          ? (state, from) => void (state.ground.countAt(thing.type, from) > 0 && onCells(state, from))
          : onCells,
      ];
    }
    const helps = kindsThatHelp(plan, verb, thing);
    const isHelpful = (code: number): boolean => helps[kindOf(code)]!;
    const lures = [this.#byRows(WORTH.works, ({ field }, row) => field.unusualIn(row, isHelpful))];
    if (thing.is === 'piece' && thing.type.exits) lures.push((state) => this.#addWaysOut(state, thing));
    if (plan.level.buried.some(({ name }) => name === thing.name)) {
      const dugIn = ({ ground }: LevelPlay, row: number): number =>
        columnsIn(ground, row) & ground.under.reduce((columns, { masks }) => columns | masks[row]!, 0);
      lures.push(this.#byRows(WORTH.works, dugIn));
    }
    return lures;
  }

  /** The cells that a piece has still to pass on its path. */
  #addWaysOut({ field, plan, ground }: LevelPlay, thing: Thing): void {
    const { paths } = plan.rules;
    const columnsIn = plan.things.shown.columnsOf(thing);
    for (let row = 0; row < field.rows; row++) {
      for (let rest = columnsIn(ground, row); rest !== 0; rest &= rest - 1) {
        const piece = firstPlaceIn(row, rest);
        for (const place of paths.between(piece, paths.endOf(piece)).slice(1)) this.#worths[place]! += WORTH.clearsWay;
      }
    }
  }
}

/** By kind. To clear a piece, those that grow it help too; to collect a thing, those that give it, or become one that helps. */
function kindsThatHelp({ field, effects }: Plan, verb: Target['verb'], thing: Thing): boolean[] {
  const isIt = (code: number | null): boolean => code !== null && indexOfPiece(code) === thing.index;
  const yields = (code: number): boolean =>
    isIt(code) || givenBy([...effects.of(code).onHit, ...effects.of(code).onBreak], thing) > 0;
  return field.pieces.types.map(({ code, canBreak }) =>
    verb === 'clear'
      ? isIt(code) || (canBreak && isIt(effects.of(code).grows))
      : yields(code) || (canBreak && effects.madeBy([code], successorsOf).some(yields)),
  );
}
