import { CHARACTERS, isUnlocked, LANES, STAGES, teamOf } from '@campus/battle';
import { check, Store } from '../../storage/store.svelte';
import type { TeamNames, TeamStore } from '../team/team-picker.svelte';
import { progress } from './progress';

export const savedTeam = new Store<{ team: TeamNames }>({
  format: { name: 'campus-team', version: 1 },
  title: 'team',
  read: (stored) => ({ team: teamOf(STAGES[0]!.encounter, check.list('team', stored.team)).map(({ name }) => name) }),
});

/** As last picked, unless the stars that unlocked a character have been lost. */
export function pickedTeam(): TeamNames {
  const unlocked = CHARACTERS.map(({ name }) => name).filter((name) => isUnlocked(progress.current, name));
  const team = savedTeam.current?.team;
  return team?.every((name) => unlocked.includes(name)) ? team : unlocked.slice(0, LANES);
}

export const campaignTeam: TeamStore = {
  read: pickedTeam,
  update: (change) => void savedTeam.update(() => ({ team: change(pickedTeam()) })),
};
