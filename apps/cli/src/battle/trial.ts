import { replacementsOf, withRules, type Encounter, type Replacements, type Stage } from '@campus/battle';
import { from } from '../failure';
import { flagOf } from '../input/setting';
import { ruleChangesOf, type SharedValues } from './settings';
import { sourceOf } from './stages';
import { formatTeam, parseTeam } from './team';

/** A stage as the flags have changed it. */
export interface Trial {
  readonly stage: Stage;
  readonly encounter: Encounter;
  readonly team: readonly string[] | undefined;
  readonly replaced: Replacements;
}

export function trialOf(stage: Stage, values: SharedValues): Trial {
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
