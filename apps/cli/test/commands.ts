// The commands and their flags, found from the program itself, so that the tests of all commands miss no later one.
import { readFileSync } from 'node:fs';
import { createProgram } from '../src/program';
import { stdoutOf } from './campus';
import { examples, save } from './scratch';

const leavesOf = (command, path) =>
  command.commands.length === 0
    ? [{ name: path.join(' '), command, flags: command.options.filter(({ negate }) => !negate) }]
    : command.commands.flatMap((each) => leavesOf(each, [...path, each.name()]));

export const COMMANDS = leavesOf(createProgram(), []);

/** What each command needs for a small run. */
const JOBS = {
  'war play': '--seed 1 --max-rounds 3',
  'war deal': '--seed 1',
  'war sim': '--seed 1 --games 2',
  'war compare': '--seed 1 --games 2 --vary ace-low',
  'war enumerate': '--ranks 3 --suits 1',
  'war check': 'game.txt',
  'war grade': `student --run ${process.platform === 'win32' ? 'more' : 'cat'}<game.txt --runs 1`,
  merge: 'shard.json',
  'battle play': '--seed 1 --bot random --max-moves 1',
  'battle sim': '--seed 1 --games 2 --max-moves 1 --threads 1',
  'battle stage': 'classic',
  'battle schema': '',
  'level play': 'level.json --seed 1 --bot random --moves 1',
  'level sim': 'level.json --seed 1 --attempts 2 --threads 1',
  'level tune': 'level.json --seed 1 --win-rate 50% --attempts 100 --threads 1 --out tuned --replace',
  'level generate': '--seed 1 --count 1 --win-rate 90% --rows 6 --cols 6 --threads 1 --out made --replace',
  'level calibrate': 'level.json --seed 1 --results results.csv --attempts 2 --threads 1',
  'level check': 'level.json --seed 1 --baseline baseline.json --attempts 2 --threads 1',
  'level pack': 'level.json --out packed.json --replace',
  'level unpack': 'pack.json --out unpacked --replace',
  'level serve': 'level.json',
  'level schema': '',
  units: '',
};

export function jobOf(name) {
  if (!(name in JOBS)) throw new Error(`Give "${name}" a row in JOBS.`);
  return `${name} ${JOBS[name]}`;
}

/** Saves the files that the jobs read. */
export async function prepareJobs() {
  save('game.txt', await stdoutOf(jobOf('war play')));
  save('student/game.txt', await stdoutOf(jobOf('war play')));
  save('shard.json', await stdoutOf(`${jobOf('war sim')} --shard 1/1`));
  save('level.json', readFileSync(`${examples}/cellar.json`));
  save('results.csv', 'file,attempts,wins\nlevel.json,100,20\n');
  save('baseline.json', await stdoutOf(`${jobOf('level sim')} --json`));
  await stdoutOf('level pack level.json --out pack.json');
}
