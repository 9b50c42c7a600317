import { canAim, isReady, type Battle, type Side } from '@campus/battle';
import { sound } from '../../ui/sound';

/** The aiming of an ability: first a character whose mana is full, then its target. */
export class Caster {
  /** The lane of the character that is aiming. */
  lane = $state<number | null>(null);
  readonly #battle: () => Battle;
  readonly #onCast: (lane: number, target: number) => void;

  constructor(battle: () => Battle, onCast: (lane: number, target: number) => void) {
    this.#battle = battle;
    this.#onCast = onCast;
  }

  toggle(lane: number): void {
    if (!isReady(this.#battle().teams.player[lane]!)) return;
    this.lane = this.lane === lane ? null : lane;
    sound.pick();
  }

  cancel(): void {
    this.lane = null;
  }

  canAimAt(side: Side, target: number): boolean {
    const { teams } = this.#battle();
    return this.lane !== null && canAim(teams.player[this.lane]!, teams[side][target]!);
  }

  aimAt(target: number): void {
    const { lane } = this;
    this.cancel();
    if (lane !== null) this.#onCast(lane, target);
  }
}
