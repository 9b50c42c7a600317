// A battle while it is played, and its encounter as compiled for that. Rules are handed the one, and read the other.
import type { Cell, Level, Match } from '@campus/match3-engine';
import type { Role } from '@campus/unit-factory';
import { LANES, type CharmRule, type Effect, type Encounter, type ObstacleName } from '../definition/encounter';
import type { BattleState, LiveFigures, ObstacleWarning } from './battle';
import type { Chance } from './chance';
import type { Attack, Recorder } from './events';
import {
  byLane,
  copyOf,
  isAlive,
  opponentOf,
  restore,
  type Fighter,
  type LiveFighter,
  type Side,
  type Teams,
  type Unit,
} from './fighter';

/** How many cells have each, and what they weigh together for a bot. */
export type Obstacles = Readonly<Partial<Record<ObstacleName | 'curtain', number>> & { weight: number }>;

export const NO_OBSTACLES: Obstacles = { weight: 0 };

/** An effect on the board, which waits until that is at rest. */
export interface Order extends Pick<ObstacleWarning, 'side' | 'lane' | 'cause'> {
  readonly effect: Effect;
  /** The middle of the match that it answers, or else of its target's lane. */
  readonly cell: Cell;
}

/** `own` is the charm's holder, or else the unit of its side that hits, is hit or acts. `other` is of the other side. */
export type FactTest = (live: LiveBattle, own: Fighter, other: Fighter) => number | boolean;

/** A charm's rule, ready for play. */
export interface CompiledRule {
  readonly charm: string;
  readonly holder: string | null;
  readonly facts: readonly FactTest[];
  readonly every: number;
  readonly percent: number;
  readonly effects: readonly Effect[];
}

/** Each side's rules, by when they act. */
export type CompiledCharms = Readonly<Record<Side, Readonly<Record<CharmRule['when'], readonly CompiledRule[]>>>>;

export interface RealmRule {
  /** Also the name of its multiplier. */
  readonly name: string;
  readonly text: string;
  /** The lane that it singles out after so many moves of both sides, and what the status bar says when that changes. */
  readonly marks?: { readonly lane: (moves: number) => number; readonly message: (lane: number) => string };
  /** Multiplies an attacker's own share of a hit. */
  readonly dealt?: (attacker: Fighter) => number;
  /** Multiplies a hit on a fighter. */
  readonly taken?: (target: Fighter, live: LiveBattle) => number;
  /** Acts at the end of each move, after the conditions. */
  readonly afterMove?: (live: LiveBattle) => void;
}

/** What stays the same between some attackers and a target all through an encounter. */
export interface Matchup {
  readonly power: number;
  readonly colorFactor: number;
}

/** Units to draw from. */
export interface Pool {
  readonly units: readonly Unit[];
  /** Of the elements that it has, in the encounter's order. */
  readonly byElement: readonly (readonly Unit[])[];
}

/** What follows from an encounter alone, worked out once for all its battles. */
export interface CompiledEncounter {
  readonly encounter: Encounter;
  /** With their final stats, by name. */
  readonly units: Readonly<Record<Role, ReadonlyMap<string, Unit>>>;
  readonly waves: readonly (readonly Unit[])[];
  readonly endless: Pool;
  readonly roster: Pool;
  readonly realmRule: RealmRule | null;
  /** Null if nobody has one. */
  readonly charms: CompiledCharms | null;
  /** Null if the board is that of a plain game. */
  readonly level: Level | null;
  /** Those that its board can have. */
  readonly obstacles: readonly ObstacleName[];
  /** Infinite if waves never end. */
  readonly lastWave: number;
  readonly isPerTile: boolean;
  /** Of the board's colours. */
  readonly letters: readonly string[];
  /** What the tiles of a letter are, if they belong to no element. Null if all do. */
  readonly collectables: Readonly<Record<string, Attack['collects']>> | null;
  /** The share of a character's lost health that becomes a scar. */
  readonly scarring: number;
  /** By column. */
  readonly laneOf: readonly number[];
  /** Filled as they are needed. */
  readonly matchups: Map<number, Matchup>;
}

/** A battle that changes in place, all but its board. It makes events only while it has a recorder. */
export class LiveBattle {
  readonly compiled: CompiledEncounter;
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
  omen: ObstacleWarning | undefined;
  lit: readonly Cell[] | undefined;
  coins: number;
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
  /** The charm that lets the mover move again. */
  again: string | null = null;
  /** Sweeps come before the move ends, since they attack. Other orders come after it. */
  readonly sweeps: Order[] = [];
  readonly orders: Order[] = [];
  /** The sweeps that an imagined board has left out: the player's, less the computer's. */
  skippedSweeps = 0;
  /** While a sweep's cascade runs, no charm answers its matches. */
  isSweeping = false;

  constructor(
    compiled: CompiledEncounter,
    chance: Chance,
    { teams, turn, wave, moves, figures, omen, lit, coins = 0 }: Omit<BattleState, 'puzzle'>,
    lastWave = compiled.lastWave,
  ) {
    this.compiled = compiled;
    this.chance = chance;
    this.lastWave = lastWave;
    this.figures = { ...figures };
    this.wave = wave;
    this.moves = moves;
    this.omen = omen;
    this.lit = lit;
    this.coins = coins;
    this.isOver = turn === null;
    this.side = turn ?? 'player';
    this.allies = byLane(teams[this.side], copyOf);
    this.foes = byLane(teams[opponentOf(this.side)], copyOf);
  }

  /** A copy for a bot to try moves on. It ends with its wave, so that the bot learns nothing of the next. */
  imagine(): LiveBattle {
    return new LiveBattle(this.compiled, this.chance, this, this.wave);
  }

  /** Takes an imagined battle back to the real one, all but its figures. */
  rewindTo(real: LiveBattle): void {
    this.giveTurn(real.side);
    this.moves = real.moves;
    this.omen = real.omen;
    this.lit = real.lit;
    this.coins = real.coins;
    this.skippedSweeps = 0;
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
}
