import { SCHEMA_FILE, STAGE_SCHEMA } from '@campus/battle';
import type { Command } from 'commander';
import { addGroup } from '../command';
import { print } from '../output/print';
import { play } from './play';
import { PLAY_SETTINGS, SIM_SETTINGS, STAGE_TWEAKS } from './settings';
import { runSimulation } from './sim';
import { expeditionSimulation } from './sim-expedition';
import { stageSimulation } from './sim-stages';
import { printStage, STAGE_RANGE } from './stages';

export function addBattleCommands(program: Command): void {
  const add = addGroup(program, {
    name: 'battle',
    description: 'Campuses and Puzzles, the match-3 battle game.',
    examples: ['campus battle play', 'campus battle sim --games 100k'],
  });

  add({
    name: 'play',
    description: 'Play in the terminal, or watch a bot.',
    examples: [
      'campus battle play',
      'campus battle play --stage atlantis-1',
      'campus battle play --seed 7 --bot lookahead',
    ],
    settings: PLAY_SETTINGS,
    openSettings: STAGE_TWEAKS,
    related: SIM_SETTINGS,
    run: play,
  });
  add({
    name: 'sim',
    description: "Play a bot's battles or expeditions on all cores, and report how the game is balanced.",
    examples: [
      'campus battle sim --games 100k --bot random',
      'campus battle sim --games 2k --bot lookahead --valhalla-agility 1.5',
      'campus battle sim --stage all --bot lookahead',
      'campus battle sim --stage my-stage.json --bot greedy --vary enemy-health=4,6,8 --csv battles.csv',
      'campus battle sim --expedition --bot lookahead',
      'campus battle sim --expedition --bot greedy --vary charm=all',
      'campus battle sim --config balance.json --json',
    ],
    settings: SIM_SETTINGS,
    openSettings: STAGE_TWEAKS,
    run: async (values) =>
      values.expedition
        ? runSimulation(expeditionSimulation(values), values)
        : runSimulation(await stageSimulation(values), values),
  });
  add({
    name: 'stage',
    description: 'Print a stage as a file to edit, which --stage takes.',
    examples: ['campus battle stage atlantis-2 > my-stage.json', 'campus battle stage my-stage.json'],
    settings: {},
    related: SIM_SETTINGS,
    operand: ['<stage>', `${STAGE_RANGE}, classic, or a stage file to check and print in full`],
    run: printStage,
  });
  add({
    name: 'schema',
    description: 'Print the JSON Schema of stage files, for an editor.',
    examples: [`campus battle schema > ${SCHEMA_FILE}`],
    settings: {},
    related: SIM_SETTINGS,
    run: () => print(`${JSON.stringify(STAGE_SCHEMA, null, 2)}\n`),
  });
}
