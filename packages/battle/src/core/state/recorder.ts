import type { Cell } from '@campus/match3-engine';
import { TILE_COLORS, type Color } from '../definition/colors';
import { isStunned } from './conditions';
import type { Attack, BattleEvent, Cast, Change, Hit, Placed } from './events';
import { isAlive, sideOf, type Fighter, type Side, type Teams } from './fighter';

type Blow = Omit<Hit, keyof Placed | 'outcome' | 'health'>;

/** The mover, and a picture of both teams. */
interface Now {
  readonly side: Side;
  readonly teams: Teams;
}

const placed = ({ lane, unit }: Fighter): Placed => ({ lane, name: unit.name });

/** Writes down a battle's events. Hits and changes wait for the attack or the cast that they belong to. */
export class Recorder {
  readonly events: BattleEvent[] = [];
  readonly #hits: Hit[] = [];
  readonly #changes: Change[] = [];
  readonly #charged: Placed[] = [];

  hit(foe: Fighter, blow: Blow, isSpared: boolean): void {
    const outcome = isSpared ? 'spared' : isAlive(foe) ? 'hurt' : 'killed';
    this.#hits.push({ ...placed(foe), outcome, ...blow, health: foe.health });
  }

  wasted(foe: Fighter, factor: number): void {
    const blow = { base: 0, multipliers: [], damage: 0, absorbed: 0, factor };
    this.#hits.push({ ...placed(foe), outcome: 'wasted', ...blow, health: foe.health });
  }

  changed(fighter: Fighter, kind: Change['kind'], amount: number): void {
    this.#changes.push({ side: sideOf(fighter), ...placed(fighter), kind, amount });
  }

  charged(fighter: Fighter): void {
    this.#charged.push(placed(fighter));
  }

  attacked(
    { side, teams }: Now,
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
      attackers: attackers.map(placed),
      isFrozen: teams[side].some((ally) => ally.unit.color === color && isAlive(ally) && isStunned(ally)),
      hits: this.#hits.splice(0),
      charged: this.#charged.splice(0),
      ...(collects && { collects }),
      teams,
    });
  }

  cast(now: Now, user: Fighter): void {
    this.#addCast(now, placed(user), user.unit.ability!.name, user.unit.color);
  }

  /** What a condition or a realm rule has just done. */
  lasting(now: Now, cause: string, color: Color): void {
    this.#addCast(now, null, cause, color);
  }

  /** What a charm has just done, unless that was nothing. */
  charm({ side, teams }: Now, cause: string, color: Color): void {
    const [hits, changes] = [this.#hits.splice(0), this.#changes.splice(0).filter(({ amount }) => amount > 0)];
    if (hits.length + changes.length === 0) return;
    this.events.push({ type: 'charm', side, user: null, cause, color, hits, changes, teams });
  }

  #addCast({ side, teams }: Now, user: Cast['user'], cause: string, color: Color): void {
    const [hits, changes] = [this.#hits.splice(0), this.#changes.splice(0)];
    this.events.push({ type: 'cast', side, user, cause, color, hits, changes, teams });
  }
}
