import {
  chooseCasting,
  createBattle,
  describe,
  describeMove,
  NO_MATCH,
  playMove,
  ponderMove,
  starsOf,
  useAbility,
  type Battle,
  type BattleOptions,
  type Casting,
  type Outcome,
  type Message,
} from '@campus/battle';
import { isLegalMove, type Move } from '@campus/match3-engine';
import { progress } from '../campaign/progress.svelte';
import { Clock } from './clock';
import { announce, playBack, slideBack, type Script } from './playback';
import { preferences } from './preferences.svelte';
import { savedGame, type SavedGame } from './saved-game';
import { Scene } from './scene.svelte';
import { nextTask, think } from './think';

/**
 * One game in the browser. A move is resolved and saved at once, and only then shown, so nothing that happens during
 * an animation can harm the battle.
 */
export class Session {
  readonly scene = new Scene();
  readonly clock = new Clock();
  /** The stored record is ahead of the screen while a move is shown, and would give away how it ends. */
  readonly earlierBest = preferences.current.bestScore;
  battle: Battle;
  /** While a move is shown, the board takes no input. */
  isBusy = $state(false);
  isAuto = $state(false);
  isSkipping = $state(false);
  hint = $state.raw<Move | null>(null);
  /** Everything that has happened, including what the scene has yet to show. */
  #log: readonly Message[];

  constructor({ battle, log }: SavedGame) {
    this.battle = $state.raw(battle);
    this.#log = log;
    this.scene.show(battle, log);
    this.#carryOn();
  }

  static start(options: BattleOptions): Session {
    const { battle, events } = createBattle(options);
    const game = { battle, log: events.flatMap(describe) };
    savedGame.save(game);
    return new Session(game);
  }

  static resume(): Session | null {
    const game = savedGame.load();
    return game && new Session(game);
  }

  get isPlayersTurn(): boolean {
    return !this.isBusy && this.battle.turn === 'player';
  }

  swap(move: Move): void {
    if (!this.isPlayersTurn) return;
    this.#carryOn(
      isLegalMove(this.battle.puzzle.board, move) ? this.#accept(playMove(this.battle, move)) : this.#refuse(move),
    );
  }

  useAbility(casting: Casting): void {
    if (this.isPlayersTurn) this.#carryOn(this.#accept(useAbility(this.battle, casting)));
  }

  async showHint(): Promise<void> {
    if (!this.isPlayersTurn || this.hint) return;
    const { battle } = this;
    const hint = await think(ponderMove(battle, 'lookahead'), nextTask);
    // The board stays open to input meanwhile, so the question may be out of date.
    if (this.battle !== battle || !this.isPlayersTurn || this.hint || this.clock.isPaused) return;
    this.hint = hint;
    this.#record(battle, [{ text: `Hint: swap ${describeMove(hint)}.`, tone: 'news' }]);
    this.scene.log = this.#log;
  }

  toggleAuto(): void {
    this.isAuto = !this.isAuto;
    if (!this.isBusy) this.#carryOn();
  }

  /** Jumps to the end of the move that is being shown. */
  skip(): void {
    if (!this.isBusy) return;
    this.isSkipping = true;
    this.clock.hurry();
  }

  #record(battle: Battle, messages: readonly Message[]): void {
    this.battle = battle;
    this.#log = [...this.#log, ...messages];
    savedGame.save({ battle, log: this.#log });
    if (battle.stage) {
      if (starsOf(battle) > 0) progress.add({ stars: { [battle.stage]: starsOf(battle) } });
    } else if (battle.wave - 1 > preferences.current.bestScore) preferences.update({ bestScore: battle.wave - 1 });
  }

  #accept({ battle, events }: Outcome): Script {
    this.hint = null;
    this.#record(battle, events.flatMap(describe));
    return playBack(this.scene, events);
  }

  #refuse(move: Move): Script {
    this.#record(this.battle, [NO_MATCH]);
    return slideBack(this.scene, move);
  }

  /** Shows `first`, then plays the bots' moves until it is a person's turn. */
  #carryOn(first?: Script): void {
    const botToMove = () =>
      this.battle.turn === 'computer'
        ? this.battle.rules.computer
        : this.battle.turn && this.isAuto
          ? 'lookahead'
          : null;
    if (!first && !botToMove()) return;
    const play = async (): Promise<void> => {
      if (first) await this.#show(first);
      while (botToMove()) {
        // Thinking gets a task of its own, and waits out a pause.
        await this.clock.wait(0);
        const bot = botToMove();
        if (!bot) break;
        const casting = chooseCasting(this.battle, bot);
        if (casting) {
          await this.#show(this.#accept(useAbility(this.battle, casting)));
          continue;
        }
        const move = await think(ponderMove(this.battle, bot), () => this.clock.wait(0));
        await this.#run(announce(this.scene, move));
        await this.#show(this.#accept(playMove(this.battle, move)));
      }
    };
    this.isBusy = true;
    void play().finally(() => (this.isBusy = false));
  }

  async #run(script: Script): Promise<void> {
    while (!this.isSkipping) {
      const next = script.next();
      if (next.done) return;
      await this.clock.wait(next.value);
    }
  }

  async #show(script: Script): Promise<void> {
    try {
      await this.#run(script);
    } finally {
      this.scene.show(this.battle, this.#log);
      this.isSkipping = false;
    }
  }
}
