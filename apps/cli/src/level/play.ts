import { grouped, plural } from '@campus/input';
import { chooseAction, startLevel, type Action, type Attempt } from '@campus/match3-engine';
import { check } from '../failure';
import { pickSeed, type CommandValues } from '../input/common-settings';
import { openPrompt } from '../input/prompt';
import { print, printJson } from '../output/print';
import { style } from '../output/style';
import { actionText, answerTo, eventsText, helpText, turnOf } from './answer';
import { readLevel } from './level-files';
import { screenText } from './screen';
import type { PLAY_SETTINGS } from './settings';

export async function play(values: CommandValues<typeof PLAY_SETTINGS>, paths: readonly string[]): Promise<void> {
  const { bot, json, index } = values;
  if (paths.length > 1) check.fail(`That is ${plural(paths.length, 'file')}, but a play takes one level.`);
  if (json && !bot) check.fail('--json needs --bot, since a person has to see the board.');
  if (paths[0] === '-' && !bot) check.fail('A level from stdin needs --bot, since your moves come from there.');
  const { name, level } = await readLevel(paths[0]!, values);
  let attempt = startLevel(level, { seed: values.seed ?? pickSeed(), index });
  const show = (text: () => string): Promise<void> => (json ? Promise.resolve() : print(text()));

  const prompt = bot ? null : openPrompt();
  const actions: Action[] = [];
  await show(() => `${style.bold(name)}\n${prompt ? `${helpText(attempt)}\n` : ''}${screenText(attempt)}`);
  while (attempt.status === 'playing') {
    const turn = prompt
      ? await prompt.ask((line) => answerTo(line, attempt))
      : turnOf(attempt, chooseAction(attempt, { bot }));
    if (!turn) break;
    attempt = turn.attempt;
    actions.push(turn.action);
    await show(
      () =>
        `${prompt ? '' : `The bot plays ${actionText(turn.action)}.\n`}${eventsText(turn.events)}${screenText(attempt)}`,
    );
  }
  prompt?.close();
  await show(() => `${endingText(attempt)}\n`);
  const { seed, status, score, stars, movesLeft, goals } = attempt;
  const format = { name: 'campus-level-run', version: 1 };
  if (json) {
    await printJson({ format, name, seed, index: attempt.index, bot, status, score, stars, movesLeft, goals, actions });
  }
}

function endingText({ status, score, stars, movesLeft }: Attempt): string {
  const points = `${grouped(score)} points`;
  if (status === 'playing') return `You left with ${points}.`;
  if (status === 'lost') {
    return `${style.red('Lost')} with ${points}: ${movesLeft > 0 ? 'the board has no move' : 'out of moves'}.`;
  }
  return `${style.green('Won')} with ${points} and ${plural(movesLeft, 'move')} to spare. ${'★'.repeat(stars).padEnd(3, '☆')}`;
}
