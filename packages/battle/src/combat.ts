import type { Match } from '@campus/match3-engine';
import { colorFactor, damage } from '@campus/unit-factory';
import type { Attack, Hit } from './events';
import { isAlive, opponentOf, TILE_COLORS, type Fighter, type Side, type Teams } from './fighter';
import { LANES, type Rules } from './rules';

/** The fighting of one move. Play, previews, bots and batches all strike through this class. */
export class Combat {
  readonly #rules: Rules;
  readonly #side: Side;
  readonly #ours: readonly Fighter[];
  readonly #theirs: Fighter[];

  constructor(rules: Rules, teams: Teams, side: Side) {
    this.#rules = rules;
    this.#side = side;
    this.#ours = teams[side];
    this.#theirs = [...teams[opponentOf(side)]];
  }

  get teams(): Teams {
    return this.#side === 'player'
      ? { player: this.#ours, computer: this.#theirs }
      : { player: this.#theirs, computer: this.#ours };
  }

  /** Once it is, the rest of the cascade has no effect. */
  get isDecided(): boolean {
    return !this.#theirs.some(isAlive);
  }

  /** Resolves the matches of one step, in order. */
  strike(matches: readonly Match[]): Attack[] {
    const attacks: Attack[] = [];
    for (const match of matches) if (!this.isDecided) attacks.push(this.#attack(match));
    return attacks;
  }

  #attack({ color: letter, cells }: Match): Attack {
    const color = TILE_COLORS[letter]!;
    const attackers: Attack['attackers'][number][] = [];
    let strength = 0;
    this.#ours.forEach((fighter, lane) => {
      if (fighter.unit.color !== color || !isAlive(fighter)) return;
      attackers.push({ lane, name: fighter.unit.name });
      strength += fighter.unit.strength;
    });

    const hits: Hit[] = [];
    for (let lane = 0; lane < LANES && attackers.length > 0; lane++) {
      let tiles = 0;
      for (const cell of cells) if (Math.floor(cell.col / this.#rules.laneWidth) === lane) tiles++;
      if (tiles > 0) hits.push(this.#hit(this.#ours[attackers[0]!.lane]!, strength, lane, tiles));
    }
    return { type: 'attack', side: this.#side, color, cells, attackers, hits };
  }

  #hit({ unit: { element } }: Fighter, strength: number, lane: number, tiles: number): Hit {
    const target = this.#theirs[lane]!;
    const { name } = target.unit;
    const factor = colorFactor(element, target.unit.element);
    if (!isAlive(target)) return { lane, name, outcome: 'wasted', damage: 0, factor, health: 0 };

    const scale = this.#rules.damageScale * (this.#rules.hit === 'per-tile' ? tiles : 1);
    const dealt = Math.round(damage({ strength, element }, target.unit) * scale);
    const health = Math.max(0, target.health - dealt);
    this.#theirs[lane] = { ...target, health };
    return { lane, name, outcome: health > 0 ? 'hurt' : 'killed', damage: dealt, factor, health };
  }
}
