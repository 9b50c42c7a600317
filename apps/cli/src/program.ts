import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addBattleCommands } from './battle/commands';
import { examplesHelp } from './command';
import { reportFailure } from './failure';
import { addLevelCommands } from './level/commands';
import { print } from './output/print';
import { printStderr } from './output/terminal';
import { addUnitsCommand } from './units';
import { addWarCommands } from './war/commands';

export function createProgram(): Command {
  const program = new Command('campus')
    .description('Play and simulate the Campus games.')
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => void print(text),
      writeErr: (text) => printStderr(text.replace(/\n$/, '')),
      outputError: (message, write) => write(message.replace(/^error:/, 'campus:')),
    })
    .addHelpText(
      'after',
      examplesHelp([
        'campus war play --seed 7',
        'campus war sim --games 10M',
        'campus battle play',
        'campus level sim levels/',
      ]),
    );
  addWarCommands(program);
  addBattleCommands(program);
  addLevelCommands(program);
  addUnitsCommand(program);
  return program;
}

/** Runs one command to its end, and leaves the outcome in `process.exitCode`. */
export async function run(args: readonly string[]): Promise<void> {
  await createProgram().parseAsync(args, { from: 'user' }).catch(reportFailure);
}
