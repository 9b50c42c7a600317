// Judges the facts that a player lays a card.
import { plural } from '@campus/input';
import type { Card } from '../../card';
import type { Lay } from '../facts';
import { Fault } from './fault';
import { FollowedGame, type FollowedSeat } from './followed-game';
import { closeGame, endsBeforePlay } from './hear-result';
import { Since, type Hearing } from './hearing';
import { isSameCard } from './pool';

export const unreadableCard = (line: number): Fault =>
  new Fault('unreadable', line, 'its card cannot be read. Write it as in "Queen of Hearts" or "QH".');

export function hearLay(hearing: Hearing, lay: Lay, line: number): void {
  if (isAside(hearing, lay, line) || isRepeat(hearing, lay)) return;
  const game = gameFor(hearing, line);
  const seat = game.seats[lay.player - 1];
  if (!seat) {
    throw new Fault(
      'player',
      line,
      `player ${lay.player} plays a card, but the game has ${game.seats.length} players.`,
    );
  }
  const card = typeof lay.card === 'object' ? lay.card : null;
  hearing.lastAt = line;
  if (game.stage === 'broken') return layInBrokenWar(hearing, game, seat, card, line);

  if (game.stage === 'between') {
    game.openRound();
    hearing.pot = [];
  }
  if (hearing.since.wordings.length > 0 || hearing.since.crashAt) hearing.since = new Since();
  if (game.stage === 'opening') checkOpening(hearing, game, seat, lay, line);
  else if (!makeWayInWar(hearing, game, seat, lay, line)) return;
  hearing.pot.push({ player: seat.player, card, wording: lay.wording });
  if (game.lay(seat, card, line)) hearing.afterComparison();
}

/** Whether a card is mentioned where none can be laid, by a line that need not be a play. */
function isAside(hearing: Hearing, { player, card, isDoubtful, wording }: Lay, line: number): boolean {
  const { game, habits, reading, since } = hearing;
  const isNamed = typeof card === 'object';
  if (isNamed && !isDoubtful) return false;
  const isPlaying = game !== null && !since.resultAt;
  const due = game?.seats[player - 1]?.due ?? 0;

  if (card === 'illegible') {
    // A word such as "blank" may stand for each face-down card.
    const isDown = isPlaying && due > (game.stage === 'war' ? 1 : 0) && game.stage !== 'opening';
    const isHidden = isDown && (habits.faceDown.get(player) ?? 'hidden') === 'hidden';
    if (isPlaying && !isDoubtful && !isHidden) throw unreadableCard(line);
    hearing.suspect(line, wording, 'card');
    return isDoubtful || !isHidden;
  }
  if (habits.asides.has(wording)) return true;
  if (isPlaying && !isDoubtful) return false;
  if (isPlaying && game.stage === 'war') return isNamed ? reading.takes('lists') : due < 2;
  if (game?.stage !== 'broken') habits.asides.add(wording);
  if (!isNamed) hearing.suspect(line, wording, 'card');
  return true;
}

/** Whether a card of the pot is named again, as in "Ann wins with the King of Spades". */
function isRepeat({ game, pot, habits, reading, since }: Hearing, { player, card, wording }: Lay): boolean {
  if (!game || typeof card !== 'object') return false;
  const isDone = game.stage === 'between' || game.stage === 'broken';
  const isOpener = habits.openers.has(wording);
  // A card that was just won may really come next.
  if (isOpener && (since.isPotTold || (isDone && habits.pots.size === 0))) return false;
  if (isDone && habits.repeats.has(wording)) return true;

  const first = pot.find((laid) => laid.card && isSameCard(laid.card, card) && (isDone || laid.player === player));
  if (!first || first.wording === wording || !reading.takes('repeats')) return false;
  if (!isOpener) habits.repeats.add(wording);
  return true;
}

/** The game in which a card is laid: the one under way, or the next. */
function gameFor(hearing: Hearing, line: number): FollowedGame {
  const { game, known } = hearing;
  if (game && !endsBeforePlay(hearing, game)) return game;
  if (game) {
    closeGame(hearing, game, line);
    hearing.earlier = hearing.progress;
    hearing.afterResultAt = hearing.since.isNewGameTold ? 0 : hearing.since.resultAt;
  }
  hearing.since = new Since();
  if (!game && hearing.earlyWinAt > 0 && line - hearing.earlyWinAt <= 2) hearing.reading.takes('early');
  hearing.gameAt = line;
  return (hearing.game = new FollowedGame(known, hearing.pickups));
}

function checkOpening(hearing: Hearing, game: FollowedGame, seat: FollowedSeat, lay: Lay, line: number): void {
  const { player, due } = seat;
  if (!game.playing.includes(seat)) throw new Fault('turn', line, `player ${player} plays a card, but has none left.`);
  if (due === 0) throw new Fault('turn', line, `player ${player} plays a second card, but ${game.describeCards()}.`);
  if (typeof lay.card !== 'object') {
    throw new Fault(
      'turn',
      line,
      `player ${player} lays a hidden card, but there is no war, and a round opens face up.`,
    );
  }
  hearing.habits.openers.add(lay.wording);
}

const warRule = ({ known }: Hearing): string =>
  `a war takes ${plural(known.rules.faceDown, 'card')} face down and then one face up`;

/** Lays the face-down cards that the text leaves out before this one. False if the line stands for no one card. */
function makeWayInWar(hearing: Hearing, game: FollowedGame, seat: FollowedSeat, lay: Lay, line: number): boolean {
  const { habits, reading, hiddenLines, known } = hearing;
  const { player } = seat;
  const isHidden = typeof lay.card !== 'object';
  if (isHidden) hiddenLines[player] = (hiddenLines[player] ?? 0) + 1;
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

  if (habits.showsDeciders === false) throw new Fault('reading', line, 'a war shows a card.');
  habits.showsDeciders = true;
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

/** Whether the war under way may be decided by cards that are not shown. If so, all wars are. */
export function hidesDeciders({ habits, reading }: Hearing, line: number): boolean {
  if (habits.showsDeciders === true || !reading.takes('unseen')) return false;
  habits.showsDeciders = false;
  habits.unseenAt ||= line;
  return true;
}

/** A program may find out only as it lays the cards that a war cannot be fought. */
function layInBrokenWar(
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
