import type { Command } from 'commander';
import { addCommand, examplesHelp } from '../command';
import { play } from './play';
import { PLAY_SETTINGS, SIM_SETTINGS } from './settings';
import { sim } from './sim';

export function addBattleCommands(program: Command): void {
  const battle = program
    .command('battle')
    .description('Campuses and Puzzles, the match-3 battle game.')
    .addHelpText('after', examplesHelp(['campus battle play', 'campus battle sim --games 100k']));

  addCommand(battle, {
    name: 'play',
    description: 'Play in the terminal, or watch a bot.',
    examples: ['campus battle play', 'campus battle play --seed 7 --bot lookahead'],
    settings: PLAY_SETTINGS,
    related: SIM_SETTINGS,
    run: play,
  });
  addCommand(battle, {
    name: 'sim',
    description: "Play a bot's runs on all cores, and report how the game is balanced.",
    examples: [
      'campus battle sim --games 100k --bot random',
      'campus battle sim --games 2k --bot lookahead --valhalla-agility 1.5',
      'campus battle sim --stage all --bot lookahead',
      'campus battle sim --config balance.json --json',
    ],
    settings: SIM_SETTINGS,
    run: sim,
  });
}
