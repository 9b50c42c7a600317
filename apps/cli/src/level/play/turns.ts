// A turn of a level: its time, what a person may type, and how it is told. People count rows and columns from 1.
import {
  act,
  chooseAction,
  Match3Error,
  type Action,
  type Attempt,
  type LevelEvent,
  type Pace,
  type Wait,
} from '@campus/match3-engine';
import { cellText, MAX_BUDGET, secondsText } from '@campus/reports';
import { MOVE_HELP, parseCell, parseMove } from '../../input/prompt';
import { parseSeconds } from '../settings';
import { keyText } from './screen';

/** The engine has no clock, so a play with a time limit tells it the time: a person's real one, or a bot's pace. */
export interface Clock {
  /** The seconds that have passed since the last turn, if this is played now. */
  due(type?: (Action | Wait)['type']): number;
  /** Starts the next turn. */
  restart(events: readonly LevelEvent[]): void;
}

export function realClock(): Clock {
  let start = performance.now();
  return {
    due: () => (performance.now() - start) / 1000,
    restart: () => void (start = performance.now()),
  };
}

/** Takes what a bot does in a playtest: before each action, the steps of the last one and then the time for a move. */
export function pacedClock({ move, step }: Pace): Clock {
  let steps = 0;
  return {
    due: (type) => (type === 'wait' ? 0 : step * steps + move),
    restart(events) {
      if (events.every(({ type }) => type === 'wait')) return;
      // A shuffle is a step too, though no event says so.
      steps = events.findLast((event) => 'step' in event)?.step ?? 1;
    },
  };
}

export interface Turn {
  /** What `act` was given, in order. */
  readonly actions: readonly (Action | Wait)[];
  readonly attempt: Attempt;
  readonly events: readonly LevelEvent[];
}

/** A clock first takes its time. If that runs out, the action is never played. */
export function turnOf(attempt: Attempt, action: Action | Wait, clock: Clock | null): Turn {
  const seconds = clock?.due(action.type) ?? 0;
  if (seconds === 0) return { actions: [action], ...act(attempt, action) };
  const waited = turnOf(attempt, { type: 'wait', seconds }, null);
  if (waited.attempt.status !== 'playing') return waited;
  const played = act(waited.attempt, action);
  return { ...played, actions: [...waited.actions, action], events: [...waited.events, ...played.events] };
}

export function helpText(attempt: Attempt): string {
  const { level, boosters } = attempt;
  const lines = [
    MOVE_HELP,
    level.tap && '"tap 2 3" sets off a special tile, for a move.',
    boosters.hammer > 0 && '"hammer 2 3" strikes one cell, for a hammer.',
    boosters.swap > 0 && '"free 2 3 down" swaps without a match, for a swap booster.',
    boosters.shuffle > 0 && '"shuffle" puts the tiles in a new order, for a shuffle booster.',
    level.seconds !== undefined && '"wait 5" lets five more seconds pass.',
  ];
  return `${keyText(attempt)}${lines.filter(Boolean).join('\n')}`;
}

/** The turn that a line plays, or else what to say to it. */
export function playLine(line: string, attempt: Attempt, clock: Clock | null): Turn | string {
  if (line === '?' || line === 'help') return helpText(attempt);
  if (line === 'h' || line === 'hint') return `Try "${actionText(chooseAction(attempt, { bot: 'lookahead' }))}".`;
  const action = parseAction(line, attempt);
  if (typeof action === 'string') return action;
  try {
    return turnOf(attempt, action, clock);
  } catch (error) {
    if (!(error instanceof Match3Error)) throw error;
    const message = error.message.replace(
      /(row|column) (\d+)/g,
      (_, word: string, number: string) => `${word} ${Number(number) + 1}`,
    );
    return action.type === 'hammer' && error.code === 'no-target' ? `${message} A hammer does nothing there.` : message;
  }
}

function parseWait(text: string): Wait | string {
  const seconds = parseSeconds(text);
  if (seconds === null) return 'Give the seconds to wait, such as "wait 5" or "wait 0.5".';
  return { type: 'wait', seconds: Math.min(MAX_BUDGET, seconds) };
}

function parseAction(line: string, { board }: Attempt): Action | Wait | string {
  if (line.startsWith('wait')) return parseWait(line.slice('wait'.length));
  if (line === 'shuffle') return { type: 'shuffle' };
  const [, word, rest = ''] = /^(tap|hammer|swap|free(?:[ -]?swap)?)?(.*)$/s.exec(line)!;
  if (word === 'swap') return 'Type "2 3 down" for a move, or "free 2 3 down" to use a swap booster.';
  if (word === 'tap' || word === 'hammer') {
    const cell = parseCell(rest, board);
    return typeof cell === 'string' ? cell : { type: word, cell };
  }
  const move = parseMove(rest, board);
  return typeof move === 'string' ? move : { type: word ? 'free-swap' : 'swap', ...move };
}

/** As it would be typed. */
function actionText(action: Action): string {
  if (action.type === 'shuffle') return 'shuffle';
  if ('cell' in action) return `${action.type} ${cellText(action.cell)}`;
  const { from, to } = action;
  const direction = to.row === from.row ? (to.col > from.col ? 'right' : 'left') : to.row > from.row ? 'down' : 'up';
  return `${action.type === 'swap' ? '' : 'free '}${cellText(from)} ${direction}`;
}

export function botTurnText({ actions }: Turn): string {
  const parts = actions.map((action) =>
    action.type === 'wait' ? `takes ${secondsText(action.seconds)}` : `plays ${actionText(action)}`,
  );
  return `The bot ${parts.join(' and ')}.\n`;
}
