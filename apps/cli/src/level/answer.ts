// What a person may type in a level, and how actions are told. People count rows and columns from 1.
import { act, chooseAction, Match3Error, type Action, type Attempt } from '@campus/match3-engine';
import { cellText } from '@campus/reports';
import { MOVE_HELP, parseCell, parseMove } from '../input/parse-move';
import { keyText } from './screen';

type Turn = { readonly action: Action } & ReturnType<typeof act>;

export const turnOf = (attempt: Attempt, action: Action): Turn => ({ action, ...act(attempt, action) });

export function helpText(attempt: Attempt): string {
  const { level, boosters } = attempt;
  const lines = [
    MOVE_HELP,
    level.tap && '"tap 2 3" sets off a special tile, for a move.',
    boosters.hammer > 0 && '"hammer 2 3" strikes one cell, for a hammer.',
    boosters.swap > 0 && '"free 2 3 down" swaps without a match, for a swap booster.',
    boosters.shuffle > 0 && '"shuffle" puts the tiles in a new order, for a shuffle booster.',
  ];
  return `${keyText(attempt)}${lines.filter(Boolean).join('\n')}`;
}

/** The turn that a line plays, or else what to say to it. */
export function answerTo(line: string, attempt: Attempt): Turn | string {
  if (line === '?' || line === 'help') return helpText(attempt);
  if (line === 'h' || line === 'hint') return `Try "${actionText(chooseAction(attempt, { bot: 'lookahead' }))}".`;
  const action = parseAction(line, attempt);
  if (typeof action === 'string') return action;
  try {
    return turnOf(attempt, action);
  } catch (error) {
    if (!(error instanceof Match3Error)) throw error;
    const message = error.message.replace(
      /(row|column) (\d+)/g,
      (_, word: string, number: string) => `${word} ${Number(number) + 1}`,
    );
    return action.type === 'hammer' && error.code === 'no-target' ? `${message} A hammer does nothing there.` : message;
  }
}

function parseAction(line: string, { board }: Attempt): Action | string {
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
export function actionText(action: Action): string {
  if (action.type === 'shuffle') return 'shuffle';
  if ('cell' in action) return `${action.type} ${cellText(action.cell)}`;
  const { from, to } = action;
  const direction = to.row === from.row ? (to.col > from.col ? 'right' : 'left') : to.row > from.row ? 'down' : 'up';
  return `${action.type === 'swap' ? '' : 'free '}${cellText(from)} ${direction}`;
}
