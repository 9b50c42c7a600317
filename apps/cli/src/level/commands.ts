import type { Command } from 'commander';
import { addGroup } from '../command';
import { toggle } from '../input/settings';
import { print } from '../output/print';
import { play } from './play/play';
import {
  CALIBRATE_SETTINGS,
  CHECK_SETTINGS,
  GENERATE_SETTINGS,
  PACK_SETTINGS,
  PLAY_SETTINGS,
  SIM_SETTINGS,
  TUNE_SETTINGS,
  UNPACK_SETTINGS,
} from './settings';
import { sim } from './sim';

const LEVELS = ['<file...>', 'level files, folders of them, or packs'] as const;
/** One parameter file may serve all of these commands. */
const related = {
  ...GENERATE_SETTINGS,
  ...CALIBRATE_SETTINGS,
  ...CHECK_SETTINGS,
  ...TUNE_SETTINGS,
  ...PLAY_SETTINGS,
  ...SIM_SETTINGS,
};

export function addLevelCommands(program: Command): void {
  const add = addGroup(program, {
    name: 'level',
    description: 'Match-3 levels of your own.',
    examples: [
      'campus level play cellar.json',
      'campus level sim levels/',
      'campus level generate --count 20 --win-rate 40% --out levels',
    ],
    related,
  });

  add({
    name: 'play',
    description: 'Play a level in the terminal, or watch a bot.',
    examples: [
      'campus level play cellar.json',
      'campus level play game.json/3',
      'campus level play cellar.json --bot greedy --seed 7 --index 41',
      'campus level play endless.json --bot greedy --moves 50',
    ],
    settings: PLAY_SETTINGS,
    operand: ['<file>', 'a level file, or a level of a pack, as game.json/3'],
    run: play,
  });
  add({
    name: 'sim',
    description: 'Have a bot play levels on all cores, and report how hard they are and what their stars should be.',
    examples: [
      'campus level sim cellar.json --attempts 10k',
      'campus level sim cellar.json --win-rate 40%',
      'campus level sim cellar.json --starters bomb,color-bomb',
      'campus level sim cellar.json --skill 0.4 --boosters',
      'campus level sim game.json --report curve.html',
      'campus level sim timed.json --seconds 60 --move-seconds 3',
      'campus level sim levels/ --bot lookahead --csv levels.csv --report levels.html',
    ],
    settings: SIM_SETTINGS,
    operand: LEVELS,
    run: sim,
  });
  add({
    name: 'tune',
    description: 'Bring each level to its wanted win rate, and set its stars.',
    examples: [
      'campus level tune levels/ --curve curve.csv --out tuned',
      'campus level tune cellar.json --win-rate 40% --out tuned',
      'campus level tune game.json --skill 0.4 --min-moves 15 --max-moves 35 --out tuned',
    ],
    settings: TUNE_SETTINGS,
    operand: LEVELS,
    run: async (...given) => (await import('./studio/tune')).tune(...given),
  });
  add({
    name: 'generate',
    description: 'Make new levels that have a wanted win rate.',
    examples: [
      'campus level generate --count 20 --win-rate 40% --out levels',
      'campus level generate --curve curve.csv --rows 9 --cols 9 --mechanics jelly,crates,belts --out levels',
      'campus level generate --like game.json --first 201 --win-rate 30% --out more',
    ],
    settings: GENERATE_SETTINGS,
    run: async (values) => (await import('./studio/generate')).generate(values),
  });
  add({
    name: 'calibrate',
    description: 'Find the skill that explains the results of real players best.',
    examples: ['campus level calibrate game.json --results players.csv'],
    settings: CALIBRATE_SETTINGS,
    operand: LEVELS,
    run: async (...given) => (await import('./studio/calibrate')).calibrate(...given),
  });
  add({
    name: 'check',
    description: "Exit with 1 if a level's win rate has really changed against a baseline.",
    examples: [
      'campus level sim game.json --json > baseline.json',
      'campus level check game.json --baseline baseline.json',
    ],
    settings: CHECK_SETTINGS,
    operand: LEVELS,
    run: async (...given) => (await import('./studio/check')).checkLevels(...given),
  });
  add({
    name: 'pack',
    description: 'Put levels into one file, in order and with their wanted win rates.',
    examples: [
      'campus level pack levels/ --curve curve.csv --out game.json',
      'campus level pack game.json more/ --out longer.json',
    ],
    settings: PACK_SETTINGS,
    operand: LEVELS,
    run: async (...given) => (await import('./studio/pack')).pack(...given),
  });
  add({
    name: 'unpack',
    description: 'Turn a pack into a folder with a file for each level.',
    examples: ['campus level unpack game.json --out levels'],
    settings: UNPACK_SETTINGS,
    operand: ['<file>', 'a pack'],
    run: async (...given) => (await import('./studio/pack')).unpack(...given),
  });
  add({
    name: 'serve',
    description: 'Play attempts for a program in any language, over JSON lines on stdin and stdout.',
    examples: ['campus level serve game.json < requests.jsonl > answers.jsonl'],
    settings: {},
    operand: ['[file...]', LEVELS[1]],
    run: async (...given) => (await import('./serve')).serve(...given),
  });
  add({
    name: 'schema',
    description: 'Print the JSON Schema of level files, for an editor.',
    examples: ['campus level schema > level.schema.json', 'campus level schema --pack > pack.schema.json'],
    settings: { pack: toggle('that of packs') },
    run: printSchema,
  });
}

async function printSchema({ pack }: { readonly pack?: boolean }): Promise<void> {
  const { default: schema } = pack
    ? await import('@campus/match3-engine/pack.schema.json', { with: { type: 'json' } })
    : await import('@campus/match3-engine/level.schema.json', { with: { type: 'json' } });
  await print(`${JSON.stringify(schema, null, 2)}\n`);
}
