import { CHARACTERS, isUnlocked, LANES, type Progress } from '@campus/battle';

/** Still valid whenever it is next wanted, since no character is ever locked again. */
let lastUsed: readonly string[] | undefined;

/** A team being chosen. It is whole at every step, so the battle can always begin. */
export class TeamPicker {
  /** The characters' names, by lane. */
  team = $state.raw<readonly string[]>([]);
  /** The lane that the next pick fills. */
  lane = $state(0);

  constructor(progress: Progress) {
    this.team =
      lastUsed ??
      CHARACTERS.map(({ name }) => name)
        .filter((name) => isUnlocked(progress, name))
        .slice(0, LANES);
  }

  /** Moves on a lane, so that three picks in a row make a team. */
  pick(name: string): void {
    this.#place(name, this.lane);
    this.lane = (this.lane + 1) % this.team.length;
  }

  swap(a: number, b: number): void {
    this.#place(this.team[a]!, b);
  }

  /** The team, which the next briefing will start from. */
  confirm(): readonly string[] {
    return (lastUsed = this.team);
  }

  /** One who is already in the team trades lanes. */
  #place(name: string, lane: number): void {
    this.team = this.team.map((each, i) => (i === lane ? name : each === name ? this.team[lane]! : each));
  }
}
