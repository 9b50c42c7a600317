import { PICKUPS, RULE_KEYS, RULE_TABLE } from '../rules/rule-table';
import type { AnyRules } from '../rules/rules';

interface Format {
  readonly name: string;
  readonly version: number;
}

/** Version 1 knows the pickups up to `won-pile`, and no optional rule. */
const fitsVersion1 = (rules: AnyRules): boolean =>
  PICKUPS.indexOf(rules.pickup) <= PICKUPS.indexOf('won-pile') &&
  RULE_KEYS.every((key) => !RULE_TABLE[key].isOptional || rules[key] === undefined);

/** A result has the oldest version that can hold its rules, so that older releases open all that they can. */
export const formatFor = ({ name, version }: Format, rules: AnyRules): Format => ({
  name,
  version: fitsVersion1(rules) ? 1 : version,
});
