// Judges the cards of a war, which programs tell in many ways, but each program in one.
import { plural } from '@campus/input';
import type { Card } from '../../card';
import type { Lay } from '../facts';
import { Fault } from './fault';
import type { FollowedGame, FollowedSeat } from './followed-game';
import type { Hearing } from './hearing';

const warRule = ({ known }: Hearing): string =>
  `a war takes ${plural(known.rules.faceDown, 'card')} face down and then one face up`;

/** Lays the face-down cards that the text leaves out before this one. False if the line stands for no one card. */
export function makeWayInWar(
  hearing: Hearing,
  game: FollowedGame,
  seat: FollowedSeat,
  lay: Lay,
  line: number,
): boolean {
  const { habits, reading, hiddenLines, known } = hearing;
  const { player } = seat;
  const isHidden = typeof lay.card !== 'object';
  if (isHidden) hiddenLines[player] = (hiddenLines[player] ?? 0) + 1;
  else showsCard(hearing, line);
  if (isHidden && reading.taken.has('uncounted')) return false;

  if (isHidden && habits.showsDeciders === false && game.rivals.every(({ due }) => due === 0)) {
    game.decideUnseen(game.rivals, line);
    hearing.afterComparison();
    if (game.stage !== 'war') return false;
  }
  if (seat.due === 0 || !game.rivals.includes(seat)) {
    const why = game.rivals.includes(seat) ? game.describeCards() : 'is not in this war';
    throw new Fault('turn', line, `player ${player} lays another card, but ${why}.`);
  }

  if (isHidden) {
    if (seat.due > 1 && habits.faceDown.get(player) !== 'untold') {
      if (!habits.faceDown.has(player)) habits.faceDown.set(player, 'hidden');
      return true;
    }
    if (seat.due === 1 && hidesDeciders(hearing, line)) return true;
    const why =
      seat.due > 1 ? 'the earlier wars told none' : seat.held === 1 ? 'a last card is laid face up' : warRule(hearing);
    throw new Fault('turn', line, `player ${player} lays a hidden card, but ${why}.`);
  }

  if (seat.due === 1) return true;
  if (!habits.faceDown.has(player)) {
    habits.faceDown.set(player, !lay.isFaceDown && reading.takes('untold') ? 'untold' : 'shown');
  }
  switch (habits.faceDown.get(player)!) {
    case 'hidden':
      throw new Fault(
        'turn',
        line,
        `player ${player} turns up a card ${plural(seat.due - 1, 'card')} too soon: ${warRule(hearing)}.`,
      );
    case 'untold':
      if (seat.due > known.rules.faceDown) checkAlike(hearing, game, player, line);
      while (seat.due > 1) game.lay(seat, null, line);
      return true;
    case 'shown':
      return true;
  }
}

/** Lines that are not one for each hidden card must at least be as many in every war. */
function checkAlike({ habits, hiddenLines }: Hearing, { depth }: FollowedGame, player: number, line: number): void {
  const lines = hiddenLines[player] ?? 0;
  if ((habits.hiddenLines[Math.min(depth, 2)] ??= lines) !== lines) throw new Fault('reading', line, 'wars differ.');
}

export function showsCard({ habits }: Hearing, line: number): void {
  if (habits.showsDeciders === false) throw new Fault('reading', line, 'a war shows a card.');
  habits.showsDeciders = true;
}

/** Whether the war under way may be decided by cards that are not shown. If so, all wars are. */
export function hidesDeciders({ habits, reading }: Hearing, line: number): boolean {
  if (habits.showsDeciders === true || !reading.takes('unseen')) return false;
  habits.showsDeciders = false;
  habits.unseenAt ||= line;
  return true;
}

/** A program may find out only as it lays the cards that a war cannot be fought. */
export function layInBrokenWar(
  hearing: Hearing,
  game: FollowedGame,
  seat: FollowedSeat,
  card: Card | null,
  line: number,
): void {
  const { habits, hiddenLines, reading } = hearing;
  const { player } = seat;
  if (!card && reading.taken.has('uncounted')) return;
  if (seat.due === 0 || !game.tied.includes(seat)) {
    throw new Fault('end', line, `player ${player} lays a card, but the game is over: ${game.describeState()}.`);
  }
  if (!card) hiddenLines[player] = 1;
  // Where face-down cards go untold, nobody knows which card of the hand this is.
  const habit = habits.faceDown.get(player);
  game.lay(seat, habit === 'shown' || hiddenLines[player] ? card : null, line);
  if (card && habit === 'untold') seat.due = 0;
}
