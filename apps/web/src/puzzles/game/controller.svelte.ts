import type { Message } from '@campus/battle';
import { on } from 'svelte/events';
import { check, Store } from '../../storage/store.svelte';
import { router } from '../../ui/router.svelte';
import { rememberReturnPage } from '../replay/return-page';
import { isUnderWay, leadsTo, type Game, type Mode } from './game';
import { Session } from './session.svelte';

const pauses = new Store<{ saves: readonly string[] }>({
  format: { name: 'campus-pauses', version: 1 },
  title: 'list of paused games',
  area: 'sessionStorage',
  read: (stored) => ({ saves: check.list('saves', stored.saves).map((name) => check.text('A save', name)) }),
});

/** Whether this tab has paused the game in the save of that name. */
const wasPaused = (save: string): boolean => pauses.current?.saves.includes(save) ?? false;

function rememberPause(save: string, isPaused: boolean): void {
  if (isPaused === wasPaused(save)) return;
  const saves = pauses.current?.saves ?? [];
  pauses.update(() => ({ saves: isPaused ? [...saves, save] : saves.filter((each) => each !== save) }));
}

/** What is asked before a game under way is given up. */
interface Question {
  readonly about: 'start' | 'exit';
  readonly giveUp: () => void;
  /** Follows any answer. */
  readonly settle?: ((isGivenUp: boolean) => void) | undefined;
}

export const CAUGHT_UP: Message = {
  text: 'This game has gone on in another tab, and this one has caught up.',
  tone: 'news',
};

const REPLACED: Message = { text: 'Another tab has begun a different battle, and this is it.', tone: 'news' };

/** A mode's page, from start to exit: which game is on it, whether that runs, and what other tabs do to it. */
export class GameController {
  readonly mode: Mode;
  session = $state.raw<Session | null>(null);
  question = $state.raw<Question | null>(null);
  isEndDismissed = $state(false);
  wasEndedElsewhere = $state(false);
  #isPaused = $state(false);
  /** The tab that made a move also plays the computer's reply, and this one waits for it. */
  #isWaiting = $state(false);
  #isCovered = $state(false);
  /** As this tab last read or saved it. */
  #game: Game | null = null;
  readonly #stops: readonly (() => void)[];

  constructor(mode: Mode) {
    this.mode = mode;
    this.#isPaused = document.hidden || wasPaused(mode.save.name);
    mode.save.catchUp();
    this.#play(mode.save.current);
    this.#stops = [
      mode.save.watch(() => this.#follow()),
      on(document, 'visibilitychange', () => {
        // A reload hides the page too, so this pause is remembered only once it has been seen.
        if (!document.hidden) return rememberPause(mode.save.name, this.#isPaused);
        this.#isPaused ||= this.isUnderWay;
        this.#applyFreeze();
      }),
    ];
  }

  /** As far as the screen has shown. */
  get isUnderWay(): boolean {
    return Boolean(this.session?.scene.battle.turn);
  }

  /** Why the game stands still, if it does. */
  get pause(): 'paused' | 'waiting' | null {
    if (!this.isUnderWay) return null;
    return this.#isWaiting ? 'waiting' : this.#isPaused ? 'paused' : null;
  }

  get isFrozen(): boolean {
    return this.pause !== null || this.#isCovered;
  }

  togglePause(): void {
    this.#setPaused(this.pause === null);
  }

  /** A game stands still behind a dialog. */
  setCovered(isCovered: boolean): void {
    this.#isCovered = isCovered;
    this.#applyFreeze();
  }

  /** Starts a game, or first asks if one is under way. */
  start(game: Game, settle?: Question['settle']): void {
    const giveUp = (): void => {
      this.mode.save.update(() => game);
      this.#play(game);
      this.#setPaused(false);
    };
    this.#ask({ about: 'start', giveUp, settle });
  }

  /**
   * Starts a game that the address asks for. Once answered, that address gives way to `hash`, so that a reload carries
   * on instead of starting again. Returns a function that withdraws the question.
   */
  request(game: Game, hash: string, onStart?: () => void): () => void {
    this.start(game, (isStarted) => {
      if (isStarted) onStart?.();
      router.replace(hash);
    });
    return () => (this.question = null);
  }

  /** Goes to another page, or first asks whether to end the game under way. */
  exit(hash: string): void {
    const giveUp = (): void => {
      if (isUnderWay(this.mode.save.current)) this.mode.save.update(() => null);
      router.go(hash);
    };
    this.#ask({ about: 'exit', giveUp });
  }

  answer(isGivenUp: boolean): void {
    // A game is given up only as it has been seen, so after news from another tab the question stands.
    if (this.mode.save.catchUp() && isGivenUp) return;
    const { question } = this;
    this.question = null;
    if (isGivenUp) question?.giveUp();
    question?.settle?.(isGivenUp);
  }

  close(): void {
    this.session?.setFrozen(true);
    for (const stop of this.#stops) stop();
    if (this.#game) rememberReturnPage(this.mode.save.name, this.#game);
  }

  #ask(question: Question): void {
    this.mode.save.catchUp();
    this.question = question;
    if (!this.isUnderWay) this.answer(true);
  }

  #follow(): void {
    const game = this.mode.save.current;
    this.#isWaiting = game?.battle.turn === 'computer';
    const news = this.#game && game && leadsTo(this.#game, game) ? CAUGHT_UP : REPLACED;
    this.#play(game && { ...game, log: [...game.log, news] });
    this.wasEndedElsewhere = !game;
  }

  #play(game: Game | null): void {
    const { save, reward } = this.mode;
    const saveMove = (next: Game): void => {
      reward?.(next);
      save.update(() => next);
      this.#game = next;
    };
    this.#game = game;
    this.session?.setFrozen(true);
    this.session = game && new Session(game, { isCurrent: () => !save.catchUp(), save: saveMove });
    this.isEndDismissed = false;
    this.#applyFreeze();
  }

  #setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.#isWaiting = false;
    rememberPause(this.mode.save.name, isPaused);
    this.#applyFreeze();
  }

  #applyFreeze(): void {
    this.session?.setFrozen(this.isFrozen);
  }
}
