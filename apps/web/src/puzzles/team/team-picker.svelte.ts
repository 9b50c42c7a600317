import { LANES, type Color } from '@campus/battle';
import { listed } from '@campus/input';
import { router } from '../../ui/router.svelte';

/** The characters' names, by lane. */
export type TeamNames = readonly string[];

/** Where a team is kept while it is picked. */
export interface TeamStore {
  readonly read: () => TeamNames;
  readonly update: (change: (latest: TeamNames) => TeamNames) => void;
}

/** Keeps it in the entry of the browser's history. `teamOf` gives the team, from the one last picked there, if any. */
export function historyTeamStore(teamOf: (picked: TeamNames | undefined) => TeamNames): TeamStore {
  let picked = $state.raw(router.memory?.team as TeamNames | undefined);
  const read = (): TeamNames => teamOf(picked);
  return { read, update: (change) => router.remember({ team: (picked = change(read())) }) };
}

/** A team being chosen. It is whole and kept at every step, so the battle can always begin. */
export class TeamPicker {
  #lane = $state(Number(router.memory?.lane ?? 0));
  readonly #store: TeamStore;

  constructor(store: TeamStore) {
    this.#store = store;
  }

  /** The lane that the next pick fills. */
  get lane(): number {
    return this.#lane;
  }

  set lane(lane: number) {
    this.#lane = lane;
    router.remember({ lane });
  }

  get team(): TeamNames {
    return this.#store.read();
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
    this.#store.update((team) => team.map((each, i) => (i === lane ? name : each === name ? team[lane]! : each)));
  }
}

type Colored = readonly { readonly color: Color }[];

/** Tells of the board's colours with which nobody in the team attacks; undefined if there are none. */
export function idleColorsText(team: Colored, elements: Colored): string | undefined {
  const idle = elements.map(({ color }) => color).filter((color) => !team.some((unit) => unit.color === color));
  if (idle.length === 0) return undefined;
  return `Nobody in this team is ${listed(idle, 'or')}, so your ${listed(idle, 'and')} matches hit no one.`;
}
