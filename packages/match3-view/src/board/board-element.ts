import { STANDARD_SPECIALS, type Action, type Cell, type Move } from '@campus/match3-engine';
import { prefersReducedMotion, ViewElement } from '../dom/element';
import { h, type Child } from '../dom/render';
import { pictureSetCache, type PictureSet, type Skin } from '../pictures/picture-set';
import { icon } from '../pictures/art';
import pictureStyles from '../pictures/pictures.css?inline';
import type { Translation } from '../words';
import styles from './board.css?inline';
import { isAttempt, NO_BOARD, type BoardState } from './contents';
import { drawCurtains, drawFloor, drawGrid, drawGround, drawMarkers, drawPieces, type CellNotes } from './draw-board';
import { drawEffects } from './draw-effects';
import { GridInput } from './grid-input';
import { SwapHandler, type InputHandler } from './input-handler';
import { playersMarkers, type Marker } from './markers';
import type { GameEvent, Script, Sounds } from './playback';
import { BoardScene } from './scene';
import { summaryOf } from './summary';

/** What the player is about to do. */
export interface Aim {
  /** The cell that is chosen. */
  readonly picked: Cell | null;
  /** The swap that the next press, or the end of the drag, would make. */
  readonly aimed: Move | null;
}

/** The events of a `<match3-board>`. They bubble, but do not leave a shadow root. */
export interface BoardEvents {
  /** The player has chosen an action, which the rules may yet refuse. */
  'match3-action': CustomEvent<{ readonly action: Action }>;
  /** What is picked or aimed at has changed. */
  'match3-aim': CustomEvent<Aim>;
  /** A group of the events given to `play` begins to be shown. */
  'match3-beat': CustomEvent<{ readonly events: readonly GameEvent[] }>;
}

/** In pixels: the smallest cell that is easy to press, the cell of a board that is enlarged, and the largest. */
const [SMALLEST, ENLARGED, LARGEST] = [24, 34, 120];
/** In cells: the room for the rim, and the signs on it. */
const MARGIN = 0.4;

/** `<match3-board>`: a board alone. Give it a state, have it play events, and hear the player's actions. */
export class Match3Board extends ViewElement {
  /** @internal */
  static readonly observedAttributes = ['speed'];

  /** A game's own pictures. */
  declare skin: Skin;
  /** A translation. */
  declare words: Translation;
  /** A game's sounds. */
  declare sounds: Sounds;
  /** 2 is twice as fast. Also an attribute. */
  declare speed: number;
  /** While true, the board takes no input. */
  declare disabled: boolean;
  /** While true, the board behaves as it does while it plays: it takes no action, and is `aria-busy`. */
  declare busy: boolean;
  /** The booster in the player's hand. It makes the actions `hammer` or `free-swap`. */
  declare booster: 'hammer' | 'swap' | null;
  /** The cells to point out. */
  declare hint: readonly Cell[];
  /** A few words on the rim, in place of the count of a cascade. */
  declare remark: string;
  /** Takes the clicks, drags and keys, even while the board is busy. There are then no actions. */
  declare inputHandler: InputHandler | null;
  /** Has its say on each cell, given the board's own name for it. Set it anew when its answers change. */
  declare describeCell: ((cell: Cell, name: string) => CellNotes | undefined) | null;
  /** The signs at the cells' edges. The default, null, takes them from an attempt's level. */
  declare markers: readonly Marker[] | null;
  /** A scene that the game runs itself. The board then only draws it, and `state`, `play`, `refuse` and `skip` are unused. */
  declare scene: BoardScene | null;

  readonly #own = new BoardScene(this);
  readonly #picturesOf = pictureSetCache(this.update);
  readonly #swapHandler = new SwapHandler({
    booster: () => this.booster,
    mayTap: (cell) => this.#mayTap(cell),
    onPick: () => this.#scene.sound('pick'),
    onAction: (action) => this.#emit('match3-action', { action }),
  });
  readonly #input = new GridInput(this.shadowRoot!, {
    handler: () => this.#handler,
    board: () => this.#scene.contents.state.board,
    changed: this.update,
  });
  #state: BoardState | null = null;
  /** What is being played, and what waits for its turn. */
  #queue = Promise.resolve();
  #pending = 0;
  #isSkipping = false;
  #summary = '';
  #room = { width: 0, height: 0, isFixed: false };
  #wantsZoom = false;
  #watched: { readonly scene: BoardScene; readonly stop: () => void } | undefined;
  /** What was last drawn or told, to see what has changed since. */
  #last = { contents: this.#own.contents, aim: '[null,null]', centre: undefined as Cell | undefined, isFrozen: false };
  #levelMarkers: { readonly level: object; readonly markers: readonly Marker[] } | undefined;
  #held: Animation[] = [];

  /** Use the tag, or `document.createElement`. */
  constructor() {
    super(pictureStyles, styles);
  }

  /** An attempt or a plain game. One that is set while events are being played is shown after them. */
  get state(): BoardState | null {
    return this.#state;
  }

  set state(state: BoardState | null) {
    if (state && !Array.isArray(state.board?.grid)) {
      throw new TypeError("A board's state is an attempt or a game of the engine's, which has a board with a grid.");
    }
    const show = (): void => this.#own.show(state ?? NO_BOARD);
    this.#state = state;
    if (this.#pending > 0) void this.#enqueue(show);
    else show();
  }

  /** Plays the events of an action, after any that are waiting, and then shows `next`. Resolves once the board is at rest. */
  play(events: readonly GameEvent[], next?: BoardState): Promise<void> {
    const played = this.#enqueue(async () => {
      const onBeat = (beat: readonly GameEvent[]): void => this.#emit('match3-beat', { events: beat });
      this.#summary = '';
      await this.#run(this.#own.play(events, { onBeat }));
      this.#summary = summaryOf(events, this.#own.contents.state, this.#own.legend);
    });
    if (!next) return played;
    this.state = next;
    return played.then(() => this.#queue);
  }

  /** Shows that an action is refused. `code` is that of the engine's error: a swap with no match slides back. */
  refuse(action: Action, code?: string): Promise<void> {
    return this.#enqueue(() => this.#run(this.#own.refuse(action, code)));
  }

  /** Jumps to the end of all that is being played. */
  skip(): void {
    this.#isSkipping = this.#pending > 0;
    this.#own.stop();
  }

  /** Lets go of the picked tile. */
  cancel(): void {
    this.#swapHandler.cancel();
    this.update();
  }

  /** Gives the focus to the cell that last had it. */
  override focus(options?: FocusOptions): void {
    this.drawIfDue();
    this.#input.elementOf(this.#input.focused)?.focus(options);
  }

  get #scene(): BoardScene {
    return this.scene ?? this.#own;
  }

  get #isBusy(): boolean {
    return this.busy || this.#pending > 0;
  }

  get #handler(): InputHandler | null {
    const { status = 'playing' } = this.#scene.contents.state;
    if (this.disabled) return null;
    return this.inputHandler ?? (this.#isBusy || status !== 'playing' ? null : this.#swapHandler);
  }

  get #pictures(): PictureSet {
    return this.#picturesOf(this.#scene.contents.state.level, this.skin, this.words);
  }

  get #markers(): readonly Marker[] {
    const { state } = this.#scene.contents;
    if (this.markers || !isAttempt(state)) return this.markers ?? [];
    const { level } = state;
    if (this.#levelMarkers?.level !== level) this.#levelMarkers = { level, markers: playersMarkers(level) };
    return this.#levelMarkers.markers;
  }

  /** Whether a second press asks to set a tile off. The rules have the last word. */
  #mayTap(cell: Cell): boolean {
    const { contents } = this.#scene;
    const kind = contents.spriteAt(cell)?.tile.kind ?? '';
    const own = this.#pictures.legend.ownNamed(kind);
    const isSpecial = own ? own.is === 'special' : STANDARD_SPECIALS.some(({ name }) => name === kind);
    return isSpecial && isAttempt(contents.state) && contents.state.level.tap;
  }

  #emit<Type extends keyof BoardEvents>(type: Type, detail: BoardEvents[Type]['detail']): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  #enqueue(job: () => void | Promise<void>): Promise<void> {
    this.#pending++;
    this.update();
    const done = this.#queue.then(job).finally(() => {
      if (--this.#pending === 0) this.#isSkipping = false;
      this.update();
    });
    // Whoever asked for a job hears of its failure, and the next job runs all the same.
    this.#queue = done.catch(() => {});
    return done;
  }

  async #run(script: Script): Promise<void> {
    if (this.isConnected && !this.#isSkipping) await this.#own.run(script);
    this.#own.finish(script);
  }

  /** @internal */
  protected override connect(signal: AbortSignal): void {
    this.#input.listen(signal);
    this.drawNow();
    const room = this.shadowRoot!.firstElementChild!;
    const measure = ([entry]: ResizeObserverEntry[]): void => {
      const { width, height } = entry!.contentRect;
      this.#room = { width, height, isFixed: getComputedStyle(room).getPropertyValue('--match3-cell') !== '' };
      this.drawNow();
    };
    const observer = globalThis.ResizeObserver && new ResizeObserver(measure);
    observer?.observe(room);
    signal.addEventListener('abort', () => {
      observer?.disconnect();
      this.#watched?.stop();
      this.#watched = undefined;
      this.skip();
    });
  }

  /** @internal */
  protected draw(): Child {
    const scene = this.#scene;
    const { contents, speed } = scene;
    const { rows, cols } = contents.state.board;
    const [pictures, markers, handler] = [this.#pictures, this.#markers, this.#handler];
    const { words } = pictures.legend;
    if (this.#watched?.scene !== scene) {
      this.#watched?.stop();
      this.#watched = { scene, stop: scene.watch(this.update) };
    }
    // A choice made on one board must not be played on the next.
    if (!handler || (!this.inputHandler && contents !== this.#last.contents)) {
      this.#swapHandler.cancel();
      this.#input.dropPress();
    }

    const { width, height, isFixed } = this.#room;
    const fitted = Math.max(0, Math.floor(Math.min(width / (cols + MARGIN), height / (rows + MARGIN), LARGEST)));
    const mayZoom = !isFixed && rows > 0 && fitted > 0 && fitted < SMALLEST;
    const isZoomed = mayZoom && this.#wantsZoom;
    const toggleZoom = (): void => {
      this.#wantsZoom = !isZoomed;
      this.update();
    };
    const remark = this.remark || (scene.step > 1 && words.cascade(scene.step));
    const view = {
      markers,
      picked: handler?.picked,
      focused: this.#input.focused,
      hint: this.hint,
      describe: this.describeCell,
    };
    const board = h(
      'div.board',
      {
        part: 'board',
        class: [rows * cols <= 150 && 'isSmall'],
        style: `--_cell:var(--match3-cell,${isZoomed ? ENLARGED : fitted}px);--_ms:${1 / speed}ms`,
      },
      drawFloor(contents),
      drawGround(contents, pictures, markers),
      drawGrid(contents, pictures, { ...view, isBusy: this.#isBusy, isOpen: handler !== null }),
      drawPieces(contents, pictures, this.#swapHandler.aimed, speed),
      drawCurtains(contents, pictures),
      drawMarkers(markers),
      !prefersReducedMotion() && drawEffects(contents, pictures),
      remark && h('p.remark', { part: 'remark', class: [!this.remark && 'isCascade'] }, remark),
      scene.banner && h('p.banner', { part: 'banner' }, scene.banner),
      h('slot'),
    );
    return h(
      'div.root',
      { style: `aspect-ratio:${cols + MARGIN}/${rows + MARGIN}` },
      h('div.scroller', { class: [isZoomed && 'isZoomed'] }, rows > 0 && board),
      mayZoom &&
        h(
          'button',
          { part: 'button', 'aria-label': words.enlarge, 'aria-pressed': String(isZoomed), onclick: toggleZoom },
          icon('enlarge'),
        ),
      h('p.unseen', { 'aria-live': 'polite' }, this.#summary),
    );
  }

  /** @internal */
  protected override afterDraw(): void {
    const { isFrozen, contents } = this.#scene;
    const { picked, aimed } = this.#swapHandler;
    const before = this.#last;
    const centre = this.hint[0] ?? contents.marks[0];
    const aim = JSON.stringify([picked, aimed]);
    this.#last = { contents, aim, centre, isFrozen };
    if (centre && centre !== before.centre && this.#wantsZoom) this.#scrollTo(centre);
    if (isFrozen !== before.isFrozen) this.#freeze(isFrozen);
    if (aim !== before.aim) this.#emit('match3-aim', { picked, aimed });
  }

  #scrollTo({ row, col }: Cell): void {
    const { width, height } = this.#room;
    this.shadowRoot!.querySelector('.isZoomed')?.scrollTo(
      ENLARGED * (col + 1) - width / 2,
      ENLARGED * (row + 1) - height / 2,
    );
  }

  #freeze(isFrozen: boolean): void {
    for (const animation of this.#held) if (animation.playState === 'paused') animation.play();
    this.#held = isFrozen
      ? (this.shadowRoot!.getAnimations?.() ?? []).filter(({ playState }) => playState === 'running')
      : [];
    for (const animation of this.#held) animation.pause();
  }
}

Match3Board.define('match3-board', {
  skin: {},
  words: {},
  sounds: {},
  speed: 1,
  disabled: false,
  busy: false,
  booster: null,
  hint: [],
  remark: '',
  inputHandler: null,
  describeCell: null,
  markers: null,
  scene: null,
});
