import { encounterOf, readBout } from '@campus/battle';
import type { Query } from '../../ui/links';
import type { Setting } from './recording';

export function readBoutLink({ foe, row, rank, team = '', party = '', charms, burns }: Query): Setting {
  const names = team.split('.');
  const members = party.split('.').map((text, lane) => {
    const [training, health] = text.split('-').map(Number);
    return { name: names[lane], training, health };
  });
  const bout = readBout({
    foe,
    row: Number(row),
    rank: Number(rank),
    party: members,
    charms: charms ? charms.split('.') : [],
    burns,
  });
  return { stage: null, bout, encounter: encounterOf(bout) };
}
