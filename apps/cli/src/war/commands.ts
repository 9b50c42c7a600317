import type { Command } from 'commander';
import { addCommand, addGroup } from '../command';
import { checkFiles } from './check';
import { compare } from './compare';
import { enumerate } from './enumerate';
import { gradeClass } from './grade/grade-class';
import { merge } from './merge';
import { deal, play } from './play';
import {
  CHECK_SETTINGS,
  COMPARE_SETTINGS,
  ENUMERATE_SETTINGS,
  GAME_SETTINGS,
  GRADE_SETTINGS,
  MERGE_SETTINGS,
  SIM_SETTINGS,
  WAR_SETTINGS,
} from './settings';
import { sim } from './sim';

export function addWarCommands(program: Command): void {
  const add = addGroup(program, {
    name: 'war',
    description: 'The card game War: one game, or billions.',
    examples: ['campus war play --seed 7', 'campus war sim --games 10M --pickup won-pile'],
    related: WAR_SETTINGS,
  });

  add({
    name: 'play',
    description: 'Play one game and print its transcript.',
    examples: [
      'campus war play --seed 7 --game 1234',
      'campus war play --p1 "4S 8H 2C" --p2 "QH 8C 5C" --when-short last-card',
      'campus war play --deal deal.txt --max-rounds 500 --json',
      'campus war play --seed 7 --players 4 --ace-low',
    ],
    settings: GAME_SETTINGS,
    run: play,
  });
  add({
    name: 'deal',
    description: 'Print a deal, for "war play --deal" or for another program.',
    examples: ['campus war deal --seed 7 > deal.txt', 'campus war deal --seed 7 --game 3 --players 4 --json'],
    settings: GAME_SETTINGS,
    run: deal,
  });
  add({
    name: 'sim',
    description: 'Play a batch of games on all cores and print their statistics.',
    examples: [
      'campus war sim --games 10M',
      'campus war sim --games 1M --pickup shuffled --face-down 1',
      'campus war sim --players 3 --pickups high-first,low-first,shuffled',
      'campus war sim --pickup player1-first --cycles',
      'campus war sim --p1-holds "A A A A" --report aces.html',
      'campus war sim --games 1T --seed 7 --shard 3/100 --checkpoint 3.checkpoint > 3.json',
      'campus war sim --config rules.json --seed 7 --json > summary.json',
    ],
    settings: SIM_SETTINGS,
    run: sim,
  });
  add({
    name: 'compare',
    description: 'Play the same deals under several rule sets, or every pickup against every other.',
    examples: [
      'campus war compare --vary pickup',
      'campus war compare --vary face-down=0,1,2,3 --cycles --report wars.html',
      'campus war compare --vary players=2,3,4 --csv players.csv',
      'campus war compare --vary "pickups=high-first,as-laid low-first,as-laid"',
      'campus war compare --matrix --games 100k',
    ],
    settings: COMPARE_SETTINGS,
    run: compare,
  });
  add({
    name: 'enumerate',
    description: 'Play every distinct deal of a small deck, to its end or to a proven cycle, whatever the cap.',
    examples: [
      'campus war enumerate --ranks 7 --suits 1',
      'campus war enumerate --ranks 3 --suits 3 --players 3',
      'campus war enumerate --ranks 4 --suits 4 --checkpoint 4x4.checkpoint',
    ],
    settings: ENUMERATE_SETTINGS,
    run: enumerate,
  });
  add({
    name: 'check',
    description: 'Find the first mistake in the transcripts of other programs. Exits with 1 if any is not valid.',
    operand: ['<file...>', 'transcripts; - is stdin'],
    examples: [
      'campus war check output.txt',
      'python war.py | campus war check - --deal deal.txt --pickup winner-first',
      'campus war check class/*.txt --config rules.json --csv marks.csv',
    ],
    settings: CHECK_SETTINGS,
    run: checkFiles,
  });
  add({
    name: 'grade',
    description:
      'Run the War program in each folder many times, and check its games. Exits with 1 if any is not valid.',
    operand: ['<folder...>', "each student's folder"],
    examples: [
      'campus war grade class/* --run "python3 war.py"',
      'campus war grade class/* --build "javac *.java" --run "java War" --input "500\\nn"',
      'campus war grade class/* --config course.json --csv marks.csv --report class.html',
    ],
    settings: GRADE_SETTINGS,
    run: gradeClass,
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
