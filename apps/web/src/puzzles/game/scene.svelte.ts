import { markedLane, type Battle, type Bout, type Color, type Message, type Side, type Teams } from '@campus/battle';
import { BoardScene } from '../../board/scene.svelte';
import type { Game } from './game';

/** What rises from a unit. */
export interface Blow {
  readonly id: number;
  readonly side: Side;
  readonly lane: number;
  readonly text: string;
  readonly note: string;
  readonly kind: 'hurt' | 'wasted' | 'effect';
  readonly color: Color;
}

/** A battle on the screen: its board, and its units and log. */
export class Scene extends BoardScene implements Game {
  readonly stage: string | null;
  readonly bout: Bout | undefined;
  /** As it last was at rest. */
  battle: Battle;
  teams = $state.raw<Teams>({ player: [], computer: [] });
  wave = $state(1);
  log = $state.raw<readonly Message[]>([]);
  /** The lanes of the mover's units that are attacking. */
  attackers = $state.raw<readonly number[]>([]);
  blows = $state.raw<readonly Blow[]>([]);
  tide = $state<number | null>(null);

  constructor(game: Game) {
    super();
    this.stage = game.stage;
    this.bout = game.bout;
    this.battle = $state.raw(game.battle);
    this.show(game);
  }

  /** Jumps to a game at rest. */
  show({ battle, log }: Game): void {
    this.place(battle.puzzle);
    this.battle = battle;
    this.tide = markedLane(battle);
    this.teams = battle.teams;
    this.wave = battle.wave;
    this.log = log;
    this.attackers = this.blows = [];
  }

  tell(messages: readonly Message[]): void {
    if (messages.length > 0) this.log = [...this.log, ...messages];
  }
}
