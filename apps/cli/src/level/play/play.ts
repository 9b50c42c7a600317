import { grouped, plural } from '@campus/input';
import {
  chooseAction,
  startLevel,
  type Action,
  type Attempt,
  type EndReason,
  type Pace,
  type PlayerOptions,
  type Wait,
} from '@campus/match3-engine';
import { paceText } from '@campus/reports';
import { check } from '../../failure';
import { openPrompt } from '../../input/prompt';
import { nameOfFile } from '../../input/read-file';
import { pickSeed, type CommandValues } from '../../input/settings';
import { print, printJson } from '../../output/print';
import { printStderr, style } from '../../output/terminal';
import { applyFlags, paceFor, playerFor } from '../apply-flags';
import { readLevels, type LevelFile } from '../files/level-files';
import type { PLAY_SETTINGS } from '../settings';
import { endingText, eventsText } from './events-text';
import { keyText, screenText } from './screen';
import { botTurnText, helpText, pacedClock, playLine, realClock, turnOf, type Clock, type Turn } from './turns';

const FORMAT = { name: 'campus-level-run', version: 1 };

/** Who takes the turns of a level: a bot, a person at a terminal, or lines from a pipe. */
interface Player {
  /** What is shown before the board. */
  readonly introduction: string;
  /** Resolves when the board may be shown; false leaves the game. */
  begin(): Promise<boolean>;
  /** Null leaves the game. */
  turn(attempt: Attempt): Promise<Turn | null>;
  close(): void;
}

const isTimed = ({ level }: Attempt): boolean => level.seconds !== undefined;

function restarting(clock: Clock | null, turn: Turn | null): Turn | null {
  if (turn) clock?.restart(turn.events);
  return turn;
}

function botPlayer(start: Attempt, player: PlayerOptions, pace: Pace): Player {
  const clock = isTimed(start) ? pacedClock(pace) : null;
  return {
    introduction: `${keyText(start)}${clock ? `The bot takes ${paceText(pace)}.\n` : ''}`,
    begin: () => Promise.resolve(true),
    turn: (attempt) => Promise.resolve(restarting(clock, turnOf(attempt, chooseAction(attempt, player), clock))),
    close: () => undefined,
  };
}

/** From a pipe, you take the bots' pace, so that they always give the same game. */
export function personPlayer(start: Attempt, pace: Pace): Player {
  if (isTimed(start) && process.stdin.isTTY) return playerAgainstClock(start);
  const prompt = openPrompt();
  const clock = isTimed(start) ? pacedClock(pace) : null;
  return {
    introduction: `${helpText(start)}\n${clock ? `Piped moves take ${paceText(pace)}.\n` : ''}`,
    begin: () => Promise.resolve(true),
    turn: async (attempt) => restarting(clock, await prompt.ask((line) => playLine(line, attempt, clock))),
    close: () => prompt.close(),
  };
}

/** The clock starts once the key has been read, and ends the game even while nothing is typed. */
function playerAgainstClock(start: Attempt): Player {
  const prompt = openPrompt();
  const clock = realClock();
  return {
    introduction: `${helpText(start)}\n`,
    async begin() {
      const isReady = await prompt.ask(() => ({}), 'Press Enter to see the board and start the clock. ');
      clock.restart([]);
      return isReady !== null;
    },
    async turn(attempt) {
      const seconds = attempt.secondsLeft!;
      let isOver = false;
      const alarm = setTimeout(
        () => {
          isOver = true;
          prompt.close();
        },
        1000 * Math.max(0, seconds - clock.due()),
      );
      const turn = await prompt.ask((line) => playLine(line, attempt, clock));
      clearTimeout(alarm);
      if (!isOver) return restarting(clock, turn);
      await print('\n');
      return turnOf(attempt, { type: 'wait', seconds }, null);
    },
    close: () => prompt.close(),
  };
}

function firstOf(files: readonly LevelFile[]): LevelFile[] {
  if (files.length > 1) {
    printStderr(
      `This is the first of ${grouped(files.length)} levels. Name another as ${nameOfFile(files.at(-1)!.file)}.`,
    );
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
  const files = applyFlags(firstOf(await readLevels(paths, values)), values);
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
