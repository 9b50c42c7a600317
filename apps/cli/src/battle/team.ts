import { LANES, teamOf, type Encounter } from '@campus/battle';
import { shown, suggestion } from '@campus/input';
import { check } from '../failure';
import { squash } from '../input/setting';

/**
 * Reads three characters, by lane: each by its name, or by its style and element if only one has those. Where a name has
 * a comma, semicolons part them.
 */
export function parseTeam(text: string, encounter: Encounter, characters = encounter.characters): string[] {
  const find = (word: string): string | undefined => {
    const fitting = [
      characters.filter(({ name }) => name === word),
      characters.filter(({ name }) => squash(name) === squash(word)),
      characters.filter(({ style = '', element }) => squash(style + element) === squash(word)),
    ];
    return fitting.find(({ length }) => length === 1)?.[0]!.name;
  };
  const words = text
    .split([';', ','].find((mark) => text.includes(mark)) ?? /\s+/)
    .map((word) => word.trim())
    .filter(Boolean);
  if (words.length !== LANES) check.fail(`A team is three characters with commas between them, not ${shown(text)}.`);
  const names = characters.map(({ name }) => name);
  const team = words.map(
    (word) =>
      find(word) ?? check.fail(`There is no one character ${shown(word)} to choose. ${suggestion(word, names)}`),
  );
  return teamOf(encounter, team).map(({ name }) => name);
}

/** The text that {@link parseTeam} reads. */
export const formatTeam = (team: readonly string[]): string => team.join(team.join('').includes(',') ? '; ' : ', ');
