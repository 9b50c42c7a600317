import { CHARACTERS, idOf, isUnlocked, type Progress } from '@campus/battle';

/** Still valid whenever it is next wanted, since no character is ever locked again. */
let lastUsed: readonly string[] | undefined;

/** A team being chosen. It is whole at every step, so the battle can always begin. */
export class TeamPicker {
  /** The characters' ids, by lane. */
  team = $state.raw<readonly string[]>([]);
  /** The lane that the next pick fills. */
  lane = $state(0);

  constructor(progress: Progress, lanes: number) {
    this.team =
      lastUsed ??
      CHARACTERS.filter((each) => isUnlocked(progress, each))
        .slice(0, lanes)
        .map(idOf);
  }

  /** Moves on a lane, so that three picks in a row make a team. */
  pick(id: string): void {
    this.#place(id, this.lane);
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
  #place(id: string, lane: number): void {
    this.team = this.team.map((each, i) => (i === lane ? id : each === id ? this.team[lane]! : each));
  }
}
