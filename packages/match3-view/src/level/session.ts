import {
  act,
  chooseAction,
  isUnderWay,
  Match3Error,
  USUAL_PACE,
  type Action,
  type Attempt,
  type BotName,
  type Cell,
  type LevelEvent,
  type Pace,
} from '@campus/match3-engine';
import type { Script } from '../board/playback';
import { BoardScene, type SceneSettings } from '../board/scene';
import { summaryOf } from '../board/summary';
import { cellsOf } from '../cells';
import { errorOf, type LevelError } from './load';
import { REFUSALS, refusalText } from './refusals';
import { areEqual, type StoreTracker } from './store';
import { takeTurn, Timer, type Turn } from './time-limit';

/** The session's surroundings, which it asks whenever it needs them. */
export interface Host extends SceneSettings {
  readonly bot: BotName | null;
  /** With one, a time limit is spent as in a playtest, and no clock runs. */
  readonly pace: Partial<Pace> | null;
  changed(): void;
  /** The attempt is another, and not one that the page has given. */
  moved(attempt: Attempt): void;
  /** An end that came about here has been shown. */
  ended(attempt: Attempt): void;
  failed(error: LevelError): void;
}

/** Where a session's attempts come from. */
interface AttemptSource {
  readonly deal: (last: Attempt) => Attempt;
  /** Whether a stored attempt is one that `deal` could have begun. */
  readonly fits: (saved: Attempt) => boolean;
  readonly tracker: StoreTracker;
}

/** How an attempt stands. */
export type Progress = Pick<Attempt, 'status' | 'score' | 'movesLeft' | 'secondsLeft' | 'goals' | 'boosters'>;

type Bonus = Extract<LevelEvent, { type: 'bonus' }>;

/** From so many seconds on, the time is short. */
export const FEW_SECONDS = 10;
/** In milliseconds: the wait before a bonus is counted in, and the longest that the count and one of its beats may take. */
const [WAIT, COUNT, BEAT] = [900, 2000, 300];
const MOST_BEATS = 30;

const timeless = (attempt: Attempt): string => JSON.stringify({ ...attempt, secondsLeft: undefined });

const isSameTry = (a: Attempt, b: Attempt): boolean =>
  a.seed === b.seed && a.index === b.index && areEqual(a.level, b.level);

function changedBy(progress: Progress, event: LevelEvent): Progress {
  const { boosters, goals } = progress;
  if (event.type === 'spend' && event.cost !== 'move') {
    return { ...progress, boosters: { ...boosters, [event.cost]: event.left } };
  }
  if (event.type === 'spend' || event.type === 'convert') return { ...progress, movesLeft: event.left };
  if (event.type === 'wait') return { ...progress, secondsLeft: event.left };
  if (event.type === 'score') return { ...progress, score: event.score };
  if (event.type !== 'goal') return progress;
  return { ...progress, goals: goals.map((goal, i) => (i === event.index ? { ...goal, left: event.left } : goal)) };
}

/** The attempts at one level. An action is resolved and saved at once, and only then shown. */
export class Session {
  readonly scene: BoardScene;
  /** With all that has happened, including what the scene has yet to show. */
  attempt: Attempt;
  /** As far as it has been shown. */
  progress: Progress;
  /** Counts the changes of the attempt, but for those of its time alone. */
  turn = 0;
  /** While an action is shown, the board takes no input. */
  isBusy = false;
  hint: readonly Cell[] = [];
  /** What has just happened, in words. */
  message = '';
  /** A screen reader must hear each, even in the words of the last. */
  refusals = 0;
  /** Of a win that has come about here: its bonus, and the points of it that the result has yet to count in. */
  bonus: Bonus | undefined;
  uncounted = 0;
  readonly #host: Host;
  readonly #source: AttemptSource;
  readonly #timer = new Timer(() => this.#spendTime());
  /** The events that are being shown. */
  #showing: readonly LevelEvent[] | null = null;
  #isConnected = false;

  constructor(host: Host, source: AttemptSource, first: Attempt) {
    this.#host = host;
    this.#source = source;
    this.scene = new BoardScene(host);
    this.progress = this.attempt = first;
    this.#jumpTo(first, '');
  }

  get canPlay(): boolean {
    return !this.isBusy && !this.scene.paused && this.attempt.status === 'playing';
  }

  /** Runs its clock and its bot until the signal. It then jumps to the end of what it shows, and leaves no timer. */
  connect(signal: AbortSignal): void {
    this.#isConnected = true;
    this.#timer.connect(signal);
    const unwatch = this.scene.watch(() => this.#host.changed());
    signal.addEventListener('abort', () => {
      unwatch();
      this.#isConnected = false;
      this.scene.stop();
      this.#rest();
    });
    this.follow();
    this.#runTimer();
  }

  /** Says whether the action was made. */
  play(action: Action): boolean {
    if (!this.canPlay || !this.#isCurrent()) return false;
    try {
      void this.#show(this.#act(action));
      return true;
    } catch (error) {
      if (!(error instanceof Match3Error && REFUSALS.includes(error.code))) throw error;
      const { scene } = this;
      this.message = refusalText(error.code, action, this.attempt.level, scene.contents, scene.legend);
      this.refusals++;
      if (error.code === 'no-match') void this.#show(scene.refuse(action));
      else scene.sound('refuse');
      this.#host.changed();
      return false;
    }
  }

  showHint(): void {
    if (this.isBusy || this.attempt.status !== 'playing' || !this.#isCurrent()) return;
    const action = chooseAction(this.attempt, { bot: 'lookahead' });
    this.hint = cellsOf(action);
    this.message = this.scene.legend.words[action.type === 'tap' ? 'hintTap' : 'hintSwap'];
    this.#host.changed();
  }

  /** Starts the host's bot, if it has one that is not playing. */
  wakeBot(): void {
    const { bot } = this.#host;
    if (bot && this.canPlay && this.#isConnected) void this.#playBot(bot);
  }

  /** Jumps to the end of the action that is being shown. */
  skip(): void {
    if (this.isBusy) this.scene.skip();
  }

  /** An attempt is given up only as it has been seen, so what another tab has saved comes first. */
  restart(): void {
    if (!this.#isCurrent()) return;
    this.resume(this.#source.deal(this.attempt), this.scene.legend.words.newBoard);
    this.#host.moved(this.attempt);
  }

  resume(attempt: Attempt, message = ''): void {
    this.#jumpTo(attempt, message);
    this.#save();
  }

  setPaused(isPaused: boolean): void {
    this.scene.paused = isPaused;
    this.#runTimer();
  }

  /** Catches up with what another tab has saved. */
  follow(message = this.scene.legend.words.caughtUp): void {
    let saved: Attempt | undefined;
    try {
      saved = this.#source.tracker.loadIfChanged();
    } catch (error) {
      this.#host.failed(errorOf('invalid-attempt', error));
    }
    if (!saved || !(this.#source.fits(saved) || isSameTry(saved, this.attempt))) return;
    if (timeless(saved) !== timeless(this.attempt)) {
      this.#jumpTo(saved, message);
      this.#host.moved(saved);
    } else if (saved.secondsLeft! < this.attempt.secondsLeft!) {
      this.#setTime(saved);
      this.#timer.reset(Math.min(this.#timer.left, saved.secondsLeft!));
      this.#runTimer();
    }
  }

  #save(): void {
    this.#source.tracker.save(this.attempt);
  }

  #isCurrent(): boolean {
    const seen = this.turn;
    this.follow();
    return this.turn === seen;
  }

  /** The clock runs from the first action on, whenever the player could be choosing the next. */
  #runTimer(): void {
    const isTimed = this.attempt.secondsLeft !== undefined && !this.#host.pace;
    const mayChoose = this.#isConnected && !this.scene.paused && !this.#showing;
    this.#timer.setRunning(isTimed && mayChoose && isUnderWay(this.attempt));
  }

  /** The seconds that have yet to be taken off the attempt. Another tab may have taken off the same ones. */
  get #unspentSeconds(): number {
    return Math.max(0, (this.attempt.secondsLeft ?? 0) - this.#timer.left);
  }

  #spendTime(): void {
    if (!this.#isCurrent() || this.attempt.status !== 'playing' || this.#unspentSeconds === 0) return;
    const wasShort = this.attempt.secondsLeft! <= FEW_SECONDS;
    const turn = act(this.attempt, { type: 'wait', seconds: this.#unspentSeconds });
    if (turn.attempt.status !== 'playing') {
      // A swap may be sliding back.
      this.scene.show(this.attempt);
      return void this.#show(this.#make(turn));
    }
    if (!wasShort && turn.attempt.secondsLeft! <= FEW_SECONDS) {
      this.message = this.scene.legend.words.lastSeconds(FEW_SECONDS);
    }
    this.#setTime(turn.attempt);
    this.#save();
  }

  #setTime(attempt: Attempt): void {
    this.attempt = attempt;
    this.progress = { ...this.progress, secondsLeft: attempt.secondsLeft! };
    this.#host.moved(attempt);
  }

  #jumpTo(attempt: Attempt, message: string): void {
    if (this.#showing) this.#rest();
    this.scene.stop();
    this.#turnTo(attempt, message);
    this.#rest();
  }

  #turnTo(attempt: Attempt, message: string): void {
    this.attempt = attempt;
    this.turn++;
    this.hint = [];
    this.message = message;
    this.bonus = undefined;
    this.#timer.reset(attempt.secondsLeft ?? 0);
  }

  #rest(): void {
    const { attempt, scene } = this;
    const events = this.#showing;
    this.#showing = null;
    this.isBusy = false;
    this.uncounted = 0;
    this.progress = attempt;
    scene.show(attempt);
    this.#runTimer();
    this.#host.changed();
    // The message comes only now, since it would give away how the move ends.
    if (events) this.message = summaryOf(events, attempt, scene.legend);
    if (events && attempt.status !== 'playing') this.#host.ended(attempt);
  }

  #act(action: Action): Script {
    return this.#make(
      takeTurn(this.attempt, action, { ...USUAL_PACE, ...(this.#host.pace ?? { move: this.#unspentSeconds }) }),
    );
  }

  #make({ attempt, events }: Turn): Script {
    this.#showing = events;
    this.#turnTo(attempt, '');
    this.#host.moved(attempt);
    this.bonus = events.find((event) => event.type === 'bonus');
    this.#save();
    return this.scene.play(events, { onBeat: (beat) => (this.progress = beat.reduce(changedBy, this.progress)) });
  }

  async #playBot(bot: BotName): Promise<void> {
    const action = chooseAction(this.attempt, { bot });
    this.isBusy = true;
    if (!(await this.scene.run(this.scene.announce(action), () => this.#host.bot !== null))) return;
    if (this.#host.bot) await this.#show(this.#act(action));
    else this.#rest();
  }

  async #show(script: Script): Promise<void> {
    this.isBusy = true;
    this.#host.changed();
    if (!(await this.scene.run(script))) return;
    this.#rest();
    this.wakeBot();
    const { bonus } = this;
    if (!bonus || !(await this.scene.run(this.#countIn(bonus)))) return;
    this.uncounted = 0;
    this.#host.changed();
  }

  *#countIn({ moves, seconds = moves, points }: Bonus): Script {
    const beats = Math.max(1, Math.min(seconds, MOST_BEATS));
    for (let left = beats; left > 0; left--) {
      this.uncounted = Math.round((points * left) / beats);
      yield left === beats ? WAIT : Math.min(BEAT, COUNT / beats);
    }
  }
}
