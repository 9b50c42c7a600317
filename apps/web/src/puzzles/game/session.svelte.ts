import {
  act,
  CLASSIC,
  createBattle,
  describe,
  describeMove,
  NO_MATCH,
  ponderAction,
  ponderMove,
  stageOf,
  starsOf,
  type Action,
  type Battle,
  type CampaignStage,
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

/** A stage, and the names of the characters who go into it. */
export interface Sortie {
  readonly stage: CampaignStage;
  readonly team: readonly string[];
}

/**
 * One game in the browser. A move is resolved and saved at once, and only then shown, so nothing that happens during
 * an animation can harm the battle.
 */
export class Session {
  readonly scene = new Scene();
  readonly clock = new Clock();
  /** The stored record is ahead of the screen while a move is shown, and would give away how it ends. */
  readonly earlierBest = preferences.current.bestScore;
  /** Undefined in Classic. */
  readonly stage: CampaignStage | undefined;
  battle: Battle;
  /** While a move is shown, the board takes no input. */
  isBusy = $state(false);
  isAuto = $state(false);
  isSkipping = $state(false);
  hint = $state.raw<Move | null>(null);
  /** Everything that has happened, including what the scene has yet to show. */
  #log: readonly Message[];

  constructor({ stage, battle, log }: SavedGame) {
    this.stage = stageOf(stage);
    this.battle = $state.raw(battle);
    this.#log = log;
    this.scene.show(battle, log);
    this.#carryOn();
  }

  static start(seed: string, sortie?: Sortie): Session {
    const { battle, events } = createBattle({
      encounter: sortie?.stage.encounter ?? CLASSIC,
      seed,
      team: sortie?.team,
    });
    const game = { stage: sortie?.stage.id ?? null, battle, log: events.flatMap(describe) };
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
    this.#carryOn(isLegalMove(this.battle.puzzle.board, move) ? this.#act({ type: 'swap', move }) : this.#refuse(move));
  }

  useAbility(lane: number, target: number): void {
    if (this.isPlayersTurn) this.#carryOn(this.#act({ type: 'ability', lane, target }));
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
    savedGame.save({ stage: this.stage?.id ?? null, battle, log: this.#log });
    if (this.stage) {
      if (starsOf(battle) > 0) progress.add({ stars: { [this.stage.id]: starsOf(battle) } });
    } else if (battle.wave - 1 > preferences.current.bestScore) preferences.update({ bestScore: battle.wave - 1 });
  }

  #act(action: Action): Script {
    const { battle, events } = act(this.battle, action);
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
        ? this.battle.encounter.rules.computer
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
        const action = await think(ponderAction(this.battle, bot), () => this.clock.wait(0));
        if (action.type === 'swap') await this.#run(announce(this.scene, action.move));
        await this.#show(this.#act(action));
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
