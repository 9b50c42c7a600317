import {
  act,
  chooseAction,
  Match3Error,
  type Action,
  type Attempt,
  type BotName,
  type Cell,
  type Match3ErrorCode,
} from '@campus/match3-engine';
import { announce, slideBack, type Script } from '../../board/playback';
import { Projector } from '../../board/projector';
import { sound } from '../../board/sound';
import { hammerRefusal, newsOf } from '../words';
import type { Keeper } from './attempts';
import { LevelScene } from './scene.svelte';

const REFUSALS: Partial<Record<Match3ErrorCode, string>> = {
  'no-match': 'That makes no match, and costs no move.',
  'not-swappable': 'Those two cannot be swapped.',
  'no-shuffle': 'These gems cannot be shuffled.',
};

const cellsOf = (action: Action): Cell[] =>
  'cell' in action ? [action.cell] : 'from' in action ? [action.from, action.to] : [];

/**
 * The attempts at one level. As in a battle, an action is resolved and saved at once, and only then shown, and a tab
 * catches up with the others before it acts.
 */
export class LevelSession {
  /** With all that has happened, including what the scene has yet to show. */
  attempt: Attempt;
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

  /** `start` deals a new attempt. */
  constructor(start: (last?: Attempt) => Attempt, keeper: Keeper) {
    const saved = keeper.latest();
    this.attempt = $state.raw(saved ?? start());
    this.#start = start;
    this.#keeper = keeper;
    this.#projector = new Projector(new LevelScene(this.attempt));
    if (!saved) keeper.keep(this.attempt);
    const unwatch = keeper.watch(() => this.#follow());
    this.close = () => {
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
      const isInVain = error.code === 'no-target' && action.type === 'hammer';
      const refusal = isInVain ? hammerRefusal(this.scene, action.cell) : REFUSALS[error.code];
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
    this.#projector.clock.setPaused(isFrozen);
  }

  #isCurrent(): boolean {
    const seen = this.attempt;
    this.#follow();
    return this.attempt === seen;
  }

  #follow(): void {
    const saved = this.#keeper.latest();
    if (!saved || saved === this.attempt || JSON.stringify(saved) === JSON.stringify(this.attempt)) return;
    this.#jumpTo(saved, 'This level has gone on in another tab, and this one has caught up.');
  }

  #jumpTo(attempt: Attempt, news: string): void {
    this.#projector.clock.abandon();
    this.attempt = attempt;
    this.hint = [];
    this.#rest(news);
  }

  #rest(news: string): void {
    this.#projector.rest(this.attempt);
    this.isBusy = false;
    this.news = news;
    this.#coming = '';
  }

  #act(action: Action): Script {
    const { attempt, events } = act(this.attempt, action);
    this.#coming = newsOf(this.attempt, attempt);
    this.news = '';
    this.hint = [];
    this.attempt = attempt;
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
