import { LANES } from '@campus/battle';
import { router } from '../../ui/router.svelte';

/** The characters' names, by lane. */
export type Names = readonly string[];

/** Where a team is kept while it is picked. */
export interface TeamKeeper {
  readonly read: () => Names;
  readonly update: (change: (latest: Names) => Names) => void;
}

/** A team being chosen. It is whole and kept at every step, so the battle can always begin. */
export class TeamPicker {
  #lane = $state(Number(router.memory?.lane ?? 0));
  readonly #keeper: TeamKeeper;

  constructor(keeper: TeamKeeper) {
    this.#keeper = keeper;
  }

  /** The lane that the next pick fills. */
  get lane(): number {
    return this.#lane;
  }

  set lane(lane: number) {
    this.#lane = lane;
    router.remember({ lane });
  }

  get team(): Names {
    return this.#keeper.read();
  }

  /** Moves on a lane, so that three picks in a row make a team. */
  pick(name: string): void {
    this.#place(name, this.lane);
    this.lane = (this.lane + 1) % LANES;
  }

  swap(a: number, b: number): void {
    this.#place(this.team[a]!, b);
  }

  /** One who is already in the team trades lanes. */
  #place(name: string, lane: number): void {
    this.#keeper.update((team) => team.map((each, i) => (i === lane ? name : each === name ? team[lane]! : each)));
  }
}
