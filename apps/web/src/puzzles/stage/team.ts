// A file's names may hold any sign, so a link gives each of its characters by number.
import type { Encounter } from '@campus/battle';
import { check } from '../../storage/store.svelte';

export const teamField = ({ characters }: Encounter, team: readonly string[]): string =>
  team.map((name) => characters.findIndex((each) => each.name === name)).join('.');

export const readTeamField = ({ characters }: Encounter, field: string): string[] =>
  field
    .split('.')
    .map((text) => characters.find((_, i) => String(i) === text)?.name ?? check.fail('Its team is not of this stage.'));
