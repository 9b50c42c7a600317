import { Clock } from './clock';
import type { Game } from './game';
import type { Script } from './playback';
import { preferences } from './preferences';
import { Scene } from './scene.svelte';

/** Runs scripts on a scene, at the pace of a clock. */
export class Projector {
  readonly scene: Scene;
  readonly clock = new Clock(() => preferences.current.speed);
  #isSkipping = false;

  constructor(game: Game) {
    this.scene = new Scene(game);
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
