import {
  act,
  describe,
  describeMove,
  isLegalSwap,
  NO_MATCH,
  searchAdvice,
  searchMove,
  type Action,
  type Battle,
  type Message,
} from '@campus/battle';
import type { Move } from '@campus/match3-engine';
import type { Script } from '@campus/match3-view/board';
import type { Game } from './game';
import { swapRefusalOf } from './obstacles';
import { playBack } from './playback';
import { Scene } from './scene.svelte';

const SLICE_MS = 6;

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Runs a bot in short slices with a `rest` after each, so that the page never stalls. */
async function runInSlices<Answer>(work: Iterator<void, Answer>, rest: () => Promise<void>): Promise<Answer> {
  for (;;) {
    const until = performance.now() + SLICE_MS;
    let next = work.next();
    while (!next.done && performance.now() < until) next = work.next();
    await rest();
    if (next.done) return next.value;
  }
}

/** Where a session saves its game. */
interface SaveSlot {
  /** False if the game has gone on elsewhere, which is the end of this session. */
  readonly isCurrent: () => boolean;
  readonly save: (game: Game) => void;
}

/**
 * The turns of one game. A move is resolved and saved at once, and only then shown, so nothing that happens during an
 * animation can harm the battle. Only a move is ever saved: a hint or a refusal just joins the log.
 */
export class Session {
  readonly scene: Scene;
  /** While a move is shown, the board takes no input. */
  isBusy = $state(false);
  isAuto = $state(false);
  hint = $state.raw<Move | null>(null);
  /** Everything that has happened, including what the scene has yet to show. */
  #game: Game;
  readonly #slot: SaveSlot;

  constructor(game: Game, slot: SaveSlot) {
    this.#game = $state.raw(game);
    this.#slot = slot;
    this.scene = new Scene(game);
    this.#carryOn();
  }

  get battle(): Battle {
    return this.#game.battle;
  }

  get isPlayersTurn(): boolean {
    return !this.isBusy && this.battle.turn === 'player';
  }

  /** A session that is abandoned is frozen for good. */
  setFrozen(isFrozen: boolean): void {
    this.scene.board.paused = isFrozen;
  }

  /** Says whether the move was made. */
  swap(move: Move): boolean {
    if (!this.#mayAct()) return false;
    const isLegal = isLegalSwap(this.battle.puzzle, move);
    this.#carryOn(isLegal ? this.#act({ type: 'swap', move }) : this.#refuse(move));
    return isLegal;
  }

  useAbility(lane: number, target: number): void {
    if (this.#mayAct()) this.#carryOn(this.#act({ type: 'ability', lane, target }));
  }

  async showHint(): Promise<void> {
    if (!this.#mayAct() || this.hint) return;
    const { battle } = this;
    const hint = await runInSlices(searchMove(battle, 'lookahead'), nextTask);
    // The board stays open to input meanwhile, so the question may be out of date.
    if (this.battle !== battle || !this.isPlayersTurn || this.hint) return;
    this.hint = hint;
    this.#remark({ text: `Hint: swap ${describeMove(hint)}.`, tone: 'news' });
    this.scene.log = this.#game.log;
  }

  toggleAuto(): void {
    this.isAuto = !this.isAuto;
    if (!this.isBusy) this.#carryOn();
  }

  /** Jumps to the end of the move that is being shown. */
  skip(): void {
    if (this.isBusy) this.scene.board.skip();
  }

  #mayAct(): boolean {
    return this.isPlayersTurn && this.#slot.isCurrent();
  }

  #remark(message: Message): void {
    this.#game = { ...this.#game, log: [...this.#game.log, message] };
  }

  #refuse(move: Move): Script {
    const refusal = swapRefusalOf(this.battle.puzzle, move.from, move.to);
    this.#remark(refusal ? { text: `${refusal.help} It is still your turn.`, tone: 'miss' } : NO_MATCH);
    return this.scene.board.refuse({ type: 'swap', ...move }, refusal ? 'not-swappable' : 'no-match');
  }

  #act(action: Action): Script {
    const { battle, events } = act(this.battle, action);
    this.hint = null;
    this.#game = { ...this.#game, battle, log: [...this.#game.log, ...events.flatMap(describe)] };
    this.#slot.save(this.#game);
    return playBack(this.scene, { battle, events });
  }

  get #botToMove() {
    const { turn, encounter } = this.battle;
    if (turn === 'computer') return encounter.rules.computer;
    return turn && this.isAuto ? 'lookahead' : null;
  }

  /** Shows `first`, then plays the bots' moves until it is a person's turn. */
  #carryOn(first?: Script): void {
    if (!first && !this.#botToMove) return;
    const play = async (): Promise<void> => {
      if (first) await this.#show(first);
      while (this.#botToMove) {
        const action = await this.#chooseAction();
        if (!this.#slot.isCurrent()) return;
        // Auto-play may have been switched off at any time before the move is made.
        await this.#show(action && this.#botToMove ? this.#act(action) : undefined);
      }
    };
    this.isBusy = true;
    void play().finally(() => (this.isBusy = false));
  }

  /** The bot's action, announced on the board. */
  async #chooseAction(): Promise<Action | null> {
    const { board } = this.scene;
    // Thinking gets a task of its own, and waits out a pause.
    await board.wait(0);
    const bot = this.#botToMove;
    if (!bot) return null;
    const action = await runInSlices(searchAdvice(this.battle, bot), () => board.wait(0));
    if (action.type !== 'swap') return action;
    await board.run(board.announce({ type: 'swap', ...action.move }), () => !!this.#botToMove);
    return action;
  }

  async #show(script: Script | undefined): Promise<void> {
    try {
      if (script) await this.scene.board.run(script);
    } finally {
      this.scene.show(this.#game);
    }
  }
}
