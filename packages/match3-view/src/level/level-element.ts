import type { Action, Attempt, Boosters, BotName, Cell, Pace } from '@campus/match3-engine';
import '../board/board-element';
import type { BoardEvents } from '../board/board-element';
import type { Sounds } from '../board/playback';
import { speedOf, ViewElement } from '../dom/element';
import { h, type Child } from '../dom/render';
import { pictureSetCache, type PictureSet, type Skin } from '../pictures/picture-set';
import pictureStyles from '../pictures/pictures.css?inline';
import type { Translation } from '../words';
import { drawControls, drawStatus, startersOf, type Choice } from './draw-controls';
import { drawEnding } from './draw-ending';
import { drawScoreboard } from './draw-scoreboard';
import { promptOf, withLesson } from './lesson';
import styles from './level.css?inline';
import type { LevelError } from './load';
import { SessionLoader } from './session-loader';
import type { AttemptStore } from './store';
import type { Host, Session } from './session';

/** The events of a `<match3-level>`. They bubble, also out of a shadow root. */
export interface LevelEvents {
  /** `attempt` is another: it has been dealt or loaded from the store, an action has been made, or a second has passed. */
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
  declare pace: Partial<Pace> | null;

  readonly #picturesOf = pictureSetCache(this.update);
  readonly #loader = new SessionLoader(this.#host());
  #choice = NO_CHOICE;
  /** The session's turn that the choice and `#isDismissed` belong to. */
  #drawn: { readonly session: Session; readonly turn: number } | undefined;
  /** Whether the result has been put aside, to see the board. */
  #isDismissed = false;
  #hadResult = false;
  /** Events wait for the drawing, so that a listener finds the element as they say, and may change it. */
  readonly #outbox: CustomEvent[] = [];

  /** Use the tag, or `document.createElement`. */
  constructor() {
    super(pictureStyles, styles);
  }

  /** With the latest action, even while that is being shown. Null until the level has come. Set it to go on with a stored one. */
  get attempt(): Attempt | null {
    return this.#sync()?.attempt ?? null;
  }

  set attempt(attempt: Attempt | null) {
    this.#loader.given = attempt;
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
    this.drawIfDue();
    const root = this.shadowRoot!;
    const next = root.querySelector<HTMLSlotElement>('slot[name=next]')?.assignedElements()[0];
    const own = ['.again', '.notice button', '.notice', 'match3-board'].map((selector) => root.querySelector(selector));
    for (const target of [next, next?.querySelector('a, button'), ...own] as (HTMLElement | null | undefined)[]) {
      target?.focus(options);
      if (target && (target.getRootNode() as Document).activeElement === target) return;
    }
  }

  /** @internal */
  protected override connect(signal: AbortSignal): void {
    const on = <Heard extends Event>(type: string, hear: (event: Heard) => void): void =>
      this.shadowRoot!.addEventListener(type, hear as EventListener, { signal });
    on('slotchange', this.update);
    on('keydown', (event: KeyboardEvent) => this.#pressKey(event));
    on('match3-action', ({ detail }: BoardEvents['match3-action']) => this.#play(detail.action));
    on('match3-aim', ({ detail }: BoardEvents['match3-aim']) => this.#choose({ picked: detail.picked }));
    signal.addEventListener('abort', () => {
      this.#loader.stop();
      this.#send();
    });
  }

  /** Gives the session that the properties now ask for. */
  #sync(): Session | undefined {
    const { level, src, seed, store } = this;
    if (this.isConnected) this.#loader.follow({ level, src, seed: String(seed ?? '') || null, store });
    this.#loader.session?.setPaused(this.paused);
    return this.#loader.session;
  }

  #host(): Host {
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- The getters below have a `this` of their own.
    const element = this;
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
      get bot() {
        return element.bot;
      },
      get pace() {
        return element.pace;
      },
      changed: this.update,
      moved: (attempt) => this.#emit('match3-change', { attempt }),
      ended: (attempt) => this.#emit('match3-end', { attempt }),
      failed: (error) => this.#emit('match3-error', { error }),
    };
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
    if (this.#loader.session?.play(action)) this.drawNow();
  }

  /** A shuffle is used at once. The others are held, or put back. */
  #take(booster: keyof Boosters): void {
    const board = this.shadowRoot!.querySelector('match3-board')!;
    const isHeld = booster !== 'shuffle' && booster !== this.#choice.booster;
    board.cancel();
    this.#loader.session!.message = '';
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
    this.#isDismissed = isDismissed;
    this.update();
  }

  get #showsResult(): boolean {
    const session = this.#loader.session;
    return session !== undefined && session.progress.status !== 'playing' && !this.#isDismissed;
  }

  /** @internal */
  protected draw(): Child {
    const session = this.#sync();
    const pictures = this.#picturesOf(session?.attempt.level, this.skin, this.words);
    if (!session) return h('div.root', {}, this.#drawNotice(pictures));
    if (this.#drawn?.session !== session || this.#drawn.turn !== session.turn) {
      this.#drawn = { session, turn: session.turn };
      this.#choice = NO_CHOICE;
      this.#isDismissed = false;
    }
    const choices = {
      hasNext: this.querySelector(':scope > [slot=next]') !== null,
      // The second half of a double click was meant for what the result now covers.
      onRestart: ({ detail }: MouseEvent) => void (detail < 2 && this.restart()),
      onDismiss: () => this.#dismiss(true),
    };
    return h(
      'div.root',
      {},
      this.#drawGame(session, pictures),
      this.#showsResult && drawEnding(session, pictures, choices),
    );
  }

  #drawNotice({ legend: { words } }: PictureSet): Child {
    const { error, retry } = this.#loader.failure ?? {};
    if (!error) {
      return h('p.notice', { part: 'notice', role: 'status', tabindex: -1 }, this.src ? words.loading : words.noLevel);
    }
    const onclick = (): void => {
      retry!();
      this.update();
    };
    return h(
      'div.notice',
      { part: 'notice', tabindex: -1 },
      h('div', { role: 'alert' }, h('h2', {}, words.cannotOpen), h('p', {}, error.message)),
      retry &&
        h(
          'button.primary',
          { part: 'button', onclick },
          error.code === 'fetch-failed' ? words.tryAgain : words.startAnew,
        ),
    );
  }

  #drawGame(session: Session, pictures: PictureSet): Child {
    const { words } = pictures.legend;
    const { attempt, progress, scene } = session;
    const { name } = attempt.level;
    const starters = startersOf(session);
    const isStarter = (cell: Cell): boolean => starters.includes(scene.contents.spriteAt(cell)?.tile.kind ?? '');
    const prompt = this.bot ? { cells: session.hint } : promptOf(session, words, this.#choice.booster);
    const board = h('match3-board', {
      exportparts: BOARD_PARTS,
      '.scene': scene,
      '.skin': this.skin,
      '.words': this.words,
      '.busy': session.isBusy,
      '.disabled': !session.canPlay,
      '.hint': prompt.cells,
      '.booster': this.#choice.booster,
      '.describeCell': starters.length > 0 ? (cell: Cell) => ({ parts: [isStarter(cell) && 'starter'] }) : null,
    });
    const controls =
      progress.status === 'playing' || this.#showsResult
        ? drawControls(session, pictures, this.#choice, prompt, (booster) => this.#take(booster))
        : h('button.primary', { part: 'button', onclick: () => this.#dismiss(false) }, words.showResult);
    // What scrolls must be reachable by keyboard.
    const mayScroll = attempt.level.lesson?.text !== undefined || this.querySelector(':scope > [slot=notes]') !== null;
    return h(
      'div.game',
      { part: 'game', inert: this.#showsResult },
      h('div.header', {}, h('slot', { name: 'header' }, name && h('h2', { part: 'title' }, name))),
      drawScoreboard(progress, attempt.level, pictures),
      board,
      h(
        'div.panel.notes',
        { part: 'panel notes', tabindex: mayScroll && 0 },
        h('slot', { name: 'notes' }),
        withLesson(attempt, drawStatus(session, pictures, this.#choice, prompt, this.bot)),
      ),
      h('section.panel.controls', { part: 'panel controls', 'aria-label': words.controls }, controls),
    );
  }

  /** @internal */
  protected override afterDraw(focused: Element | null): void {
    const hasChanged = this.#hadResult !== this.#showsResult;
    this.#hadResult = this.#showsResult;
    // The focus follows the result in and out, but is never taken from the rest of the page.
    if (hasChanged && focused) {
      // Whoever presses Skip twice must not press Try again.
      const cover = focused.matches('[part~=skip]') && this.shadowRoot!.querySelector<HTMLElement>('.cover');
      (cover || this).focus({ preventScroll: true });
    }
    this.#loader.session?.wakeBot();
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
