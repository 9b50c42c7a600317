// A fault may come of what the checker missed or guessed before it. Then that is told, and the program is not blamed.
import { Fault } from './fault';
import type { FollowedGame } from './followed-game';
import type { Hearing } from './hearing';

const HOW = 'Write a card as in "player 1 plays 4 of Spades".';

/** Each gives a line and what is unclear in it, if the fault may come of that. */
const DOUBTS: readonly ((fault: Fault, hearing: Hearing, game: FollowedGame) => [number, string] | false)[] = [
  ({ kind, line }, { suspects }, game) => {
    const isCardMissing = game.stage === 'opening' && game.rounds > 0 && ['turn', 'end', 'stop'].includes(kind);
    const suspect = suspects.findLast(
      (each) =>
        (each.line <= line || kind === 'stop') &&
        (each.about === 'card' ? !game.ending : each.about === 'player' && isCardMissing),
    );
    return !!suspect && [suspect.line, 'it may be a play, but no player and card can be read from it'];
  },
  (_, { earlyWins: [first = 0, last = 0] }) =>
    last > first && [first, 'no cards can be read for the round that it tells of'],
  ({ kind }, { habits }, { depth }) =>
    habits.guessedAt > 0 &&
    (depth > 0 || kind !== 'winner') && [habits.guessedAt, 'it does not say whose card this is'],
  ({ kind }, { habits }) =>
    habits.unseenAt > 0 &&
    kind !== 'winner' &&
    kind !== 'turn' && [habits.unseenAt, 'the cards that decide this war are not shown'],
];

/** A fault as it is told. */
export function explained(fault: Fault, hearing: Hearing): Fault {
  const { game, gameAt, afterResultAt, since } = hearing;
  const { kind, line, message } = fault;
  if (!game || kind === 'unreadable' || kind === 'reading') return fault;

  if (afterResultAt && (kind === 'dealt-card' || (game.rounds === 0 && kind !== 'winner'))) {
    const why = `It is no new game from a fresh deal, as line ${line} shows: ${message}`;
    return new Fault('end', gameAt, `play goes on after the result in line ${afterResultAt}. ${why}`);
  }
  if (since.crashAt || since.resultAt) return fault;
  for (const doubt of DOUBTS) {
    const [at, unclear] = doubt(fault, hearing, game) || [];
    if (at) return new Fault('unreadable', at, `${unclear}, and by line ${line} the game does not work out. ${HOW}`);
  }
  return fault;
}
