import type { BoardEvent, Cell, LevelEvent, Move, Piece } from '@campus/match3-engine';
import {
  TILE_COLORS,
  type Color,
  type ObstacleName,
  type PieceName,
  type RealmRuleName,
  type SweepName,
} from '../definition/encounter';
import type { ObstacleWarning, Puzzle } from './battle';
import { isStunned } from './conditions';
import { isAlive, sideOf, type ConditionName, type Fighter, type Side, type Teams } from './fighter';

export interface Multiplier {
  readonly name: string;
  readonly factor: number;
  /** Only for a charm: the damage that it added, or took off. */
  readonly added?: number;
}

export interface UnitRef {
  readonly lane: number;
  readonly name: string;
}

export interface Hit extends UnitRef {
  /** A hit on a dead unit is `wasted`, and does no damage. A steadfast unit is `spared`. */
  readonly outcome: 'hurt' | 'killed' | 'spared' | 'wasted';
  /** What stats, tiles and the encounter's scales give. Times the multipliers, and rounded, it is the damage. */
  readonly base: number;
  readonly multipliers: readonly Multiplier[];
  readonly damage: number;
  /** The part of it that a shield took. */
  readonly absorbed: number;
  /** The colour factor. */
  readonly factor: number;
  /** What the target has left. */
  readonly health: number;
}

/** A match, or the blasted tiles of a colour, as an attack. With no able unit of its colour it has no attackers and no hits. */
export interface Attack {
  readonly type: 'attack';
  readonly source: 'match' | 'blast';
  readonly side: Side;
  readonly color: Color;
  readonly cells: readonly Cell[];
  readonly attackers: readonly UnitRef[];
  /** Whether a unit of the colour was frozen. */
  readonly isFrozen: boolean;
  readonly hits: readonly Hit[];
  /** The units whose mana it filled. */
  readonly charged: readonly UnitRef[];
  /** Only for tiles of no element, which attack nobody. A coin is the player's, or is lost. A crystal gives each ally 1 mana. */
  readonly collects?: 'coins' | 'crystals';
  /** The teams as it left them. */
  readonly teams: Teams;
}

export interface Change extends UnitRef {
  readonly side: Side;
  readonly kind: 'healed' | 'revived' | 'bled' | 'charged' | 'drained' | 'threatened' | ConditionName;
  /** Health, mana or moves. */
  readonly amount: number;
}

/** An ability, the warning of one (its change is `threatened`), or a lasting effect or a charm, which have no user. */
export interface Cast {
  /** A `charm` may come among a step's attacks. */
  readonly type: 'cast' | 'charm';
  readonly side: Side;
  readonly user: UnitRef | null;
  readonly cause: string;
  readonly color: Color;
  /** On the other side. */
  readonly hits: readonly Hit[];
  readonly changes: readonly Change[];
  readonly teams: Teams;
}

/** A cell that an effect has changed, and what it holds now. */
export interface Placement {
  readonly cell: Cell;
  readonly tile: Piece;
  /** The layers of lock on it. */
  readonly locks: number;
}

export type BattleEvent =
  | { readonly type: 'move'; readonly side: Side; readonly move: Move; readonly colors: readonly [string, string] }
  /** A step's attacks come just before the board's `clear`. */
  | { readonly type: 'board'; readonly event: BoardEvent | LevelEvent }
  | Attack
  | Cast
  /** Cells are marked, some marks are `lifted` by a move, or all are `broken` with the unit that laid them. */
  | { readonly type: 'omen'; readonly change: 'laid' | 'lifted' | 'broken'; readonly omen: ObstacleWarning }
  /** Pieces come. If they were marked, the marks go. */
  | {
      readonly type: 'pieces';
      readonly side: Side;
      readonly cause: string;
      readonly piece: PieceName;
      readonly placements: readonly Placement[];
    }
  /** Time bombs run out, or barrels arrive, and plain tiles take their place. The charms that answer come next. */
  | { readonly type: 'explosion'; readonly piece: ObstacleName; readonly placements: readonly Placement[] }
  /** Cells are about to be cleared. The board's steps follow the last of these. */
  | {
      readonly type: 'sweep';
      readonly side: Side;
      readonly cause: string;
      readonly sweep: SweepName;
      readonly cells: readonly Cell[];
    }
  /** More cells are lit. All go out with the next move. */
  | { readonly type: 'light'; readonly side: Side; readonly cause: string; readonly cells: readonly Cell[] }
  /** An effect pays the player. */
  | { readonly type: 'coins'; readonly cause: string; readonly coins: number }
  /** The computer misses its move. */
  | { readonly type: 'again'; readonly cause: string }
  /** A charm makes a colour fall in more often, from the start. */
  | { readonly type: 'lure'; readonly cause: string; readonly color: Color; readonly percent: number }
  /** The whole board is new. With no cause, obstacles had left no move, whatever the order of the tiles. */
  | { readonly type: 'redeal'; readonly cause: string | null; readonly puzzle: Puzzle }
  /** The realm's rule singles out another lane. */
  | { readonly type: 'mark'; readonly rule: RealmRuleName; readonly lane: number }
  | { readonly type: 'overtime' }
  | { readonly type: 'victory'; readonly stars: number }
  /** The one wave of an encounter that gives no stars `isUncounted`: it needs no number. */
  | { readonly type: 'wave'; readonly wave: number; readonly teams: Teams; readonly isUncounted?: true }
  /** Only where waves never end are they a score. Any other defeat `isUncounted`. */
  | { readonly type: 'defeat'; readonly wavesCleared: number; readonly isUncounted?: true };

export type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;

type HitAmounts = Omit<Hit, keyof UnitRef | 'outcome' | 'health'>;

/** The mover, and a picture of both teams. */
interface Snapshot {
  readonly side: Side;
  readonly teams: Teams;
}

const refOf = ({ lane, unit }: Fighter): UnitRef => ({ lane, name: unit.name });

/** Writes down a battle's events. Hits and changes wait for the attack or the cast that they belong to. */
export class Recorder {
  readonly events: BattleEvent[] = [];
  readonly #hits: Hit[] = [];
  readonly #changes: Change[] = [];
  readonly #charged: UnitRef[] = [];

  hit(foe: Fighter, amounts: HitAmounts, isSpared: boolean): void {
    const outcome = isSpared ? 'spared' : isAlive(foe) ? 'hurt' : 'killed';
    this.#hits.push({ ...refOf(foe), outcome, ...amounts, health: foe.health });
  }

  wasted(foe: Fighter, factor: number): void {
    const amounts = { base: 0, multipliers: [], damage: 0, absorbed: 0, factor };
    this.#hits.push({ ...refOf(foe), outcome: 'wasted', ...amounts, health: foe.health });
  }

  changed(fighter: Fighter, kind: Change['kind'], amount: number): void {
    this.#changes.push({ side: sideOf(fighter), ...refOf(fighter), kind, amount });
  }

  charged(fighter: Fighter): void {
    this.#charged.push(refOf(fighter));
  }

  attacked(
    { side, teams }: Snapshot,
    source: Attack['source'],
    letter: string,
    cells: readonly Cell[],
    attackers: readonly Fighter[],
    collects: Attack['collects'],
  ): void {
    const color = TILE_COLORS[letter]!;
    this.events.push({
      type: 'attack',
      source,
      side,
      color,
      cells,
      attackers: attackers.map(refOf),
      isFrozen: teams[side].some((ally) => ally.unit.color === color && isAlive(ally) && isStunned(ally)),
      hits: this.#hits.splice(0),
      charged: this.#charged.splice(0),
      ...(collects && { collects }),
      teams,
    });
  }

  cast(snapshot: Snapshot, user: Fighter): void {
    this.#addCast(snapshot, refOf(user), user.unit.ability!.name, user.unit.color);
  }

  /** What a condition or a realm rule has just done. */
  lasting(snapshot: Snapshot, cause: string, color: Color): void {
    this.#addCast(snapshot, null, cause, color);
  }

  /** What a charm has just done, unless that was nothing. */
  charm({ side, teams }: Snapshot, cause: string, color: Color): void {
    const [hits, changes] = [this.#hits.splice(0), this.#changes.splice(0).filter(({ amount }) => amount > 0)];
    if (hits.length + changes.length === 0) return;
    this.events.push({ type: 'charm', side, user: null, cause, color, hits, changes, teams });
  }

  #addCast({ side, teams }: Snapshot, user: Cast['user'], cause: string, color: Color): void {
    const [hits, changes] = [this.#hits.splice(0), this.#changes.splice(0)];
    this.events.push({ type: 'cast', side, user, cause, color, hits, changes, teams });
  }
}
