// A file's names may hold any sign, so a link gives each of its characters by number.
import type { Encounter } from '@campus/battle';

export const teamField = ({ characters }: Encounter, team: readonly string[]): string =>
  team.map((name) => characters.findIndex((each) => each.name === name)).join('.');

export const readTeamField = ({ characters }: Encounter, field: string): string[] =>
  field.split('.').map((text) => {
    const character = characters.find((_, i) => String(i) === text);
    if (!character) throw new Error('Its team is not of this stage.');
    return character.name;
  });
