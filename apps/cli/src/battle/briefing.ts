import {
  abilityText,
  charmLines,
  compile,
  kindOf,
  REALM_RULES,
  tagOf,
  type Battle,
  type Encounter,
  type Side,
  type Unit,
} from '@campus/battle';
import { plural } from '@campus/input';
import { table } from '../output/table';
import { style } from '../output/terminal';
import { keyLines } from './board';
import { replacedText, type Setup } from './setup';

/** What a player should know before a stage. Of plain Classic there is nothing to tell. */
export function briefingText({ stage, encounter, replaced }: Setup): string {
  const { realmRule, overtime, charms = [] } = encounter;
  const rule = realmRule && REALM_RULES[realmRule];
  const lines = [
    stage.idea,
    rule && `${rule.name}. ${rule.text}`,
    overtime && `After ${plural(overtime.after, 'move')} of both sides, each adds ${overtime.percent}% to all damage.`,
    encounter.scarring &&
      `${encounter.scarring}% of the health that a character loses is a scar, which nothing heals in that wave.`,
    ...keyLines(encounter),
    Object.keys(replaced).length > 0 && `With ${replacedText(replaced)}.`,
    charms.length > 0 && `\n${charmsText(encounter)}`,
  ].filter(Boolean);
  return lines.length > 0 ? `${[style.bold(stage.name), ...lines].join('\n')}\n\n` : '';
}

export function charmsText({ charms = [] }: Encounter): string {
  const blocks = charms.map((charm) => [
    `${style.bold(charm.name)}, held by ${charm.holder ?? 'your team'}`,
    ...charmLines(charm).map((line) => `  ${line}`),
  ]);
  return blocks.flat().join('\n') || 'Nobody has a charm.';
}

const abilityCells = ({ ability }: Unit): string[] => (ability ? [ability.name, abilityText(ability)] : []);

export function abilitiesText({ teams }: Battle): string {
  const rows = (['player', 'computer'] satisfies Side[]).flatMap((side) =>
    teams[side].map(({ unit, lane }) => [`${tagOf(side, lane)} ${unit.name}`, ...abilityCells(unit)]),
  );
  return table('lll', ['Abilities'], rows);
}

export function rosterText({ encounter }: Battle): string {
  const rows = compile(encounter).roster.units.map((unit) => [unit.name, kindOf(unit), ...abilityCells(unit).slice(1)]);
  return table('lll', ['Characters'], rows);
}
