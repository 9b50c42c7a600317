import type { Match } from '@campus/match3-engine';
import type { Chance } from './chance';
import { burnsOf, CONDITIONS, isSpared, shieldOf, spend, type Condition, type ConditionName } from './conditions';
import { damageOf } from './damage';
import { LIMITS } from './encounter';
import type { Multiplier } from './events';
import {
  byLane,
  copyOf,
  isAlive,
  LANES,
  NO_CONDITIONS,
  opponentOf,
  restore,
  type LiveFighter,
  type Side,
  type Teams,
} from './fighter';
import { type Figures, type LiveFigures } from './figures';
import { NO_OBSTACLES, type Obstacles, type Omen, type Order } from './pieces';
import type { Recorder } from './recorder';
import type { Setup } from './setup';

/** All that changes in a battle, but its board. */
export interface Situation {
  readonly teams: Teams;
  /** Null once the battle is over. */
  readonly turn: Side | null;
  /** From 1. The score is one less. */
  readonly wave: number;
  /** Moves made by both sides. */
  readonly moves: number;
  readonly figures: Figures;
  /** Only while cells are marked. */
  readonly omen?: Omen | undefined;
}

/** A situation that changes in place, for `step`. It makes events only while it has a recorder. */
export class Fight implements Situation {
  readonly setup: Setup;
  readonly chance: Chance;
  readonly lastWave: number;
  readonly figures: LiveFigures;
  wave: number;
  moves: number;
  isOver: boolean;
  /** The mover, or the last one. */
  side: Side;
  allies: LiveFighter[];
  foes: LiveFighter[];
  omen: Omen | undefined;
  /** As the board last was at rest. */
  obstacles: Obstacles = NO_OBSTACLES;
  recorder: Recorder | null = null;

  // Of the action under way, for charms to ask.
  /** Whether it is an ability of the player's, which costs no turn. */
  isFreeAction = false;
  /** What deals the hits now; null for a condition or a charm. */
  source: 'match' | 'blast' | 'ability' | null = null;
  match: Match | null = null;
  /** Of the cascade, from 1. */
  step = 0;
  /** A bit for each of the board's colours that has been matched. */
  matchedColors = 0;
  /** The foes that have fallen, and that no charm has yet answered. */
  kills = 0;
  /** The name of the ability or the charm whose effects are applied. */
  cause = '';
  readonly orders: Order[] = [];

  constructor(
    setup: Setup,
    chance: Chance,
    { teams, turn, wave, moves, figures, omen }: Situation,
    lastWave = setup.lastWave,
  ) {
    this.setup = setup;
    this.chance = chance;
    this.lastWave = lastWave;
    this.figures = { ...figures };
    this.wave = wave;
    this.moves = moves;
    this.omen = omen;
    this.isOver = turn === null;
    this.side = turn ?? 'player';
    this.allies = byLane(teams[this.side], copyOf);
    this.foes = byLane(teams[opponentOf(this.side)], copyOf);
  }

  /** A copy for a bot to try moves on. It ends with its wave, so that the bot learns nothing of the next. */
  imagine(): Fight {
    return new Fight(this.setup, this.chance, this, this.wave);
  }

  /** Takes an imagined fight back to the real one, all but its figures. */
  rewindTo(real: Fight): void {
    this.giveTurn(real.side);
    this.moves = real.moves;
    this.omen = real.omen;
    this.obstacles = real.obstacles;
    this.isOver = false;
    for (let lane = 0; lane < LANES; lane++) {
      restore(this.allies[lane]!, real.allies[lane]!);
      restore(this.foes[lane]!, real.foes[lane]!);
    }
  }

  get turn(): Side | null {
    return this.isOver ? null : this.side;
  }

  /** A picture of this moment. */
  get teams(): Teams {
    return { player: byLane(this.teamOf('player'), copyOf), computer: byLane(this.teamOf('computer'), copyOf) };
  }

  /** Once it is, the rest of the move has no effect. */
  get isDecided(): boolean {
    for (let lane = 0; lane < LANES; lane++) if (isAlive(this.foes[lane]!)) return false;
    return true;
  }

  teamOf(side: Side): LiveFighter[] {
    return side === this.side ? this.allies : this.foes;
  }

  giveTurn(side: Side): void {
    if (side === this.side) return;
    const { allies } = this;
    this.side = side;
    this.allies = this.foes;
    this.foes = allies;
  }

  /** A hit by the mover's units of one colour. It is wasted on a foe that has fallen. */
  hit(attackers: readonly LiveFighter[], foe: LiveFighter, tiles: number): void {
    const { recorder } = this;
    if (!isAlive(foe)) return recorder?.wasted(this, attackers, foe);
    const multipliers: Multiplier[] | null = recorder && [];
    const damage = Math.round(damageOf(this, attackers, foe, tiles, multipliers));
    const absorbed = Math.min(shieldOf(foe), damage);
    if (absorbed > 0) absorb(foe, absorbed);
    const left = foe.health - (damage - absorbed);
    const isStanding = left <= 0 && isSpared(foe);
    foe.health = isStanding ? Math.min(1, foe.health) : Math.max(0, left);
    foe.isHurt ||= damage > absorbed;
    if (!isAlive(foe)) this.#fell(foe);
    this.#count(damage, foe);
    recorder?.hit(this, attackers, foe, { tiles, damage, absorbed, multipliers: multipliers! }, isStanding);
  }

  heal(fighter: LiveFighter, wanted: number): void {
    const amount = Math.min(Math.round(wanted), fighter.unit.health - fighter.health);
    this.recorder?.changed(fighter, isAlive(fighter) ? 'healed' : 'revived', amount);
    fighter.health += amount;
  }

  /** Lights a fire of its own, unless the encounter merges burns. */
  burn(foe: LiveFighter, moves: number, source: Condition['source']): void {
    if (this.setup.encounter.burns === 'merged') return this.lay(foe, 'burning', moves, source);
    if (burnsOf(foe).length >= LIMITS.burns) return;
    foe.conditions = [...foe.conditions, { kind: 'burning', amount: moves, source }];
    this.recorder?.changed(foe, 'burning', moves);
  }

  /** Merges with an earlier one of its kind: it keeps the longer time and the most tiles, or else adds up. */
  lay(fighter: LiveFighter, kind: ConditionName, amount: number, source: Condition['source'] = null): void {
    const { wearsOff, stuns } = CONDITIONS[kind];
    const earlier = fighter.conditions.find((each) => each.kind === kind);
    const had = earlier?.amount ?? 0;
    const stronger = earlier?.source && earlier.source.tiles > source!.tiles ? earlier.source : source;
    const others = fighter.conditions.filter((each) => each !== earlier);
    fighter.conditions = [
      ...others,
      { kind, amount: wearsOff ? Math.max(had, amount) : had + amount, source: stronger },
    ];
    if (stuns) fighter.warning = null;
    this.recorder?.changed(fighter, kind, amount);
  }

  #fell(foe: LiveFighter): void {
    foe.mana = 0;
    foe.conditions = NO_CONDITIONS;
    foe.warning = null;
    this.kills++;
  }

  #count(damage: number, foe: LiveFighter): void {
    const { figures } = this;
    const total = this.side === 'computer' ? 'damageTaken' : 'damageDealt';
    figures[total] = Math.min(figures[total] + damage, Number.MAX_SAFE_INTEGER);
    if (this.side === 'computer') return;
    figures.hardestHit = Math.max(figures.hardestHit, damage);
    if (!isAlive(foe)) figures.enemiesDefeated++;
  }
}

function absorb(fighter: LiveFighter, damage: number): void {
  let left = damage;
  spend(fighter, ({ absorbs }, amount) => {
    const taken = absorbs ? Math.min(amount, left) : 0;
    left -= taken;
    return taken;
  });
}
