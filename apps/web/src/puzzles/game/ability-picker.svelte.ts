import {
  aimOf,
  canAim,
  isAlive,
  isReady,
  usefulTargets,
  type Battle,
  type Fighter,
  type Side,
  type Teams,
} from '@campus/battle';
import { sound } from '../../ui/sound';

const isTarget = (teams: Teams, user: Fighter, target: Fighter): boolean => usefulTargets(teams, user).includes(target);

/** Whether a character's ability is ready, and would do something to someone. */
export const canUseAbility = (user: Fighter, { teams }: Pick<Battle, 'teams'>): boolean =>
  isReady(user) && usefulTargets(teams, user).length > 0;

const onlyHeals = ({ unit }: Fighter): boolean =>
  unit.ability!.effects.every((effect) => effect.do === 'heal' || effect.do === 'revive');

/** For one that healing would not help, this means that all its wounds are scars. */
const isWounded = (fighter: Fighter): boolean => isAlive(fighter) && fighter.health < fighter.unit.health;

/** Why an ability cannot be used. */
function refusalOf(user: Fighter, { player }: Teams): string {
  const { name, ability } = user.unit;
  if (!ability) return `${name} has no ability.`;
  if (!isAlive(user)) return `${name} has fallen.`;
  if (user.mana < ability.mana) return `${ability.name} needs ${ability.mana - user.mana} more mana.`;
  if (!isReady(user)) return `${name} is frozen.`;
  const whole = player.some(isWounded) ? 'Nothing heals a scar in battle' : 'Nobody needs healing';
  return `${onlyHeals(user) ? whole : 'It would change nothing now'}, so ${ability.name} waits and keeps its mana.`;
}

/** The aiming of an ability: first a character whose mana is full, then its target. */
export class AbilityPicker {
  /** The lane of the character that is aiming. */
  lane = $state<number | null>(null);
  /** Why the last choice was not taken. */
  refusal = $state<string | null>(null);
  readonly #battle: () => Battle;
  readonly #onCast: (lane: number, target: number) => void;

  constructor(battle: () => Battle, onCast: (lane: number, target: number) => void) {
    this.#battle = battle;
    this.#onCast = onCast;
  }

  get #user(): Fighter | undefined {
    return this.lane === null ? undefined : this.#battle().teams.player[this.lane];
  }

  toggle(lane: number): void {
    const user = this.#battle().teams.player[lane]!;
    const canUse = canUseAbility(user, this.#battle());
    this.lane = canUse && this.lane !== lane ? lane : null;
    this.refusal = canUse ? null : refusalOf(user, this.#battle().teams);
    if (canUse) sound.pick();
  }

  /** A lane's key chooses its ability, or its unit as the target of the one that is chosen. */
  pressKey(lane: number): void {
    if (this.lane === null) this.toggle(lane);
    else this.aimAt(lane);
  }

  cancel(): void {
    this.lane = this.refusal = null;
  }

  canAimAt(side: Side, target: number): boolean {
    const user = this.#user;
    return user !== undefined && isTarget(this.#battle().teams, user, this.#battle().teams[side][target]!);
  }

  /** Why a unit that stands on the side aimed at is no target, in a word for its card. */
  whyNoTarget(side: Side, target: number): string | undefined {
    const [user, fighter] = [this.#user, this.#battle().teams[side][target]!];
    if (!user || !canAim(user, fighter) || isTarget(this.#battle().teams, user, fighter)) return undefined;
    return !onlyHeals(user) ? 'No effect' : isWounded(fighter) ? 'Only scars' : 'Unhurt';
  }

  aimAt(lane: number): void {
    const user = this.#user;
    if (!user) return;
    const target = this.#battle().teams[aimOf(user)][lane]!;
    if (isTarget(this.#battle().teams, user, target)) {
      this.cancel();
      this.#onCast(user.lane, lane);
    } else {
      const whole = isWounded(target) ? 'has only scars, which nothing heals in battle' : 'is unhurt';
      const cause = !isAlive(target) ? 'has fallen' : onlyHeals(user) ? whole : 'would not be affected';
      this.refusal = `${target.unit.name} ${cause}. Choose another target.`;
    }
  }
}
