import {
  act,
  chooseAction,
  Match3Error,
  USUAL_PACE,
  type Action,
  type Attempt,
  type BotName,
  type Cell,
  type Pace,
} from '@campus/match3-engine';
import { announce, slideBack, type Script } from '../../board/playback';
import { Projector } from '../../board/projector';
import { sound } from '../../board/sound';
import { hammerRefusal, newsOf, swapRefusal } from '../words';
import { isUnderWay, type Keeper } from './attempts';
import { LevelScene } from './scene.svelte';
import { takeTurn, Timer } from './time-limit';

/** From so many seconds on, the time is short. */
export const FEW_SECONDS = 10;

const timeless = (attempt: Attempt): string => JSON.stringify({ ...attempt, secondsLeft: undefined });

const cellsOf = (action: Action): Cell[] =>
  'cell' in action ? [action.cell] : 'from' in action ? [action.from, action.to] : [];

/**
 * The attempts at one level. As in a battle, an action is resolved and saved at once, and only then shown, and a tab
 * catches up with the others before it acts.
 */
export class LevelSession {
  /** With all that has happened, including what the scene has yet to show. */
  attempt: Attempt;
  /** Counts the changes of the attempt, but for those of its time alone. */
  turn = $state(0);
  /** While an action is shown, the board takes no input. */
  isBusy = $state(false);
  hint = $state.raw<readonly Cell[]>([]);
  /** What has just happened, in words. */
  news = $state('');
  /** Who plays, if not the player. */
  bot = $state<BotName | null>(null);
  readonly close: () => void;
  /** The news of the action that is being shown, which would give away how it ends. */
  #coming = '';
  readonly #start: (last?: Attempt) => Attempt;
  readonly #keeper: Keeper;
  readonly #projector: Projector<Attempt, LevelScene>;
  readonly #pace: Pace | undefined;
  readonly #timer = new Timer(() => this.#tellTime());
  #isFrozen = false;

  /** `start` deals a new attempt. With a `pace`, a time limit is spent as in a playtest, and no clock runs. */
  constructor(start: (last?: Attempt) => Attempt, keeper: Keeper, pace?: Pace) {
    const saved = keeper.latest();
    this.attempt = $state.raw(saved ?? start());
    this.#start = start;
    this.#keeper = keeper;
    this.#pace = pace;
    this.#projector = new Projector(new LevelScene(this.attempt));
    if (!saved) keeper.keep(this.attempt);
    this.#timer.reset(this.attempt.secondsLeft ?? 0);
    this.#runTimer();
    const unwatch = keeper.watch(() => this.#follow());
    this.close = () => {
      this.#isFrozen = true;
      this.#timer.close();
      this.#projector.clock.abandon();
      unwatch();
    };
  }

  get scene(): LevelScene {
    return this.#projector.scene;
  }

  get canPlay(): boolean {
    return !this.isBusy && this.attempt.status === 'playing';
  }

  /** Says whether the action was made. */
  play(action: Action): boolean {
    if (!this.canPlay || !this.#isCurrent()) return false;
    try {
      void this.#show(this.#act(action));
      return true;
    } catch (error) {
      if (!(error instanceof Match3Error)) throw error;
      const refusal = this.#refusalOf(error, action);
      if (!refusal) throw error;
      this.news = refusal;
      if (error.code === 'no-match' && 'from' in action) void this.#show(slideBack(this.scene, action));
      else sound.refuse();
      return false;
    }
  }

  showHint(): void {
    if (!this.canPlay || !this.#isCurrent()) return;
    const action = chooseAction(this.attempt, { bot: 'lookahead' });
    this.hint = cellsOf(action);
    this.news = action.type === 'tap' ? 'Hint: press the marked gem twice.' : 'Hint: swap the two marked gems.';
  }

  /** Null stops it, after the action that is being shown. */
  letPlay(bot: BotName | null): void {
    this.bot = bot;
    if (bot && this.canPlay) void this.#playBot(bot);
  }

  /** Jumps to the end of the action that is being shown. */
  skip(): void {
    if (this.isBusy) this.#projector.skip();
  }

  /** An attempt is given up only as it has been seen, so news from another tab comes first. Says whether it was. */
  restart(): boolean {
    if (!this.#isCurrent()) return false;
    this.#jumpTo(this.#start(this.attempt), 'A new board.');
    this.#keeper.keep(this.attempt);
    this.letPlay(this.bot);
    return true;
  }

  setFrozen(isFrozen: boolean): void {
    this.#isFrozen = isFrozen;
    this.#projector.clock.setPaused(isFrozen);
    this.#runTimer();
  }

  #refusalOf({ code }: Match3Error, action: Action): string | undefined {
    const { level } = this.attempt;
    if (code === 'no-target' && action.type === 'hammer') return hammerRefusal(this.scene, action.cell);
    if (code === 'not-swappable' && 'from' in action) return swapRefusal(this.scene, level, action);
    if (code === 'no-match') return `That makes no match${level.seconds ? '' : ', and costs no move'}.`;
    return code === 'no-shuffle' ? 'These gems cannot be shuffled.' : undefined;
  }

  /** The clock runs from the first action on, whenever the player could be choosing the next. */
  #runTimer(): void {
    const isTimed = this.attempt.secondsLeft !== undefined && !this.#pace;
    this.#timer.setRunning(isTimed && isUnderWay(this.attempt) && !this.#isFrozen && !this.#coming);
  }

  /** The seconds that the attempt has yet to be told of. Another tab may have told it of the same ones. */
  get #untold(): number {
    return Math.max(0, (this.attempt.secondsLeft ?? 0) - this.#timer.left);
  }

  #tellTime(): void {
    if (!this.#isCurrent() || this.attempt.status !== 'playing' || this.#untold === 0) return;
    const wasShort = this.attempt.secondsLeft! <= FEW_SECONDS;
    const { attempt, events } = act(this.attempt, { type: 'wait', seconds: this.#untold });
    this.#keeper.keep(attempt);
    if (attempt.status === 'playing') {
      this.#setTime(attempt);
      if (!wasShort && attempt.secondsLeft! <= FEW_SECONDS) this.news = `The last ${FEW_SECONDS} seconds.`;
    } else {
      // The scene stays before the end until that has been shown.
      const before = this.attempt;
      this.#jumpTo(attempt, 'Time is up.');
      this.scene.show(before);
      void this.#show(this.scene.play(events));
    }
  }

  #setTime(attempt: Attempt): void {
    this.attempt = attempt;
    this.scene.scoreboard = { ...this.scene.scoreboard, secondsLeft: attempt.secondsLeft! };
  }

  #isCurrent(): boolean {
    const seen = this.turn;
    this.#follow();
    return this.turn === seen;
  }

  #follow(): void {
    const saved = this.#keeper.latest();
    if (!saved || saved === this.attempt) return;
    if (timeless(saved) !== timeless(this.attempt)) {
      this.#jumpTo(saved, 'This level has gone on in another tab, and this one has caught up.');
    } else if (saved.secondsLeft! < this.attempt.secondsLeft!) {
      this.#setTime(saved);
      this.#timer.reset(Math.min(this.#timer.left, saved.secondsLeft!));
      this.#runTimer();
    }
  }

  #jumpTo(attempt: Attempt, news: string): void {
    this.#projector.clock.abandon();
    this.#turnTo(attempt);
    this.#rest(news);
  }

  #turnTo(attempt: Attempt): void {
    this.attempt = attempt;
    this.turn++;
    this.hint = [];
    this.#timer.reset(attempt.secondsLeft ?? 0);
  }

  #rest(news: string): void {
    this.#projector.rest(this.attempt);
    this.isBusy = false;
    this.news = news;
    this.#coming = '';
    this.#runTimer();
  }

  #act(action: Action): Script {
    const { attempt, events } = takeTurn(this.attempt, action, this.#pace ?? { ...USUAL_PACE, move: this.#untold });
    this.#coming = newsOf(this.attempt, attempt);
    this.news = '';
    this.#turnTo(attempt);
    this.#keeper.keep(attempt);
    return this.scene.play(events);
  }

  async #playBot(bot: BotName): Promise<void> {
    this.isBusy = true;
    const action = chooseAction(this.attempt, { bot });
    await this.#projector.run(announce(this.scene, cellsOf(action)), () => this.bot !== null);
    await this.#show(this.bot && this.#act(action));
  }

  async #show(script: Script | null): Promise<void> {
    this.isBusy = true;
    if (script) await this.#projector.run(script);
    this.#rest(this.#coming || this.news);
    this.letPlay(this.bot);
  }
}
