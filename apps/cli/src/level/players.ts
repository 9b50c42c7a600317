// Who takes the turns of a level: a bot, a person at a terminal, or lines from a pipe.
import { chooseAction, type Attempt, type Pace, type PlayerOptions } from '@campus/match3-engine';
import { paceText } from '@campus/reports';
import { openPrompt } from '../input/prompt';
import { print } from '../output/print';
import { answerTo, helpText, turnOf, type Turn } from './answer';
import { pacedClock, realClock, type Clock } from './clock';
import { keyText } from './screen';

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

export function botPlayer(start: Attempt, player: PlayerOptions, pace: Pace): Player {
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
    turn: async (attempt) => restarting(clock, await prompt.ask((line) => answerTo(line, attempt, clock))),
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
      const turn = await prompt.ask((line) => answerTo(line, attempt, clock));
      clearTimeout(alarm);
      if (!isOver) return restarting(clock, turn);
      await print('\n');
      return turnOf(attempt, { type: 'wait', seconds }, null);
    },
    close: () => prompt.close(),
  };
}
