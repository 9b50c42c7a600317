import {
  markedLane,
  type Battle,
  type EncounterRecipe,
  type Message,
  type Omen,
  type Teams,
  type Unit,
} from '@campus/battle';
import { BoardScene } from '@campus/match3-view/board';
import { preferences } from '../../storage/preferences';
import { boardSounds } from '../../ui/sound';
import type { Blow, Flash } from './blows';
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
  /** As it last was at rest. */
  battle: Battle;
  teams = $state.raw<Teams>({ player: [], computer: [] });
  wave = $state(1);
  log = $state.raw<readonly Message[]>([]);
  /** The lanes of the mover's units that are attacking. */
  attackers = $state.raw<readonly number[]>([]);
  blows = $state.raw<readonly Blow[]>([]);
  /** Each charm's last, by its name. It fades by itself, so it outlasts its move. */
  flashes = $state.raw<Readonly<Record<string, Flash>>>({});
  omen = $state.raw<Omen | undefined>();
  /** The boss whose second phase is being announced. */
  enraging = $state.raw<Unit | null>(null);
  tide = $state<number | null>(null);

  constructor(game: Game) {
    this.stage = game.stage;
    this.bout = game.bout;
    this.battle = $state.raw(game.battle);
    this.show(game);
  }

  get hasCharms(): boolean {
    return Boolean(this.battle.encounter.charms?.length);
  }

  /** Jumps to a game at rest. */
  show({ battle, log }: Game): void {
    this.board.show(battle.puzzle);
    this.battle = battle;
    this.tide = markedLane(battle);
    this.omen = battle.omen;
    this.enraging = null;
    this.teams = battle.teams;
    this.wave = battle.wave;
    this.log = log;
    this.attackers = this.blows = [];
  }

  tell(messages: readonly Message[]): void {
    if (messages.length > 0) this.log = [...this.log, ...messages];
  }
}
