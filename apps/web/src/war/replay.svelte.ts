import type { Cycle, Game } from '@campus/war-engine';
import type { Setup } from './game-form';
import { warsIn } from './narration';
import { MOST_ROUNDS, Recording, type Round } from './recording';
import { isPlaceOf, isUnderWay, NEW_TABLE, savedTable, SPEEDS, type Place, type Speed } from './saved-table';

const SLICE_MILLISECONDS = 12;
/** Redrawing the page costs about as much as a slice. */
const SLICES_A_REDRAW = 15;
/** Wars keep a round on the table longer, up to so many. */
const MOST_WARS_WAITED = 3;
/** A game under way keeps its place for good, and any other while it is among the latest so many. */
const RECENT = 20;

/** A game on the table: how much of it is known, and which round is shown. Every tab shows it at the same round. */
export class Replay {
  readonly setup: Setup;
  readonly recording: Recording;
  /** The furthest position worked out so far. */
  last: Game<number>;
  shown: Round;
  /** The round that the last flip cleared away; null after a jump. */
  cleared = $state.raw<Round | null>(null);
  cycle = $state.raw<Cycle | null>(null);
  isComplete = $state(false);
  isPlaying = $state(false);
  /** The round that is saved, which is shown as soon as it has been worked out. One past the end stands for the end. */
  #round = 0;
  #nextFlip: ReturnType<typeof setTimeout> | undefined;

  constructor(setup: Setup) {
    this.setup = setup;
    this.recording = new Recording(setup.options);
    this.last = $state.raw(this.recording.last);
    this.shown = $state.raw(this.recording.round(0));
  }

  get players(): number {
    return this.recording.counts.length;
  }

  get position(): number {
    return this.shown.game.rounds;
  }

  /** The round that a flip would show. */
  get next(): Round | undefined {
    return this.position < this.last.rounds ? this.recording.round(this.position + 1) : undefined;
  }

  get isAtEnd(): boolean {
    return this.isComplete && this.position === this.last.rounds;
  }

  get speed(): Speed {
    return (savedTable.current ?? NEW_TABLE).speed;
  }

  setSpeed(speed: Speed): void {
    savedTable.update((table) => ({ ...(table ?? NEW_TABLE), speed }));
    if (this.isPlaying) this.#flipLater();
  }

  /** Goes to the saved round, and works the game out in slices. Returns a function that puts it away. */
  open(): () => void {
    let slices = 0;
    const slice = (): void => {
      this.recording.extend(SLICE_MILLISECONDS);
      const { isComplete } = this.recording;
      if (isComplete || slices++ % SLICES_A_REDRAW === 0) this.#syncWithRecording();
      if (!isComplete) timer = setTimeout(slice);
    };
    let timer = setTimeout(slice);
    savedTable.catchUp();
    this.#follow();
    this.#save(this.#savedPlace?.isOver ?? false);
    const unwatch = savedTable.watch(() => this.#follow());
    return () => {
      clearTimeout(timer);
      this.#pause();
      unwatch();
    };
  }

  flip(): void {
    this.#pause();
    this.#advance();
  }

  seek(round: number): void {
    this.#pause();
    this.#moveTo(Math.max(0, Math.min(round, this.last.rounds)), null);
  }

  /** The end of the game, also while that is still being worked out. */
  skipToEnd(): void {
    this.#pause();
    this.#moveTo(this.isComplete ? this.last.rounds : MOST_ROUNDS, null);
  }

  togglePlay(): void {
    if (this.isPlaying) return this.#pause();
    if (this.isAtEnd) this.seek(0);
    this.isPlaying = true;
    this.#playOn();
  }

  #syncWithRecording(): void {
    this.last = this.recording.last;
    this.isComplete = this.recording.isComplete;
    if (this.position < this.#round) this.#show(null);
    if (this.isComplete) this.cycle = this.recording.findCycle();
  }

  #playOn(): void {
    this.#advance();
    if (this.isAtEnd) this.#pause();
    if (this.isPlaying) this.#flipLater();
  }

  #flipLater(): void {
    clearTimeout(this.#nextFlip);
    const wait = SPEEDS[this.speed] * (1 + Math.min(warsIn(this.shown.events), MOST_WARS_WAITED));
    this.#nextFlip = setTimeout(() => this.#playOn(), wait);
  }

  #pause(): void {
    clearTimeout(this.#nextFlip);
    this.isPlaying = false;
  }

  #advance(): void {
    if (this.#round < this.last.rounds) this.#moveTo(this.#round + 1, this.shown);
  }

  #moveTo(round: number, cleared: Round | null): void {
    const from = this.#round;
    savedTable.catchUp();
    // The move was meant for a round that another tab has left.
    if (this.#round !== from) return;
    this.#round = round;
    this.#show(cleared);
    this.#save(this.isAtEnd || round === MOST_ROUNDS);
  }

  #show(cleared: Round | null): void {
    this.cleared = cleared;
    this.shown = this.recording.round(Math.min(this.#round, this.last.rounds));
  }

  get #savedPlace(): Place | undefined {
    return savedTable.current?.places.find((place) => isPlaceOf(place, this.setup.hash));
  }

  #follow(): void {
    const round = this.#savedPlace?.round ?? this.#round;
    if (round === this.#round) return;
    this.#pause();
    this.#round = round;
    this.#show(null);
  }

  #save(isOver: boolean): void {
    savedTable.update((table) => {
      const { places, speed } = table ?? NEW_TABLE;
      const others = places.filter((place) => !isPlaceOf(place, this.setup.hash));
      const all = [{ hash: this.setup.hash, round: this.#round, isOver }, ...others];
      return { places: all.filter((place, i) => i < RECENT || isUnderWay(place)), speed };
    });
  }
}
