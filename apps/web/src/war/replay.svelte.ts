import type { Cycle, Game } from '@campus/war-engine';
import type { Setup } from './game-form';
import { Recording, type Round } from './recording';

/** Milliseconds for a round without a war. */
export const SPEEDS = { Slow: 1800, Normal: 900, Fast: 250, Fastest: 30 };
export type Speed = keyof typeof SPEEDS;

const SLICE_MILLISECONDS = 12;

/** A game on the table: how much of it is known, and which round is shown. */
export class Replay {
  readonly recording: Recording;
  /** The furthest position worked out so far. */
  last: Game;
  shown: Round;
  /** The round that the last flip cleared away; null after a jump. */
  cleared = $state.raw<Round | null>(null);
  cycle = $state.raw<Cycle | null>(null);
  isComplete = $state(false);
  isPlaying = $state(false);

  constructor(setup: Setup) {
    this.recording = new Recording(setup.options);
    this.last = $state.raw(this.recording.last);
    this.shown = $state.raw(this.recording.round(0));
  }

  get position(): number {
    return this.shown.game.rounds;
  }

  get isAtEnd(): boolean {
    return this.isComplete && this.position === this.last.rounds;
  }

  /** Works the game out in slices, between which the page can respond. Returns a function that stops it. */
  record(): () => void {
    const slice = (): void => {
      this.recording.extend(SLICE_MILLISECONDS);
      this.last = this.recording.last;
      this.isComplete = this.recording.isComplete;
      if (this.isComplete) this.cycle = this.recording.findCycle();
      else timer = setTimeout(slice);
    };
    let timer = setTimeout(slice);
    return () => clearTimeout(timer);
  }

  advance(): void {
    if (this.position < this.last.rounds) {
      this.cleared = this.shown;
      this.shown = this.recording.round(this.position + 1);
    }
    if (this.isAtEnd) this.isPlaying = false;
  }

  flip(): void {
    this.isPlaying = false;
    this.advance();
  }

  seek(round: number): void {
    this.isPlaying = false;
    this.cleared = null;
    this.shown = this.recording.round(Math.max(0, Math.min(round, this.last.rounds)));
  }

  togglePlay(): void {
    if (this.isAtEnd) this.seek(0);
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying) this.advance();
  }
}
