import type { Command } from 'commander';
import { addCommand, examplesHelp } from '../command';
import { compare } from './compare';
import { enumerate } from './enumerate';
import { merge } from './merge';
import { deal, play } from './one-game';
import {
  COMPARE_SETTINGS,
  ENUMERATE_SETTINGS,
  GAME_SETTINGS,
  MERGE_SETTINGS,
  SIM_SETTINGS,
  WAR_SETTINGS,
} from './settings';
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
      'campus war sim --p1-holds "A A A A" --report aces.html',
      'campus war sim --games 1T --seed 7 --shard 3/100 --checkpoint 3.checkpoint > 3.json',
      'campus war sim --config rules.json --seed 7 --json > summary.json',
    ],
    settings: SIM_SETTINGS,
    related: WAR_SETTINGS,
    run: sim,
  });
  addCommand(war, {
    name: 'compare',
    description: 'Play the same deals under several rule sets, and tabulate them.',
    examples: [
      'campus war compare --vary pickup',
      'campus war compare --vary face-down=0,1,2,3 --cycles --report wars.html',
    ],
    settings: COMPARE_SETTINGS,
    related: WAR_SETTINGS,
    run: compare,
  });
  addCommand(war, {
    name: 'enumerate',
    description: 'Play every distinct deal of a small deck, to its end or to a proven cycle, whatever the cap.',
    examples: [
      'campus war enumerate --ranks 7 --suits 1',
      'campus war enumerate --ranks 4 --suits 4 --checkpoint 4x4.checkpoint',
    ],
    settings: ENUMERATE_SETTINGS,
    related: WAR_SETTINGS,
    run: enumerate,
  });
  addCommand(program, {
    name: 'merge',
    description: 'Join all the shards of a run into the result of the whole run.',
    operand: ['<file...>', 'every shard, once, in any order'],
    examples: ['campus merge shard-*.json', 'campus merge shard-*.json --json --report war.html > summary.json'],
    settings: MERGE_SETTINGS,
    run: merge,
  });
}
