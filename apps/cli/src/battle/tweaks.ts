// A tweak scales one stat of one style or element. Classic's are listed, but a stage file may have any.
import { CLASSIC, tweaksOf, type Encounter } from '@campus/battle';
import { shown, suggestion } from '@campus/input';
import { check } from '../failure';
import { factor, flagOf, inGroup, squash, type OpenSettings, type Setting } from '../input/setting';

const helpOf = (name: string): string =>
  name.replace(/(\w+)([A-Z]\w+)/, '$1 units have x times their base $2').toLowerCase();

export const tweakSettings = (names: readonly string[]): Record<string, Setting<number>> =>
  Object.fromEntries(names.map((name) => [name, factor(helpOf(name))]));

export const TWEAK_SETTINGS = inGroup(
  "Balance (for both sides; each replaces the stage's value; a stage file's own elements and styles have flags too):",
  tweakSettings(tweaksOf(CLASSIC)),
);

export const STAGE_TWEAKS: OpenSettings = {
  keyOf(name) {
    const [, group, stat] = /^(.+)(strength|agility|health)$/.exec(squash(name)) ?? [];
    return stat && group + stat.charAt(0).toUpperCase() + stat.slice(1);
  },
  setting: { ...factor(''), isHidden: true, conflicts: ['expedition'] },
};

/** The stage's own spelling of a tweak. */
export function tweakIn(encounter: Encounter, key: string): string {
  const names = tweaksOf(encounter);
  const fitting = names.filter((name) => squash(name) === squash(key));
  if (fitting.length === 1) return fitting[0]!;
  if (fitting.length > 1) check.fail(`${flagOf(key)} could be ${fitting.map(shown).join(' or ')}: rename one.`);
  const advice = suggestion(flagOf(key), [...names, 'enemyHealth', 'characterHealth'].map(flagOf));
  return check.fail(`${flagOf(key)} names no style or element of this stage. ${advice}`);
}
