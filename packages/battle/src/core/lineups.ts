import { shuffle, type Random } from '@campus/random';
import type { Chance } from './chance';
import type { Encounter } from './encounter';
import { checker } from './errors';
import { LANES, type Unit } from './fighter';
import { compile, type Pool, type Setup } from './setup';

/** The characters of a team, by lane. */
export function teamOf(encounter: Encounter, names: readonly unknown[]): Unit[] {
  const check = checker('invalid-option');
  const characters = compile(encounter).units.character;
  const team = names.map((name) => characters.get(check.choice('A character', name, [...characters.keys()]))!);
  return team.length === LANES && new Set(team).size === LANES
    ? team
    : check.fail('A team is three different characters.');
}

export const randomTeam = (setup: Setup, chance: Chance): readonly Unit[] =>
  draw(setup, setup.roster, chance.of('team', 0));

/** The enemies of a wave, counting from 1. */
export const waveOf = (setup: Setup, wave: number, chance: Chance): readonly Unit[] =>
  setup.waves[wave - 1] ?? draw(setup, setup.endless, chance.of('team', wave));

function draw({ encounter }: Setup, { units, byElement }: Pool, random: Random): Unit[] {
  if (encounter.draw === 'any') {
    const shuffled = [...units];
    shuffle(shuffled, random);
    return shuffled.slice(0, LANES);
  }
  const below = (count: number): number => Math.floor(random.fraction() * count);
  const groups = [...byElement];
  const team: Unit[] = [];
  while (team.length < LANES) {
    const group = groups.splice(below(groups.length), 1)[0]!;
    team.push(group[below(group.length)]!);
  }
  return team;
}
