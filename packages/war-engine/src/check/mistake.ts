import { formatCard, type Card } from '../card';
import { RULE_TABLE } from '../rules/rule-table';
import type { Rules } from '../rules/rules';

/** Ends a check at a line that no game could print. */
export class Mistake extends Error {
  readonly line: number;

  constructor(line: number, problem: string) {
    super(`Line ${line}: ${problem}`);
    this.line = line;
  }
}

export const theCard = (card: Card): string => `the ${formatCard(card)}`;

/** A sentence to follow a problem whose cause may be a house rule that was not named. */
export function hint(condition: string, rule: keyof Rules, value?: string | number): string {
  const { label, kind } = RULE_TABLE[rule];
  const verb = kind === 'switch' ? 'turn on' : 'set';
  return ` If ${condition}, ${verb} the rule "${label}"${value === undefined ? '' : ` to ${value}`}.`;
}
