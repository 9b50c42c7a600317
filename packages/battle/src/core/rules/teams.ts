import { shuffle, type Random } from '@campus/random';
import { LANES, type Encounter } from '../definition/encounter';
import { checker } from '../definition/errors';
import type { Chance } from '../state/chance';
import type { Unit } from '../state/fighter';
import type { CompiledEncounter, Pool } from '../state/live-battle';
import { compile } from './compile';

/** The characters of a team, by lane. */
export function teamOf(encounter: Encounter, names: readonly unknown[]): Unit[] {
  const check = checker('invalid-option');
  const characters = compile(encounter).units.character;
  const team = names.map((name) => characters.get(check.choice('A character', name, [...characters.keys()]))!);
  return team.length === LANES && new Set(team).size === LANES
    ? team
    : check.fail('A team is three different characters.');
}

export const randomTeam = (compiled: CompiledEncounter, chance: Chance): readonly Unit[] =>
  draw(compiled, compiled.roster, chance.of('team', 0));

/** The enemies of a wave, counting from 1. */
export const waveOf = (compiled: CompiledEncounter, wave: number, chance: Chance): readonly Unit[] =>
  compiled.waves[wave - 1] ?? draw(compiled, compiled.endless, chance.of('team', wave));

function draw({ encounter }: CompiledEncounter, { units, byElement }: Pool, random: Random): Unit[] {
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
