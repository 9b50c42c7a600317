import { grouped, plural } from '@campus/input';
import { chooseAction, startLevel, type Action, type EndReason } from '@campus/match3-engine';
import { check } from '../failure';
import { pickSeed, type CommandValues } from '../input/common-settings';
import { openPrompt } from '../input/prompt';
import { nameOfFile } from '../input/read-file';
import { print, printJson } from '../output/print';
import { style } from '../output/style';
import { actionText, answerTo, helpText, turnOf } from './answer';
import { endingText, eventsText } from './events-text';
import { readLevel } from './level-files';
import { keyText, screenText } from './screen';
import type { PLAY_SETTINGS } from './settings';

export async function play(values: CommandValues<typeof PLAY_SETTINGS>, paths: readonly string[]): Promise<void> {
  const { bot, json, index } = values;
  if (paths.length > 1) check.fail(`That is ${plural(paths.length, 'file')}, but a play takes one level.`);
  if (json && !bot) check.fail('--json needs --bot, since a person has to see the board.');
  if (paths[0] === '-' && !bot) check.fail('A level from stdin needs --bot, since your moves come from there.');
  const { name, level } = await readLevel(paths[0]!, values);
  if (bot && level.endless && values.moves === undefined) {
    check.fail(
      `${nameOfFile(paths[0]!)} is an endless level, so a bot might never stop. Give a limit, such as --moves 50.`,
    );
  }
  let attempt = startLevel(level, { seed: values.seed ?? pickSeed(), index });
  const show = (text: () => string): Promise<void> => (json ? Promise.resolve() : print(text()));

  const prompt = bot ? null : openPrompt();
  const actions: Action[] = [];
  let reason: EndReason | null = attempt.status === 'playing' ? null : 'stuck';
  await show(
    () => `${style.bold(name)}\n${prompt ? `${helpText(attempt)}\n` : keyText(attempt)}${screenText(attempt)}`,
  );
  // An endless level with no goal takes no budget, so --moves is counted here.
  while (!reason && attempt.movesPlayed !== values.moves) {
    const turn = prompt
      ? await prompt.ask((line) => answerTo(line, attempt))
      : turnOf(attempt, chooseAction(attempt, { bot }));
    if (!turn) break;
    attempt = turn.attempt;
    reason = turn.events.find((event) => event.type === 'end')?.reason ?? null;
    actions.push(turn.action);
    await show(
      () =>
        `${prompt ? '' : `The bot plays ${actionText(turn.action)}.\n`}${eventsText(turn.events)}${screenText(attempt)}`,
    );
  }
  prompt?.close();
  const { seed, status, score, stars, movesLeft, goals } = attempt;
  const leaving = `${attempt.movesPlayed === values.moves ? 'Stopped by --moves' : 'You left'} with ${grouped(score)} points.`;
  await show(() => `${reason ? endingText(attempt, reason) : leaving}\n`);
  const format = { name: 'campus-level-run', version: 1 };
  if (json) {
    await printJson({
      format,
      name,
      seed,
      index: attempt.index,
      bot,
      status,
      reason,
      score,
      stars,
      movesLeft,
      goals,
      actions,
    });
  }
}
