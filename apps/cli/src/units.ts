import { CHARACTERS, ENEMIES } from '@campus/battle';
import { damage, type Unit } from '@campus/unit-factory';
import type { Command } from 'commander';
import { addCommand } from './command';
import { json } from './input/settings';
import { print, printJson } from './output/print';
import { table } from './output/table';
import { style } from './output/terminal';

export function addUnitsCommand(program: Command): void {
  addCommand(program, {
    name: 'units',
    description: 'Print the nine units and their damage table.',
    examples: ['campus units', 'campus units --json'],
    settings: { json },
    run: (values) => (values.json ? printJson({ units: describeUnits() }) : print(unitsText())),
  });
}

const keyOf = (unit: Pick<Unit, 'style' | 'element'>): string => `${unit.style} ${unit.element}`;

function describeUnits() {
  return CHARACTERS.map((character, i) => {
    const enemy = ENEMIES[i]!;
    const { style, element, color, strength, agility, health } = character;
    const damageTo = Object.fromEntries(ENEMIES.map((target) => [keyOf(target), damage(character, target)]));
    return { style, element, color, character: character.name, enemy: enemy.name, strength, agility, health, damageTo };
  });
}

function unitsText(): string {
  const units = describeUnits();
  const label = (unit: (typeof units)[number], i: number): string => `${i + 1} ${style[unit.color](keyOf(unit))}`;
  const stats = table(
    'lllrrr',
    ['Units', 'character', 'enemy', 'strength', 'agility', 'health'],
    units.map((unit, i) => [
      label(unit, i),
      unit.character,
      unit.enemy,
      ...[unit.strength, unit.agility, unit.health].map(String),
    ]),
  );
  const hits = table(
    `l${'r'.repeat(units.length)}`,
    ['Damage to unit', ...units.map((_, i) => String(i + 1))],
    units.map((unit, i) => [label(unit, i), ...Object.values(unit.damageTo).map((hit) => String(Math.round(hit)))]),
  );
  return `${stats}\n\n${hits}\n\nIce beats fire, fire beats nature and nature beats ice: double damage that way,\nand half the other way.\n`;
}
