import { canAim, isReady, type Side } from '@campus/battle';
import type { Session } from './session.svelte';
import { sound } from './sound';

/** The aiming of an ability: first a character whose mana is full, then its target. */
export class Caster {
  /** The lane of the character that is aiming. */
  lane = $state<number | null>(null);
  readonly #session: () => Session;

  constructor(session: () => Session) {
    this.#session = session;
  }

  toggle(lane: number): void {
    if (!isReady(this.#session().battle.teams.player[lane]!)) return;
    this.lane = this.lane === lane ? null : lane;
    sound.pick();
  }

  cancel(): void {
    this.lane = null;
  }

  canAimAt(side: Side, target: number): boolean {
    const { teams } = this.#session().battle;
    return this.lane !== null && canAim(teams.player[this.lane]!, teams[side][target]!);
  }

  aimAt(target: number): void {
    const { lane } = this;
    this.cancel();
    if (lane !== null) this.#session().useAbility(lane, target);
  }
}
