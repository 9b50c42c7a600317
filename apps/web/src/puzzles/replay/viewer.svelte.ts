import { check, Store } from '../../storage/store.svelte';
import { playBack } from '../game/playback';
import { Scene } from '../game/scene.svelte';
import { gameAt, type Recording } from './recording';

/** The replay last watched, by its link's checksum. It is kept in its own tab, and never among the viewer's saves. */
const lastWatched = new Store<{ sum: string; position: number }>({
  format: { name: 'campus-replay-place', version: 1 },
  title: 'place in a replay',
  area: 'sessionStorage',
  read: (stored) => ({ sum: check.text('sum', stored.sum), position: check.integer('position', stored.position, 0) }),
});

/** The watching of a replay. */
export class Viewer {
  readonly scene: Scene;
  /** The actions that have been made, with the one that is being shown. */
  position = $state(0);
  isPlaying = $state(false);
  readonly #recording: Recording;

  constructor(recording: Recording) {
    const last = lastWatched.current;
    this.#recording = recording;
    if (last && last.sum === recording.query.sum) this.position = Math.min(last.position, this.length);
    this.scene = new Scene(gameAt(recording, this.position));
  }

  get length(): number {
    return this.#recording.frames.length - 1;
  }

  setFrozen(isFrozen: boolean): void {
    this.scene.board.paused = isFrozen;
  }

  /** Jumps, and pauses. */
  seek(position: number): void {
    this.isPlaying = false;
    this.scene.board.stop();
    this.#moveTo(Math.max(0, Math.min(position, this.length)));
    this.#rest();
  }

  /** Shows the next action, and pauses. */
  step(): void {
    this.seek(this.position);
    void this.#playOn();
  }

  togglePlay(): void {
    const { isPlaying, position } = this;
    this.seek(!isPlaying && position === this.length ? 0 : position);
    this.isPlaying = !isPlaying;
    if (this.isPlaying) void this.#playOn();
  }

  async #playOn(): Promise<void> {
    const { board } = this.scene;
    while (this.position < this.length) {
      const frame = this.#recording.frames[this.position + 1]!;
      const action = frame.battle.actions.at(-1)!;
      if (this.isPlaying && action.type === 'swap') {
        if (!(await board.run(board.announce({ type: 'swap', ...action.move })))) return;
      }
      this.#moveTo(this.position + 1);
      if (!(await board.run(playBack(this.scene, frame)))) return;
      this.#rest();
      if (!this.isPlaying) return;
    }
    this.isPlaying = false;
  }

  #moveTo(position: number): void {
    this.position = position;
    lastWatched.update(() => ({ sum: this.#recording.query.sum!, position }));
  }

  #rest(): void {
    this.scene.show(gameAt(this.#recording, this.position));
  }
}
