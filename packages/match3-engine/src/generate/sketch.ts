// A level while the generator draws it.
import type { Cell } from '../board';
import type { Goal, Level } from '../level/level';
import type { Dice } from './dice';
import type { Outline } from './outlines';
import { PATTERNS, type Site, type Use } from './patterns';

/** The least and the most of the board that a figure may take. */
const SHARES: Readonly<Record<Use, readonly [number, number]>> = {
  ground: [0.2, 0.55],
  heap: [0.1, 0.3],
  cover: [0.1, 0.22],
};
/** Of a figure's cells, so many must be free, or it would not be known for what it is. */
const LEAST_WHOLE = 0.85;
/** The top of the board stays open, so that tiles come in and a player has moves. */
const OPEN_SHARE = 0.3;
// Shares of the board.
const MOST_TAKEN = 0.36;
const LEAST_DRAWN = 0.1;
const TRIES = 40;

type Extras = Partial<Pick<Level, 'slide' | 'buried' | 'walls' | 'belts' | 'curtains' | 'drops' | 'relics'>>;

export class Sketch {
  readonly outline: Outline;
  readonly dice: Dice;
  /** The colours that it has for certain. */
  readonly colors: string;
  readonly sites: readonly Site[];
  readonly goals: Goal[] = [];
  readonly extras: { -readonly [Key in keyof Extras]: Extras[Key] } = {};
  readonly #signs = new Map<Site, string>();
  readonly #layers = new Map<string, Map<Site, number>>();
  /** Those with a piece, a cover or a belt. */
  readonly #taken = new Set<Site>();
  readonly #grid: (Site | undefined)[][];

  constructor(outline: Outline, colors: string, dice: Dice) {
    this.outline = outline;
    this.colors = colors;
    this.dice = dice;
    const cells = new Set(outline.spots.map(({ row, col }) => `${row} ${col}`));
    const isRinged = ({ row, col }: Cell): boolean =>
      [-1, 0, 1].every((down) => [-1, 0, 1].every((right) => cells.has(`${row + down} ${col + right}`)));
    const inner = outline.spots.filter(isRinged);
    const isDeep = (spot: Cell): boolean =>
      inner.filter(({ row, col }) => Math.abs(row - spot.row) <= 1 && Math.abs(col - spot.col) <= 1).length === 9;
    this.sites = outline.spots.map((spot) => ({
      ...spot,
      floor: outline.spots.filter(({ row, col }) => col === spot.col && row > spot.row).length,
      rim: Number(isRinged(spot)) + Number(isDeep(spot)),
    }));
    this.#grid = Array.from({ length: outline.rows }, () => []);
    for (const site of this.sites) this.#grid[site.row]![site.col] = site;
  }

  at(row: number, col: number): Site | undefined {
    return this.#grid[row]?.[col];
  }

  isFree(site: Site | undefined): site is Site {
    return site !== undefined && !this.#taken.has(site);
  }

  isLow({ row }: Site): boolean {
    return row >= OPEN_SHARE * this.outline.rows;
  }

  /** Whether a piece or a layer lies there. */
  isDrawnOn(site: Site): boolean {
    return this.#signs.has(site) || [...this.#layers.values()].some((counts) => counts.has(site));
  }

  /** Whether pieces, covers and belts leave too little room to play. */
  get isCrowded(): boolean {
    return this.#taken.size > MOST_TAKEN * this.sites.length;
  }

  /** Whether there is little on it to look at. */
  get isBare(): boolean {
    return this.sites.filter((site) => this.isDrawnOn(site)).length < LEAST_DRAWN * this.sites.length;
  }

  /** The site and its mirror image, which may be the same. */
  pairOf(site: Site): Site[] {
    return [...new Set([site, this.at(site.row, this.outline.cols - 1 - site.col)!])];
  }

  /** The cells of a block, if the board has them all. */
  block({ row, col }: Cell, [rows, cols]: readonly [number, number]): Site[] | null {
    const sites = Array.from({ length: rows * cols }, (_, i) => this.at(row + Math.floor(i / cols), col + (i % cols)));
    return sites.every((site) => site !== undefined) ? sites : null;
  }

  /** Some figure that suits the use and fits here: its cells, and whether each is of the core. Empty if none was found. */
  figure(use: Use, fits: (site: Site) => boolean = () => true, scale = 1): Map<Site, boolean> {
    const patterns = Object.values(PATTERNS).filter(({ uses }) => uses.includes(use));
    const [least, most] = SHARES[use].map((share) => scale * share * this.sites.length) as [number, number];
    const longest = Math.ceil(Math.max(this.outline.rows, this.outline.cols) / 2) - 1;
    const isOpen = (site: Site): boolean => fits(site) && (use === 'ground' || (this.isFree(site) && this.isLow(site)));
    for (let i = 0; i < TRIES; i++) {
      const [{ depthAt }, a, b] = [this.dice.pick(patterns), this.dice.between(1, longest), this.dice.between(0, 1)];
      const whole = this.sites.filter((site) => depthAt(site, a, b) > 0);
      const open = whole.filter(isOpen);
      if (open.length >= Math.max(least, LEAST_WHOLE * whole.length) && open.length <= most) {
        return new Map(open.map((site) => [site, depthAt(site, a, b) > 1]));
      }
    }
    return new Map();
  }

  /** Up to so many pairs of free cells, none of which touches another piece. */
  scatter(pairs: number, fits: (site: Site) => boolean): Site[] {
    const chosen: Site[] = [];
    const isApart = ({ row, col }: Site): boolean =>
      [...chosen, ...this.#taken].every((other) => Math.max(Math.abs(other.row - row), Math.abs(other.col - col)) > 1);
    let left = pairs;
    for (const site of this.dice.shuffled(this.sites)) {
      const isOwnNeighbour = site.x === 0 && this.outline.cols % 2 === 0;
      if (left === 0 || isOwnNeighbour || !fits(site) || !isApart(site)) continue;
      chosen.push(...this.pairOf(site));
      left--;
    }
    return chosen;
  }

  put(site: Site, sign: string): void {
    this.#signs.set(site, sign);
    this.take(site);
  }

  /** Keeps pieces and covers off a cell. */
  take(site: Site): void {
    this.#taken.add(site);
  }

  lay(layer: string, site: Site, count: number): void {
    if (!this.#layers.has(layer)) this.#layers.set(layer, new Map());
    this.#layers.get(layer)!.set(site, count);
  }

  /** The rows of `tiles`, and of each layer by its name. */
  maps(): { tiles: string[]; layers: Record<string, string[]> } {
    const { cols } = this.outline;
    const rowsOf = (signOf: (site: Site | undefined) => string): string[] => {
      const signs = this.#grid.map((_, row) => Array.from({ length: cols }, (_, col) => signOf(this.at(row, col))));
      const width = Math.max(...signs.flat().map(({ length }) => length));
      return signs.map((line) =>
        line
          .map((sign) => sign.padEnd(width))
          .join(' ')
          .trimEnd(),
      );
    };
    const layers = [...this.#layers].map(([name, counts]) => [
      name,
      rowsOf((site) => String((site && counts.get(site)) ?? '.')),
    ]);
    return {
      tiles: rowsOf((site) => (site ? (this.#signs.get(site) ?? '?') : '#')),
      layers: Object.fromEntries(layers) as Record<string, string[]>,
    };
  }
}
