import { shown, suggestion } from '@campus/input';
import { PICKUPS, WHEN_SHORT, type Rules } from '@campus/war-engine';
import { check } from '../failure';
import { flagOf, squash, type Values } from '../input/setting';
import { RULE_KEYS, RULE_SETTINGS, rulesOf, type COMPARE_SETTINGS } from './settings';

const ALL_VALUES: Partial<Record<keyof Rules, readonly string[]>> = { pickup: PICKUPS, whenShort: WHEN_SHORT };

/** Digits that may be one number with its thousands marked. In `100,200,500` alone, nothing says that they are. */
function groupedNumberIn(list: string): string | undefined {
  const hasOtherSeparators = /[\s;]/.test(list.trim());
  const grouping = hasOtherSeparators ? /\b\d{1,3},\d{3}\b|\d+[,\s]0\d\d\b/ : /\b\d{1,2},\d{3}\b|\d+,0\d\d\b/;
  return grouping.exec(list)?.[0];
}

/** The rule that `--vary` names, and the rule set for each of its values. */
export function readVariation(values: Values<typeof COMPARE_SETTINGS>): { vary: keyof Rules; ruleSets: Rules[] } {
  const [, name = '', list] = /^([^=]*)(?:=(.*))?$/s.exec(
    values.vary ?? check.fail('--vary is missing: name a rule, such as --vary pickup.'),
  )!;
  const flags = RULE_KEYS.map((key) => flagOf(key).slice(2));
  const vary =
    RULE_KEYS.find((key) => squash(key) === squash(name)) ??
    check.fail(`--vary cannot be ${shown(name)}. ${suggestion(name, flags)}`);
  const ambiguous = groupedNumberIn(list ?? '');
  if (ambiguous) {
    check.fail(
      `In the values of ${name}, "${ambiguous}" could be one number or two. Write nothing inside a number, and just a space between two.`,
    );
  }
  const texts = list?.split(/[\s;,]+/).filter(Boolean) ?? ALL_VALUES[vary];
  if (!texts?.length) {
    const example = ALL_VALUES[vary]?.slice(0, 2) ?? [2, 3, 4];
    return check.fail(`--vary ${name} needs a list of values, such as --vary ${name}=${example.join()}.`);
  }
  const ruleSets = texts.map((text) =>
    rulesOf({ ...values, [vary]: RULE_SETTINGS[vary].parse(text, `A value of ${name}`) }),
  );
  return { vary, ruleSets };
}
