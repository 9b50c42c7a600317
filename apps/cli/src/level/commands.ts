import schema from '@campus/match3-engine/level.schema.json' with { type: 'json' };
import type { Command } from 'commander';
import { addCommand, examplesHelp } from '../command';
import { print } from '../output/print';
import { play } from './play';
import { PLAY_SETTINGS, SIM_SETTINGS } from './settings';
import { sim } from './sim';

export function addLevelCommands(program: Command): void {
  const level = program
    .command('level')
    .description('Match-3 levels of your own.')
    .addHelpText('after', examplesHelp(['campus level play cellar.json', 'campus level sim levels/']));

  addCommand(level, {
    name: 'play',
    description: 'Play a level in the terminal, or watch a bot.',
    examples: [
      'campus level play cellar.json',
      'campus level play cellar.json --bot greedy --seed 7 --index 41',
      'campus level play endless.json --bot greedy --moves 50',
    ],
    settings: PLAY_SETTINGS,
    related: SIM_SETTINGS,
    operand: ['<file>', 'a level file'],
    run: play,
  });
  addCommand(level, {
    name: 'sim',
    description: 'Have a bot play levels on all cores, and report how hard they are and what their stars should be.',
    examples: [
      'campus level sim cellar.json --attempts 10k',
      'campus level sim cellar.json --win-rate 40%',
      'campus level sim cellar.json --starters bomb,color-bomb',
      'campus level sim timed.json --seconds 60 --move-seconds 3',
      'campus level sim levels/ --bot lookahead --csv levels.csv --report levels.html',
    ],
    settings: SIM_SETTINGS,
    related: PLAY_SETTINGS,
    operand: ['<file...>', 'level files, or folders of them'],
    run: sim,
  });
  addCommand(level, {
    name: 'schema',
    description: 'Print the JSON Schema of level files, for an editor.',
    examples: ['campus level schema > level.schema.json'],
    settings: {},
    related: SIM_SETTINGS,
    run: () => print(`${JSON.stringify(schema, null, 2)}\n`),
  });
}
