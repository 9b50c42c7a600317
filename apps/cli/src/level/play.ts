import { grouped, plural } from '@campus/input';
import { startLevel, type Action, type EndReason, type Wait } from '@campus/match3-engine';
import { check } from '../failure';
import { pickSeed, type CommandValues } from '../input/common-settings';
import { nameOfFile } from '../input/read-file';
import { print, printJson } from '../output/print';
import { style } from '../output/style';
import { tell } from '../output/tell';
import { botTurnText } from './answer';
import { paceFor, playerFor, withChanges } from './changes';
import { endingText, eventsText } from './events-text';
import { readLevels, type LevelFile } from './files/level-files';
import { botPlayer, personPlayer } from './players';
import { screenText } from './screen';
import type { PLAY_SETTINGS } from './settings';

const FORMAT = { name: 'campus-level-run', version: 1 };

function firstOf(files: readonly LevelFile[]): LevelFile[] {
  if (files.length > 1) {
    tell(`This is the first of ${grouped(files.length)} levels. Name another as ${nameOfFile(files.at(-1)!.file)}.`);
  }
  return files.slice(0, 1);
}

export async function play(values: CommandValues<typeof PLAY_SETTINGS>, paths: readonly string[]): Promise<void> {
  const { json, index, skill, boosters } = values;
  const bot = values.bot ?? skill !== undefined;
  if (boosters && !bot) check.fail('--boosters needs --bot or --skill. You may always use them yourself.');
  if (paths.length > 1) check.fail(`That is ${plural(paths.length, 'file')}, but a play takes one level.`);
  if (json && !bot) check.fail('--json needs --bot, since a person has to see the board.');
  if (paths[0] === '-' && !bot) check.fail('A level from stdin needs --bot, since your moves come from there.');
  const files = withChanges(firstOf(await readLevels(paths, values)), values);
  const { file, name, level } = files[0]!;
  if (bot && level.endless && values.moves === undefined) {
    check.fail(`${nameOfFile(file)} is an endless level, so a bot might never stop. Give a limit, such as --moves 50.`);
  }
  const pace = paceFor(files, values);
  let attempt = startLevel(level, { seed: values.seed ?? pickSeed(), index });
  const show = (text: () => string): Promise<void> => (json ? Promise.resolve() : print(text()));
  // An endless level with no goal takes no budget, so --moves is counted here.
  const isStopped = (): boolean => level.endless === true && attempt.movesPlayed === values.moves;

  const player = bot ? botPlayer(attempt, playerFor(files, values), pace) : personPlayer(attempt, pace);
  const actions: (Action | Wait)[] = [];
  let reason: EndReason | null = attempt.status === 'playing' ? null : 'stuck';
  await show(() => `${style.bold(name)}\n${player.introduction}`);
  if (!(await player.begin())) return player.close();
  await show(() => screenText(attempt));
  while (!reason && !isStopped()) {
    const turn = await player.turn(attempt);
    if (!turn) break;
    attempt = turn.attempt;
    reason = turn.events.find((event) => event.type === 'end')?.reason ?? null;
    actions.push(...turn.actions);
    await show(() => `${bot ? botTurnText(turn) : ''}${eventsText(level, turn.events)}${screenText(attempt)}`);
  }
  player.close();
  const { seed, status, score, stars, movesLeft, secondsLeft, goals } = attempt;
  const leaving = `${isStopped() ? 'Stopped by --moves' : 'You left'} with ${grouped(score)} points.`;
  await show(() => `${reason ? endingText(attempt, reason) : leaving}\n`);
  if (!json) return;
  await printJson({
    format: FORMAT,
    name,
    seed,
    index: attempt.index,
    ...(skill === undefined ? { bot } : { skill }),
    ...(boosters && { boosters }),
    ...(level.starters && { starters: level.starters }),
    status,
    reason,
    score,
    stars,
    movesLeft,
    ...(secondsLeft !== undefined && { secondsLeft, pace }),
    goals,
    actions,
  });
}
