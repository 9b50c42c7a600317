import type { Command } from 'commander';
import { addCommand, examplesHelp } from '../command';
import { deal, play } from './one-game';
import { GAME_SETTINGS, SIM_SETTINGS, WAR_SETTINGS } from './settings';
import { sim } from './sim';

export function addWarCommands(program: Command): void {
  const war = program
    .command('war')
    .description('The card game War: one game, or billions.')
    .addHelpText('after', examplesHelp(['campus war play --seed 7', 'campus war sim --games 10M --pickup won-pile']));

  addCommand(war, {
    name: 'play',
    description: 'Play one game and print its transcript.',
    examples: [
      'campus war play --seed 7 --game 1234',
      'campus war play --p1 "4S 8H 2C" --p2 "QH 8C 5C" --when-short last-card',
      'campus war play --deal deal.txt --max-rounds 500 --json',
    ],
    settings: GAME_SETTINGS,
    related: WAR_SETTINGS,
    run: play,
  });
  addCommand(war, {
    name: 'deal',
    description: 'Print a deal, for "war play --deal" or for another program.',
    examples: ['campus war deal --seed 7 > deal.txt', 'campus war deal --seed 7 --game 3 --ranks 8 --json'],
    settings: GAME_SETTINGS,
    related: WAR_SETTINGS,
    run: deal,
  });
  addCommand(war, {
    name: 'sim',
    description: 'Play a batch of games on all cores and print their statistics.',
    examples: [
      'campus war sim --games 10M',
      'campus war sim --games 1M --pickup shuffled --face-down 1',
      'campus war sim --config rules.json --seed 7 --json > summary.json',
    ],
    settings: SIM_SETTINGS,
    related: WAR_SETTINGS,
    run: sim,
  });
}
