import type { Blast, Cell, Match } from '@campus/match3-engine';
import { colorFactor, damage } from '@campus/unit-factory';
import { FULL_MANA } from './campaign/abilities';
import { FURY_FACTOR, OVERTIME_MOVES, TIDE_FACTOR } from './campaign/stages';
import type { Attack, Hit } from './events';
import { isAlive, opponentOf, TILE_COLORS, UNAFFECTED, type Fighter, type Side, type Teams } from './fighter';
import { LANES, type Rules } from './rules';
import type { Standing } from './turns';

/** The lane at high tide; null where that rule does not hold. */
export const tideLane = ({ rules, moves }: Pick<Standing, 'rules' | 'moves'>): number | null =>
  rules.realmRule === 'tide' ? Math.floor(moves / 2) % LANES : null;

/** The fighting of one move. Play, previews, bots and batches all strike through this class. */
export class Combat {
  readonly rules: Rules;
  readonly side: Side;
  /** Replaced at every change, so that an event can keep it as a picture of that moment. */
  teams: Teams;
  readonly #other: Side;
  readonly #hasMana: boolean;
  readonly #tideLane: number | null;
  readonly #overtime: number;

  constructor(standing: Standing) {
    this.rules = standing.rules;
    this.side = standing.turn!;
    this.teams = standing.teams;
    this.#other = opponentOf(this.side);
    this.#hasMana = standing.stage !== null;
    this.#tideLane = tideLane(standing);
    this.#overtime = standing.stage ? 1 + Math.max(0, standing.moves - OVERTIME_MOVES) / 10 : 1;
  }

  /** Once it is, the rest of the cascade has no effect. */
  get isDecided(): boolean {
    return !this.teams[this.#other].some(isAlive);
  }

  change(side: Side, lane: number, values: Partial<Fighter>): void {
    const team = this.teams[side].slice();
    // Spelt out, since a spread here costs the bots a tenth of their time.
    const { unit, health, mana, shield, frozen, exposed, burning, burn, warning } = team[lane]!;
    team[lane] = Object.assign({ unit, health, mana, shield, frozen, exposed, burning, burn, warning }, values);
    this.teams =
      side === 'player'
        ? { player: team, computer: this.teams.computer }
        : { player: this.teams.player, computer: team };
  }

  /** Resolves one step: its matches in order, and then, colour by colour, the tiles that its blasts took. */
  strike(matches: readonly Match[], blasts: readonly Blast[]): Attack[] {
    const attacks: Attack[] = [];
    for (const { color, cells } of matches) if (!this.isDecided) attacks.push(this.#attack(color, cells, 'match'));
    for (const letter of blasts.length > 0 ? Object.keys(TILE_COLORS) : []) {
      const cells: Cell[] = [];
      for (const blast of blasts) for (const cell of blast.cells) if (cell.color === letter) cells.push(cell);
      if (cells.length > 0 && !this.isDecided) attacks.push(this.#attack(letter, cells, 'blast'));
    }
    return attacks;
  }

  /** What attackers of one colour would do to the foe in a lane, not rounded. */
  damageOf(attackers: readonly Fighter[], lane: number, tiles: number): number {
    const { damageScale, enemyDamage, realmRule } = this.rules;
    const target = this.teams[this.#other][lane]!;
    let strength = 0;
    let scale = damageScale * this.#overtime * tiles * (this.side === 'computer' ? enemyDamage : 1);
    for (const { unit } of attackers) strength += unit.strength;
    if (lane === this.#tideLane) scale *= TIDE_FACTOR;
    if (realmRule === 'fury' && attackers.some(({ health, unit }) => health <= unit.health / 2)) scale *= FURY_FACTOR;
    if (target.exposed > 0) scale *= 2;
    return damage({ strength, element: attackers[0]!.unit.element }, target.unit) * scale;
  }

  hit(attackers: readonly Fighter[], lane: number, tiles: number): Hit {
    const { unit, health } = this.teams[this.#other][lane]!;
    const factor = colorFactor(attackers[0]!.unit.element, unit.element);
    if (health === 0) return { lane, name: unit.name, outcome: 'wasted', damage: 0, absorbed: 0, factor, health };
    return this.wound(lane, Math.round(this.damageOf(attackers, lane, tiles)), factor);
  }

  /** Deals damage to a living foe, its shield first. */
  wound(lane: number, dealt: number, factor: number): Hit {
    const target = this.teams[this.#other][lane]!;
    const absorbed = Math.min(target.shield, dealt);
    const health = Math.max(0, target.health - (dealt - absorbed));
    this.change(
      this.#other,
      lane,
      health > 0 ? { health, shield: target.shield - absorbed } : { health, ...UNAFFECTED },
    );
    return {
      lane,
      name: target.unit.name,
      outcome: health > 0 ? 'hurt' : 'killed',
      damage: dealt,
      absorbed,
      factor,
      health,
    };
  }

  #attack(letter: string, cells: readonly Cell[], source: Attack['source']): Attack {
    const { side, rules } = this;
    const color = TILE_COLORS[letter]!;
    const ours = this.teams[side];
    const living = ours.filter((fighter) => fighter.unit.color === color && isAlive(fighter));
    const able = living.filter((fighter) => fighter.frozen === 0);

    const hits: Hit[] = [];
    let charge = 0;
    for (let lane = 0; lane < LANES; lane++) {
      let tiles = 0;
      for (const cell of cells) if (Math.floor(cell.col / rules.laneWidth) === lane) tiles++;
      charge += isAlive(this.teams[this.#other][lane]!) ? tiles : 2 * tiles;
      if (tiles > 0 && able.length > 0) hits.push(this.hit(able, lane, rules.hit === 'per-tile' ? tiles : 1));
    }

    const charged: Attack['charged'][number][] = [];
    for (const { unit, mana } of this.#hasMana ? living : []) {
      if (mana === FULL_MANA) continue;
      const lane = ours.findIndex((fighter) => fighter.unit === unit);
      this.change(side, lane, { mana: Math.min(FULL_MANA, mana + charge) });
      if (mana + charge >= FULL_MANA) charged.push({ lane, name: unit.name });
    }
    const attackers = able.map((fighter) => ({ lane: ours.indexOf(fighter), name: fighter.unit.name }));
    return {
      type: 'attack',
      source,
      side,
      color,
      cells,
      attackers,
      isFrozen: able.length < living.length,
      hits,
      charged,
      teams: this.teams,
    };
  }
}
