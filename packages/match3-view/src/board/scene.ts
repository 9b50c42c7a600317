import { beatsOf, type Action, type Cell, type Content, type Piece } from '@campus/match3-engine';
import { cellsOf } from '../cells';
import { speedOf } from '../dom/element';
import { Legend } from '../legend';
import type { Translation } from '../words';
import { Contents, NO_BOARD, type BoardState } from './contents';
import { playBeat, poseAt, swap, type GameEvent, type Script, type Sounds, type Scene } from './playback';

/** What a scene asks for whenever it needs it. */
export interface SceneSettings {
  /** 2 is twice as fast. The default is 1. */
  readonly speed?: number;
  /** The default is silence. */
  readonly sounds?: Sounds;
  /** The default is English. */
  readonly words?: Translation;
}

/** A finale is hurried, so that it takes about as long as so many moves. */
const FINALE_MOVES = 2;

const isHidden = (): boolean => globalThis.document?.hidden ?? false;

/**
 * What a board shows, and the pace at which that changes. It needs no DOM. A board has one of its own; a game that
 * shows its own effects between the board's gives it another, and runs scripts on that.
 */
export class BoardScene {
  /** Large words across the board, until the next beat has ended. */
  banner = '';
  /** The step of the cascade that is being shown, or 0. */
  step = 0;
  /** @internal */
  contents = new Contents(NO_BOARD);
  readonly #settings: SceneSettings;
  readonly #clock = new Clock();
  readonly #watchers = new Set<() => void>();
  /** Every event asks for the legend. */
  #named: { readonly level: unknown; readonly words: unknown; readonly legend: Legend } | undefined;
  #run: object | null = null;
  #isSkipping = false;
  #isSilent = false;

  /** It starts with no cells. */
  constructor(settings: SceneSettings = {}) {
    this.#settings = settings;
  }

  /** While true, scripts and what they have set moving stand still. */
  get paused(): boolean {
    return this.#clock.isPaused;
  }

  set paused(isPaused: boolean) {
    if (isPaused === this.paused) return;
    this.#clock.isPaused = isPaused;
    this.#changed();
  }

  /** @internal */
  get isFrozen(): boolean {
    return this.paused && this.#clock.isWaiting;
  }

  /** @internal */
  get speed(): number {
    const { finale } = this.contents;
    return speedOf(this.#settings.speed) * (finale === null ? 1 : Math.max(2, finale / FINALE_MOVES));
  }

  /** @internal */
  get legend(): Legend {
    const [{ level }, { words }] = [this.contents.state, this.#settings];
    if (!this.#named || this.#named.level !== level || this.#named.words !== words) {
      this.#named = { level, words, legend: new Legend(level, words) };
    }
    return this.#named.legend;
  }

  /** Jumps to a board at rest, and ends a `skip`. */
  show(state: BoardState): void {
    this.contents = new Contents(state);
    this.banner = '';
    this.step = 0;
    this.#isSkipping = false;
    this.#changed();
  }

  /** What is drawn in a cell just now. */
  contentAt(cell: Cell): Content<Piece> {
    return this.contents.contentAt(cell);
  }

  /** How many of a layer are drawn in a cell just now. */
  countAt(layer: string, cell: Cell): number {
    return this.contents.countAt(layer, cell);
  }

  /** The script of some events. */
  *play<Event extends GameEvent>(
    events: readonly Event[],
    options: {
      /** Hears each group of `beatsOf` as it begins. */
      readonly onBeat?: (beat: readonly Event[]) => void;
      /** Gives a cleared tile somewhere to fly to, as a CSS `translate` from the first cell, in which 100% is a cell. */
      readonly flightOf?: (cell: Cell) => string | undefined;
    } = {},
  ): Script {
    for (const beat of beatsOf(events)) {
      options.onBeat?.(beat);
      yield* playBeat(this satisfies Scene, beat, options.flightOf);
    }
  }

  /** The script that points out a bot's action, cell by cell, before it is made. */
  *announce(action: Action): Script {
    yield 350;
    for (const cell of cellsOf(action)) {
      this.contents.marks = [...this.contents.marks, cell];
      this.sound('pick');
      yield 450;
    }
  }

  /** The script of a refused action, with the `code` of the engine's error. A swap with no match slides back, and the rest shake. */
  *refuse(action: Action, code = 'no-match'): Script {
    const slides = code === 'no-match' && 'from' in action;
    if (slides) {
      this.sound('swap');
      yield swap(this, action) + 40;
    }
    this.sound('refuse');
    yield slides ? swap(this, action) : poseAt(this, cellsOf(action), 'shaken');
    this.contents.settle();
  }

  /**
   * Runs a script, and stops any other. It leaves the rest out after a `skip`, in a hidden tab, or once `isWanted` is false, so
   * `show` the next state afterwards. It gives false if it was stopped.
   */
  async run(script: Script, isWanted: () => boolean = () => true): Promise<boolean> {
    const run = (this.#run = {});
    for (let isSeen = true; isSeen && !this.#isSkipping && isWanted();) {
      const next = script.next();
      this.#changed();
      if (next.done || this.#run !== run) break;
      // A hidden tab may be woken only once a minute.
      isSeen = !isHidden();
      await this.wait(isSeen ? next.value : 0);
      if (this.#run !== run) break;
    }
    return this.#run === run;
  }

  /** Resolves after so many milliseconds at normal speed, not counting pauses. One wait at a time. */
  wait(milliseconds: number): Promise<void> {
    return this.#clock.wait(milliseconds / this.speed);
  }

  /** Cuts short every script up to the next `show`. */
  skip(): void {
    this.#isSkipping = true;
    this.#clock.hurry();
  }

  /** Stops the script that is running where it is, and leaves no timer. */
  stop(): void {
    this.#run = null;
    this.#clock.end();
  }

  /**
   * Plays what is left of a script at once and in silence, and comes to rest.
   * @internal
   */
  finish(script: Script): void {
    this.#isSilent = true;
    try {
      Array.from(script);
    } finally {
      this.#isSilent = this.#isSkipping = false;
    }
    this.contents.blasts = this.contents.gains = this.contents.marks = [];
    this.step = 0;
    this.#changed();
  }

  /** @internal */
  sound(name: keyof Sounds): void {
    try {
      if (!this.#isSilent && !isHidden()) this.#settings.sounds?.[name]?.(this.step);
    } catch (error) {
      // A game's sound that fails must not leave the board half-way through a move.
      reportError(error);
    }
  }

  /**
   * Returns a function that stops it.
   * @internal
   */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  #changed(): void {
    for (const watcher of this.#watchers) watcher();
  }
}

/** The pace of one board. Play waits on this clock and never on the end of an animation, which a hidden tab may not report. */
class Clock {
  #isPaused = false;
  #wake: (() => void) | null = null;
  #left = 0;
  #since = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  get isPaused(): boolean {
    return this.#isPaused;
  }

  set isPaused(isPaused: boolean) {
    if (isPaused === this.#isPaused) return;
    this.#isPaused = isPaused;
    clearTimeout(this.#timer);
    if (isPaused) this.#left -= performance.now() - this.#since;
    else this.#run();
  }

  get isWaiting(): boolean {
    return this.#wake !== null;
  }

  /** Resolves after so many milliseconds, not counting pauses. It ends the wait before it. */
  wait(milliseconds: number): Promise<void> {
    this.end();
    return new Promise((resolve) => {
      this.#wake = resolve;
      this.#left = milliseconds;
      this.#run();
    });
  }

  /** Ends the wait as soon as there is no pause. */
  hurry(): void {
    this.#left = 0;
    this.#run();
  }

  /** Ends the wait now, and leaves no timer. */
  end(): void {
    clearTimeout(this.#timer);
    this.#wake?.();
    this.#wake = null;
  }

  #run(): void {
    if (this.#isPaused || !this.#wake) return;
    clearTimeout(this.#timer);
    this.#since = performance.now();
    this.#timer = setTimeout(() => this.end(), this.#left);
  }
}
