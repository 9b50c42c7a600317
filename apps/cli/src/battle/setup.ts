import {
  LANES,
  replacementsOf,
  teamOf,
  withRules,
  type Encounter,
  type Replacements,
  type Stage,
} from '@campus/battle';
import { shown, suggestion } from '@campus/input';
import { check, from } from '../failure';
import { flagOf, squash } from '../input/settings';
import { ruleChangesOf, type SharedValues } from './settings';
import { sourceOf } from './stages';

/** A stage as the flags have changed it. */
export interface Setup {
  readonly stage: Stage;
  readonly encounter: Encounter;
  readonly team: readonly string[] | undefined;
  readonly replaced: Replacements;
}

export function setupOf(stage: Stage, values: SharedValues): Setup {
  return from(sourceOf(stage, values.stage), () => {
    const encounter = withRules(stage.encounter, ruleChangesOf(values, stage.encounter));
    const team = values.team === undefined ? undefined : parseTeam(values.team, encounter);
    return { stage, encounter, team, replaced: replacementsOf(stage.encounter, encounter) };
  });
}

/** `--enemy-health 2 in place of 5.6` */
export const replacedText = (replaced: Replacements): string =>
  Object.entries(replaced)
    .map(([key, { from: own, to }]) => `${flagOf(key)} ${String(to)} in place of ${String(own)}`)
    .join(', ');

/** A line to add under a title, if the team is fixed. */
export const teamText = (team: readonly string[] | null): string => (team ? `\nTeam: ${formatTeam(team)}` : '');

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
