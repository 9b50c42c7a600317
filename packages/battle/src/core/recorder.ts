import type { Cell } from '@campus/match3-engine';
import { TILE_COLORS, type Color } from './colors';
import { baseOf, matchupOf } from './damage';
import type { Attack, BattleEvent, Cast, Change, Hit, Placed } from './events';
import type { Fight } from './fight';
import { isAlive, sideOf, type Fighter } from './fighter';

type Blow = Pick<Hit, 'damage' | 'absorbed' | 'multipliers'> & { readonly tiles: number };

const placed = ({ lane, unit }: Fighter): Placed => ({ lane, name: unit.name });

/** Writes down a fight's events. Hits and changes wait for the attack or the cast that they belong to. */
export class Recorder {
  readonly events: BattleEvent[] = [];
  readonly #hits: Hit[] = [];
  readonly #changes: Change[] = [];
  readonly #charged: Placed[] = [];

  hit(fight: Fight, attackers: readonly Fighter[], foe: Fighter, blow: Blow, isSpared: boolean): void {
    this.#addHit(fight, attackers, foe, isSpared ? 'spared' : isAlive(foe) ? 'hurt' : 'killed', blow);
  }

  wasted(fight: Fight, attackers: readonly Fighter[], foe: Fighter): void {
    this.#addHit(fight, attackers, foe, 'wasted', { tiles: 0, damage: 0, absorbed: 0, multipliers: [] });
  }

  changed(fighter: Fighter, kind: Change['kind'], amount: number): void {
    this.#changes.push({ side: sideOf(fighter), ...placed(fighter), kind, amount });
  }

  charged(fighter: Fighter): void {
    this.#charged.push(placed(fighter));
  }

  attacked(
    fight: Fight,
    source: Attack['source'],
    letter: string,
    cells: readonly Cell[],
    attackers: readonly Fighter[],
  ): void {
    const color = TILE_COLORS[letter]!;
    this.events.push({
      type: 'attack',
      source,
      side: fight.side,
      color,
      cells,
      attackers: attackers.map(placed),
      isFrozen: fight.allies.some((ally) => ally.unit.color === color && isAlive(ally) && !attackers.includes(ally)),
      hits: this.#hits.splice(0),
      charged: this.#charged.splice(0),
      teams: fight.teams,
    });
  }

  cast(fight: Fight, user: Fighter): void {
    this.#addCast(fight, placed(user), user.unit.ability!.name, user.unit.color);
  }

  /** What a condition or a realm rule has just done. */
  lasting(fight: Fight, cause: string, color: Color): void {
    this.#addCast(fight, null, cause, color);
  }

  /** What a charm has just done, unless that was nothing. */
  charm({ side, teams }: Fight, cause: string, color: Color): void {
    const [hits, changes] = [this.#hits.splice(0), this.#changes.splice(0).filter(({ amount }) => amount > 0)];
    if (hits.length + changes.length === 0) return;
    this.events.push({ type: 'charm', side, user: null, cause, color, hits, changes, teams });
  }

  #addHit(fight: Fight, attackers: readonly Fighter[], foe: Fighter, outcome: Hit['outcome'], blow: Blow): void {
    const { tiles, damage, absorbed, multipliers } = blow;
    const matchup = matchupOf(fight, attackers, foe);
    const base = baseOf(fight, matchup, tiles);
    this.#hits.push({
      ...placed(foe),
      outcome,
      base,
      multipliers,
      damage,
      absorbed,
      factor: matchup.colorFactor,
      health: foe.health,
    });
  }

  #addCast({ side, teams }: Fight, user: Cast['user'], cause: string, color: Color): void {
    const [hits, changes] = [this.#hits.splice(0), this.#changes.splice(0)];
    this.events.push({ type: 'cast', side, user, cause, color, hits, changes, teams });
  }
}
