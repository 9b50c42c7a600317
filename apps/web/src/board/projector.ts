import { Clock } from './clock';
import type { Script } from './playback';
import type { BoardScene } from './scene.svelte';

/** Runs scripts on a scene, at the pace of a clock. */
export class Projector<Game, Scene extends BoardScene & { show(game: Game): void }> {
  readonly scene: Scene;
  readonly clock = new Clock(() => this.scene.speed);
  #isSkipping = false;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  /** Stops early if it is skipped, or no longer wanted. */
  async run(script: Script, isWanted = () => true): Promise<void> {
    while (!this.#isSkipping && isWanted()) {
      const next = script.next();
      if (next.done) return;
      await this.clock.wait(next.value);
    }
  }

  /** Jumps to a game at rest. */
  rest(game: Game): void {
    this.scene.show(game);
    this.#isSkipping = false;
  }

  /** Cuts short every script up to the next rest. */
  skip(): void {
    this.#isSkipping = true;
    this.clock.hurry();
  }
}
