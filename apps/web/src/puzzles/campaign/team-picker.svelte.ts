import { CHARACTERS, isUnlocked, LANES, STAGES, teamOf } from '@campus/battle';
import { check, Store } from '../../storage/store.svelte';
import { router } from '../../ui/router.svelte';
import { progress } from './progress';

const savedTeam = new Store<{ team: readonly string[] }>({
  format: { name: 'campus-team', version: 1 },
  title: 'team',
  read: (stored) => ({ team: teamOf(STAGES[0]!.encounter, check.list('team', stored.team)).map(({ name }) => name) }),
});

/** The characters' names, by lane: as last picked, unless the stars that unlocked one have been lost. */
export function pickedTeam(): readonly string[] {
  const unlocked = CHARACTERS.map(({ name }) => name).filter((name) => isUnlocked(progress.current, name));
  const team = savedTeam.current?.team;
  return team?.every((name) => unlocked.includes(name)) ? team : unlocked.slice(0, LANES);
}

/** A team being chosen. It is whole and saved at every step, so the battle can always begin. */
export class TeamPicker {
  #lane = $state(Number(router.memory?.lane ?? 0));

  /** The lane that the next pick fills. */
  get lane(): number {
    return this.#lane;
  }

  set lane(lane: number) {
    this.#lane = lane;
    router.remember({ lane });
  }

  get team(): readonly string[] {
    return pickedTeam();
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
    savedTeam.update(() => {
      const { team } = this;
      return { team: team.map((each, i) => (i === lane ? name : each === name ? team[lane]! : each)) };
    });
  }
}
