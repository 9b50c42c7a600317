import {
  parseAttempt,
  startLevel,
  type Action,
  type Attempt,
  type Boosters,
  type BotName,
  type Cell,
  type Level,
  type Pace,
} from '@campus/match3-engine';
import '../board/board-element';
import type { Sounds } from '../board/scene';
import { speedOf, ViewElement } from '../dom/element';
import { h, type Child } from '../dom/render';
import { artistCache, type Artist, type Skin } from '../pictures/artist';
import pictures from '../pictures/pictures.css?inline';
import type { Translation } from '../words';
import { drawControls, drawStatus, startersOf, type Choice } from './draw-controls';
import { drawEnding } from './draw-ending';
import { drawScoreboard } from './draw-scoreboard';
import styles from './level.css?inline';
import { errorOf, fetchLevel, readLevel, type LevelError } from './load';
import { Session, type AttemptStore, type Host } from './session';

/** The events of a `<match3-level>`. They bubble, also out of a shadow root. */
export interface LevelEvents {
  /** `attempt` is another: it has been dealt or loaded, an action has been made, or a second has passed. */
  'match3-change': CustomEvent<{ readonly attempt: Attempt }>;
  /** The attempt has been won or lost here, and its last move has been shown. */
  'match3-end': CustomEvent<{ readonly attempt: Attempt }>;
  /** The level or the stored attempt cannot be opened, or the store has failed. */
  'match3-error': CustomEvent<{ readonly error: LevelError }>;
}

/** A level has nothing to show between a board's steps, so it is played faster than a board alone. */
const PACE = 1.35;
const BOARD_PARTS =
  'board,grid,cell,hole,picked,hinted,marked,ground,pieces,piece,buried,belt,curtain,marker,effects,remark,banner,button';
const NO_CHOICE: Choice = { booster: null, picked: null };

/** What a session was opened from. */
interface Source {
  readonly level: unknown;
  readonly src: string | null;
  readonly seed: string | null;
  readonly store: AttemptStore | null;
}

/** `<match3-level>`: a whole game of one level, with its goals, moves, score, boosters, hint and result. */
export class Match3Level extends ViewElement {
  /** @internal */
  static readonly observedAttributes = ['src', 'seed', 'speed'];

  /** The address of a level file. Also an attribute. */
  declare src: string | null;
  /** In place of `src`: a level file, as an object or as its text. */
  declare level: object | string | null;
  /** Decides the boards. Each try has the next `index`. Without one, they are random. Also an attribute. */
  declare seed: string | number | null;
  /** A game's own pictures. */
  declare skin: Skin;
  /** A translation. */
  declare words: Translation;
  /** A game's sounds. */
  declare sounds: Sounds;
  /** 2 is twice as fast. Also an attribute. */
  declare speed: number;
  /** Keeps the attempt, so that a reload goes on with it. */
  declare store: AttemptStore | null;
  /** While true, the board and the clock stand still. */
  declare paused: boolean;
  /** The bot that plays, in place of the player. */
  declare bot: BotName | null;
  /** With one, a time limit is spent as in a playtest, and no clock runs. */
  declare pace: Pace | null;

  readonly #artistOf = artistCache(this.update);
  #connection: AbortSignal | undefined;
  #source: Source | undefined;
  /** Ends the fetch or the session of the present source. */
  #opening = new AbortController();
  #unwatch: (() => void) | undefined;
  #session: Session | undefined;
  /** An attempt that has been set, and not yet taken up. */
  #given: unknown;
  #failure: { readonly error: LevelError; readonly retry: (() => void) | undefined } | undefined;
  #choice = NO_CHOICE;
  /** The session's turn when the choice was made, and when the result was put aside. */
  #chosenAt = 0;
  #dismissedAt = 0;
  #hadResult = false;
  #hadFocus = false;
  /** Events wait for the drawing, so that a listener finds the element as they say, and may change it. */
  readonly #outbox: CustomEvent[] = [];

  /** Use the tag, or `document.createElement`. */
  constructor() {
    super(pictures, styles);
  }

  /** With the latest action, even while that is being shown. Null until the level has come. Set it to go on with a stored one. */
  get attempt(): Attempt | null {
    return this.#sync()?.attempt ?? null;
  }

  set attempt(attempt: Attempt | null) {
    this.#given = attempt === this.#session?.attempt ? undefined : attempt;
    this.update();
  }

  /** Gives the attempt up, and deals the next. */
  restart(): void {
    this.#sync()?.restart();
  }

  /** Marks a good move. */
  showHint(): void {
    this.#sync()?.showHint();
  }

  /** Gives the focus to the board, or to the result's main button. */
  override focus(options?: FocusOptions): void {
    this.drawNow();
    const root = this.shadowRoot!;
    const next = root.querySelector<HTMLSlotElement>('slot[name=next]')?.assignedElements()[0] as
      HTMLElement | undefined;
    (next ?? root.querySelector<HTMLElement>('.again') ?? root.querySelector('match3-board'))?.focus(options);
  }

  /** @internal */
  protected override connect(signal: AbortSignal): void {
    this.#connection = signal;
    const root = this.shadowRoot!;
    root.addEventListener('slotchange', this.update, { signal });
    root.addEventListener('keydown', (event) => this.#pressKey(event as KeyboardEvent), { signal });
    root.addEventListener(
      'match3-action',
      (event) => this.#play((event as CustomEvent<{ action: Action }>).detail.action),
      { signal },
    );
    root.addEventListener(
      'match3-aim',
      (event) => this.#choose({ picked: (event as CustomEvent<Choice>).detail.picked }),
      { signal },
    );
    signal.addEventListener('abort', () => {
      this.#close();
      // A fetch that was cut short starts again when the element is back.
      if (!this.#session) this.#source = undefined;
      this.#send();
    });
    if (this.#session) this.#attach(this.#session);
  }

  #close(): void {
    this.#opening.abort();
    this.#opening = new AbortController();
    this.#watch(null);
  }

  #attach(session: Session): void {
    const stop = session.scene.watch(this.update);
    this.#opening.signal.addEventListener('abort', stop);
    session.connect(this.#opening.signal);
    this.#watch(this.store);
  }

  #watch(store: AttemptStore | null): void {
    this.#unwatch?.();
    this.#unwatch = store?.watch?.(() => this.#session?.follow());
  }

  /** Brings the session into line with the properties, which a page may set in any order. */
  #sync(): Session | undefined {
    if (!this.#connection || this.#connection.aborted) return this.#session;
    const last = this.#source;
    const source = {
      level: this.level,
      src: this.src,
      seed: this.seed === null || this.seed === '' ? null : String(this.seed),
      store: this.store,
    };
    this.#source = source;
    // A framework may give the same level anew each time that it draws.
    const isSameLevel = last?.level === source.level || JSON.stringify(last?.level) === JSON.stringify(source.level);
    if (!last || !isSameLevel || last.src !== source.src || last.seed !== source.seed) {
      // What the store has is of the level before, unless the store is new too.
      this.#open(source, this.#session !== undefined && last?.store === source.store);
    } else if (last.store !== source.store && this.#session) {
      this.#watch(source.store);
      this.#session.follow('');
    }
    if (this.#given && (this.#session || !(source.level ?? source.src))) this.#takeUp();
    this.#session?.setPaused(this.paused);
    return this.#session;
  }

  #open({ level, src }: Source, isFresh: boolean): void {
    this.#close();
    this.#session = this.#failure = undefined;
    const { signal } = this.#opening;
    const retry = (): void => void (this.#source = undefined);
    const refuse = (cause: unknown): void => {
      const error = errorOf('invalid-level', cause);
      if (!signal.aborted) this.#fail(error, error.code === 'fetch-failed' ? retry : undefined);
    };
    try {
      if (level !== null) this.#begin(readLevel(level), isFresh);
      else if (src) {
        fetchLevel(src, signal)
          .then((fetched) => signal.aborted || this.#begin(fetched, isFresh))
          .catch(refuse);
      }
    } catch (error) {
      refuse(error);
    }
  }

  #begin(level: Level, isFresh: boolean): void {
    const host = this.#hostOf(level);
    const given = this.#given;
    this.#given = this.#failure = undefined;
    try {
      this.#session = new Session(host, given ? parseAttempt(given) : isFresh ? host.deal() : undefined);
    } catch (cause) {
      // A level that cannot be dealt throws here too, and no new start would help.
      host.deal();
      return this.#fail(errorOf('invalid-attempt', cause), () => this.#begin(level, true));
    }
    this.#dismissedAt = this.#chosenAt = 0;
    this.#attach(this.#session);
  }

  #takeUp(): void {
    try {
      const attempt = parseAttempt(this.#given);
      if (this.#session) this.#session.resume(attempt);
      else this.#begin(attempt.level, false);
    } catch (cause) {
      const error = errorOf('invalid-attempt', cause);
      if (this.#session) this.#emit('match3-error', { error });
      else this.#fail(error, undefined);
    }
    this.#given = undefined;
  }

  #hostOf(level: Level): Host {
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- The getters below have a `this` of their own.
    const element = this;
    const { seed } = this.#source!;
    return {
      get speed() {
        return PACE * speedOf(element.speed);
      },
      get sounds() {
        return element.sounds;
      },
      get words() {
        return element.words;
      },
      get store() {
        return element.#source?.store ?? null;
      },
      get bot() {
        return element.bot;
      },
      get pace() {
        return element.pace;
      },
      deal: (last) =>
        startLevel(
          level,
          seed === null ? { seed: Math.floor(1e9 * Math.random()) } : { seed, index: last ? last.index + 1 : 0 },
        ),
      changed: this.update,
      moved: (attempt) => this.#emit('match3-change', { attempt }),
      ended: (attempt) => this.#emit('match3-end', { attempt }),
      failed: (error) => this.#emit('match3-error', { error }),
    };
  }

  #fail(error: LevelError, retry: (() => void) | undefined): void {
    this.#failure = { error, retry };
    this.#emit('match3-error', { error });
  }

  #emit<Type extends keyof LevelEvents>(type: Type, detail: LevelEvents[Type]['detail']): void {
    this.#outbox.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    this.update();
  }

  #send(): void {
    while (this.#outbox.length > 0) this.dispatchEvent(this.#outbox.shift()!);
  }

  #choose(choice: Partial<Choice>): void {
    this.#choice = { ...this.#choice, ...choice };
    this.update();
  }

  #play(action: Action): void {
    if (this.#session?.play(action)) this.drawNow();
  }

  /** A shuffle is used at once. The others are held, or put back. */
  #take(booster: keyof Boosters): void {
    const board = this.shadowRoot!.querySelector('match3-board')!;
    const isHeld = booster !== 'shuffle' && booster !== this.#choice.booster;
    board.cancel();
    this.#session!.news = '';
    this.#choose({ booster: isHeld ? booster : null });
    if (booster === 'shuffle') this.#play({ type: 'shuffle' });
    else if (isHeld) this.focus({ preventScroll: true });
  }

  #pressKey(event: KeyboardEvent): void {
    // The key that made the last move may still be held when the result takes the focus.
    if (this.#hadResult && event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
    if (event.key !== 'Escape' || !(this.#hadResult || this.#choice.booster)) return;
    event.preventDefault();
    if (this.#hadResult) this.#dismiss(true);
    this.#choose({ booster: null });
  }

  #dismiss(isDismissed: boolean): void {
    this.#dismissedAt = isDismissed ? this.#session!.turn : 0;
    this.update();
  }

  get #showsResult(): boolean {
    const session = this.#session;
    return session !== undefined && session.standing.status !== 'playing' && this.#dismissedAt !== session.turn;
  }

  /** @internal */
  protected draw(): Child {
    const session = this.#sync();
    const artist = this.#artistOf(session?.attempt.level, this.skin, this.words);
    this.#hadFocus =
      this.shadowRoot!.activeElement !== null || this.contains((this.getRootNode() as Document).activeElement);
    if (!session) return h('div.root', {}, this.#drawNotice(artist));
    if (this.#chosenAt !== session.turn) this.#choice = NO_CHOICE;
    this.#chosenAt = session.turn;
    const choices = {
      hasNext: this.querySelector(':scope > [slot=next]') !== null,
      onRestart: () => this.restart(),
      onDismiss: () => this.#dismiss(true),
    };
    return h(
      'div.root',
      {},
      this.#drawGame(session, artist),
      this.#showsResult && drawEnding(session, artist, choices),
    );
  }

  #drawNotice({ legend: { words } }: Artist): Child {
    const { error, retry } = this.#failure ?? {};
    if (!error) {
      return h(
        'p.notice',
        { key: 'waiting', part: 'notice', role: 'status' },
        this.src ? words.loading : words.noLevel,
      );
    }
    const onclick = (): void => {
      retry!();
      this.focus();
    };
    return h(
      'div.notice',
      { part: 'notice' },
      h('div', { role: 'alert' }, h('h2', {}, words.cannotOpen), h('p', {}, error.message)),
      retry &&
        h(
          'button.primary',
          { part: 'button', onclick },
          error.code === 'fetch-failed' ? words.tryAgain : words.startAnew,
        ),
    );
  }

  #drawGame(session: Session, artist: Artist): Child {
    const { words } = artist.legend;
    const { attempt, standing, scene } = session;
    const { name } = attempt.level;
    const starters = startersOf(session);
    const isStarter = (cell: Cell): boolean => starters.includes(scene.contents.spriteAt(cell)?.tile.kind ?? '');
    const board = h('match3-board', {
      exportparts: BOARD_PARTS,
      '.scene': scene,
      '.skin': this.skin,
      '.words': this.words,
      '.busy': session.isBusy,
      '.disabled': !session.canPlay,
      '.hint': session.hint,
      '.booster': this.#choice.booster,
      '.describeCell': starters.length > 0 ? (cell: Cell) => ({ parts: [isStarter(cell) && 'starter'] }) : null,
    });
    const controls =
      standing.status === 'playing' || this.#showsResult
        ? drawControls(session, artist, this.#choice, (booster) => this.#take(booster))
        : h('button.primary', { part: 'button', onclick: () => this.#dismiss(false) }, words.showResult);
    // What scrolls must be reachable by keyboard.
    const mayScroll = this.querySelector(':scope > [slot=notes]') !== null;
    return h(
      'div.game',
      { part: 'game', inert: this.#showsResult },
      h('div.header', {}, h('slot', { name: 'header' }, name && h('h2', { part: 'title' }, name))),
      drawScoreboard(standing, attempt.level, artist),
      board,
      h(
        'div.panel.notes',
        { part: 'panel notes', tabindex: mayScroll && 0 },
        h('slot', { name: 'notes' }),
        drawStatus(session, artist, this.#choice, this.bot),
      ),
      h('section.panel.controls', { part: 'panel controls', 'aria-label': words.controls }, controls),
    );
  }

  /** @internal */
  protected override afterDraw(): void {
    const hasChanged = this.#hadResult !== this.#showsResult;
    this.#hadResult = this.#showsResult;
    // The focus follows the result in and out, but is never taken from the rest of the page.
    if (hasChanged && this.#hadFocus) this.focus({ preventScroll: true });
    this.#session?.wakeBot();
    this.#send();
  }
}

Match3Level.define('match3-level', {
  src: null,
  level: null,
  seed: null,
  skin: {},
  words: {},
  sounds: {},
  speed: 1,
  store: null,
  paused: false,
  bot: null,
  pace: null,
});
