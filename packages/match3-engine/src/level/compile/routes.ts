import { shown, type Path } from '@campus/input';
import { bitOf, cellOf, colOf, HOLE, isLoose, NOWHERE, placeAt, placeOf, rowOf } from '../../field/codes';
import { zeros, type Field } from '../../field/field';
import { DIRECTIONS, Paths, type Gravity } from '../../field/paths';
import { describeCell, type Cell } from '../../model/board';
import type { Level } from '../format/level';
import { signsOf } from './layers';
import { readCells, refuse, refuseCell, refuseNamedCell } from './mistakes';
import { readSymbol, symbolsOf } from './read-tiles';

/** A snake that fills the largest board has 62. This bounds the size of a step's events. */
const MAX_TURNS = 100;

const ARROWS: Readonly<Record<string, Gravity>> = { v: 'down', '^': 'up', '<': 'left', '>': 'right' };

/** How pieces enter a level, move through it and leave it, by place. */
export class Routes {
  readonly paths: Paths;
  readonly portals = new Map<number, number>();
  /** For each index of the paths' `order`, the difference to the next place; 0 if that is through a portal or over holes. */
  readonly headings: readonly number[];
  readonly exits: readonly number[];
  /** The same as a bit for each row that has any, and as the columns of each row. */
  readonly exitRows: number;
  readonly exitColumns: number[];
  readonly queues: readonly { readonly head: number; readonly codes: readonly number[] }[];
  /** The heads at which the supply may enter. */
  readonly entries: readonly number[];
  /** For each place, the cells diagonally behind it. Null if nothing slides. */
  readonly diagonals: readonly (readonly number[])[] | null;
  /** The key that makes its paths other than straight, if one does. */
  readonly windsBy: 'portals' | 'flow' | null;
  /** Whether a piece could come back to a cell within a step. */
  readonly mayCircle: boolean;
  readonly #field: Field;
  readonly #gravity: Gravity;
  readonly #flows: Map<number, Gravity>;

  constructor(level: Level, field: Field) {
    this.#field = field;
    this.#gravity = level.gravity;
    this.#flows = readFlow(level, field);
    const starts = readPortalEnds(level, field, 'from');
    const targets = readPortalEnds(level, field, 'to');
    starts.forEach((from, i) => this.portals.set(from, targets[i]!));
    const paths = (this.paths = new Paths(field, level.gravity, this.#flows, this.portals));
    this.#checkLoops(starts);
    this.headings = paths.order.map((from, i) => this.#headingOf(from, paths.order[i - 1] ?? from));
    this.#checkTurns();
    this.windsBy = this.portals.size > 0 ? 'portals' : this.#flows.size > 0 ? 'flow' : null;

    this.exits = level.exits ? this.#readExits(level.exits) : paths.outlets;
    this.exitRows = this.exits.reduce((rows, exit) => rows | (1 << rowOf(exit)), 0);
    this.exitColumns = zeros(field.rows);
    for (const exit of this.exits) this.exitColumns[rowOf(exit)]! |= bitOf(exit);
    this.entries = level.relics?.entries
      ? this.readHeads(level.relics.entries, ['relics', 'entries'])
      : this.exits.filter((exit) => !paths.isShutAt(exit)).map((exit) => paths.headOf(exit));
    if (level.relics && this.exits.length === 0) refuse(['relics'], 'the level has no exit for them.');
    if (level.relics && this.entries.length === 0) {
      refuse(['relics'], 'every path to an exit begins behind a wall. Name their entries.');
    }
    this.queues = this.readHeads(level.queues, ['queues']).map((head, i) => ({
      head,
      codes: readQueue(level, field, i),
    }));
    this.diagonals = level.slide ? field.codes.map((_, place) => this.#diagonalsOf(place)) : null;
    this.mayCircle = level.slide && this.windsBy !== null;
  }

  flowAt(place: number): Gravity {
    return this.#flows.get(place) ?? this.#gravity;
  }

  /** The cell straight behind a place, which may be off the board. */
  cellBehind(place: number): Cell {
    const [down, right] = DIRECTIONS[this.flowAt(place)];
    return { row: rowOf(place) - down, col: colOf(place) - right };
  }

  #headingOf(from: number, to: number): number {
    const distance = Math.abs(rowOf(to) - rowOf(from)) + Math.abs(colOf(to) - colOf(from));
    return distance === 1 && !this.portals.has(from) ? to - from : 0;
  }

  #diagonalsOf(place: number): number[] {
    const { row, col } = this.cellBehind(place);
    const isUpright = col === colOf(place);
    return [-1, 1]
      .map((side) => (isUpright ? { row, col: col + side } : { row: row + side, col }))
      .filter((cell) => this.#field.contains(cell.row, cell.col))
      .map(placeAt)
      .filter((from) => this.#hasWayRound(from, place));
  }

  /** Past either of the two cells at the corner. */
  #hasWayRound(from: number, to: number): boolean {
    const corners = [placeOf(rowOf(from), colOf(to)), placeOf(rowOf(to), colOf(from))];
    return corners.some((via) => !this.#field.hasWallBetween(from, via) && !this.#field.hasWallBetween(via, to));
  }

  /** Refuses a cell that is not the head of a path, or at which nothing can enter. */
  readHeads(cells: readonly Cell[], path: Path): number[] {
    const heads = this.#readTips(cells, 'head', path);
    const shut = heads.findIndex((head) => this.paths.isShutAt(head));
    const cell = cells[shut];
    if (cell) refuse([...path, shut], `nothing enters at ${describeCell(cell)}, which is behind a wall.`, cell);
    return heads;
  }

  #readExits(cells: readonly Cell[]): number[] {
    const exits = this.#readTips(cells, 'end', ['exits']);
    const walled = exits.findIndex((exit) => this.paths.walled.includes(exit));
    const cell = cells[walled];
    if (cell) refuse(['exits', walled], `nothing leaves at ${describeCell(cell)}, which ends at a wall.`, cell);
    return exits;
  }

  #readTips(cells: readonly Cell[], tip: 'head' | 'end', path: Path): number[] {
    const places = readCells(this.#field, cells, (i) => [...path, i]);
    places.forEach((place, i) => {
      const real = tip === 'head' ? this.paths.headOf(place) : this.paths.endOf(place);
      if (real === place) return;
      refuseNamedCell([...path, i], cells[i]!, `is not the ${tip} of its path, but ${describeCell(cellOf(real))} is.`);
    });
    return places;
  }

  #checkTurns(): void {
    for (const places of this.paths.list()) {
      const headings = places.slice(0, -1).map((from) => this.headings[this.paths.indexOf[from]!]!);
      const turns = headings.filter((heading, i) => heading === 0 || (headings[i - 1] || heading) !== heading).length;
      if (turns <= MAX_TURNS) continue;
      const head = cellOf(places[0]!);
      const problem = `the path from ${describeCell(head)} has ${turns} bends, portals and jumps, but the limit is ${MAX_TURNS}.`;
      refuse([this.#flows.size > 0 ? 'flow' : 'portals'], problem, head);
    }
  }

  #checkLoops(portalStarts: readonly number[]): void {
    const looped = this.#field
      .placesWhere((code) => code !== HOLE)
      .filter((place) => this.paths.pathOf[place] === NOWHERE);
    if (looped.length === 0) return;
    const problem = 'pieces would go round in a loop for ever.';
    const portal = portalStarts.findIndex((place) => looped.includes(place));
    if (portal < 0) refuseCell(['flow'], cellOf(looped[0]!), problem);
    const cell = cellOf(portalStarts[portal]!);
    refuse(['portals', portal], `from ${describeCell(cell)}, ${problem}`, cell);
  }
}

/** The cells that have a gravity of their own. */
function readFlow({ flow }: Level, field: Field): Map<number, Gravity> {
  const signs = signsOf(flow, ['flow'], field, Object.keys(ARROWS));
  return new Map([...signs].map(([place, sign]) => [place, ARROWS[sign]!]));
}

function readPortalEnds({ portals }: Level, field: Field, end: 'from' | 'to'): number[] {
  const cells = portals.map((portal) => portal[end]);
  return readCells(field, cells, (i) => ['portals', i, end]);
}

function readQueue(level: Level, field: Field, index: number): number[] {
  const queue = level.queues[index]!;
  const fail = (problem: string): never => refuse(['queues', index, 'tiles'], problem, queue);
  return symbolsOf(field.pieces, queue.tiles).map((symbol) => {
    const code = readSymbol(level, field, symbol, fail);
    return isLoose(code) ? code : fail(`${shown(symbol)} cannot fall in. A queue holds tiles, and pieces that fall.`);
  });
}
