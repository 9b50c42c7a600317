import {
  markedLane,
  type Battle,
  type EncounterRecipe,
  type Foe,
  type Message,
  type ObstacleWarning,
  type Teams,
  type Unit,
} from '@campus/battle';
import type { Cell } from '@campus/match3-engine';
import { BoardScene } from '@campus/match3-view/board';
import { preferences } from '../../storage/preferences';
import { boardSounds } from '../../ui/sound';
import type { BoardEffect, CharmFlash, HitEffect } from './effects';
import type { Game } from './game';

/** A battle on the screen: its board, and its units and log. */
export class Scene implements Game {
  readonly board = new BoardScene({
    get speed() {
      return preferences.current.speed;
    },
    sounds: boardSounds,
  });
  readonly stage: string | null;
  readonly bout: EncounterRecipe | undefined;
  /** That of an Expedition's battle, from a moment after its start. */
  foe = $state.raw<Foe | undefined>();
  /** As it last was at rest. */
  battle: Battle;
  teams = $state.raw<Teams>({ player: [], computer: [] });
  wave = $state(1);
  log = $state.raw<readonly Message[]>([]);
  /** The lanes of the mover's units that are attacking. */
  attackers = $state.raw<readonly number[]>([]);
  hitEffects = $state.raw<readonly HitEffect[]>([]);
  /** Each charm's last, by its name. It fades by itself, so it outlasts its move. */
  flashes = $state.raw<Readonly<Record<string, CharmFlash>>>({});
  /** The last to be struck. They fade by themselves too. */
  boardEffects = $state.raw<readonly BoardEffect[]>([]);
  lit = $state.raw<readonly Cell[]>([]);
  coins = $state(0);
  /** The steps so far of a cascade that is long enough to be announced, or 0. */
  cascade = $state(0);
  /** The last extra move: what gave it, and the battle's count of moves while it is due. */
  again = $state.raw<{ readonly cause: string; readonly moves: number } | undefined>();
  /** The cells that a boss has marked, and what will come of them. */
  bossWarning = $state.raw<ObstacleWarning | undefined>();
  /** The boss whose second phase is being announced. */
  enraging = $state.raw<Unit | null>(null);
  tide = $state<number | null>(null);

  constructor(game: Game) {
    this.stage = game.stage;
    this.bout = game.bout;
    this.battle = $state.raw(game.battle);
    this.show(game);
    const { bout } = game;
    if (bout) void import('./foes').then(({ foeIn }) => (this.foe = foeIn(bout)));
  }

  get hasCharms(): boolean {
    return Boolean(this.battle.encounter.charms?.length);
  }

  /** What has given the player the move that is now due, if it is an extra one. */
  get extraMove(): string | undefined {
    return this.again?.moves === this.battle.moves && this.battle.turn ? this.again.cause : undefined;
  }

  /** Jumps to a game at rest. */
  show({ battle, log }: Game): void {
    this.board.show(battle.puzzle);
    this.battle = battle;
    this.tide = markedLane(battle);
    this.bossWarning = battle.omen;
    this.lit = battle.lit ?? [];
    this.coins = battle.coins ?? 0;
    this.cascade = 0;
    this.enraging = null;
    this.teams = battle.teams;
    this.wave = battle.wave;
    this.log = log;
    this.attackers = this.hitEffects = [];
  }

  tell(messages: readonly Message[]): void {
    if (messages.length > 0) this.log = [...this.log, ...messages];
  }
}
