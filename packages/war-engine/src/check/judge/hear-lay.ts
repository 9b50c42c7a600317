// Judges the facts that a player lays a card.
import type { Lay } from '../facts';
import { Fault } from './fault';
import { FollowedGame, type FollowedSeat } from './followed-game';
import { closeGame, endsBeforePlay } from './hear-result';
import { layInBrokenWar, makeWayInWar, showsCard } from './hear-war';
import { Since, type Hearing } from './hearing';
import { isSameCard } from './pool';

export const unreadableCard = (line: number): Fault =>
  new Fault('unreadable', line, 'its card cannot be read. Write it as in "Queen of Hearts" or "QH".');

export function hearLay(hearing: Hearing, lay: Lay, line: number): void {
  if (isAside(hearing, lay, line) || isRepeat(hearing, lay)) return;
  const game = gameFor(hearing, line);
  if (lay.player === null) hearing.habits.guessedAt ||= line;
  const seat = lay.player === null ? game.rivals.reduce((a, b) => (b.due > a.due ? b : a)) : game.seats[lay.player - 1];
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
  const due = game?.seats[(player ?? 0) - 1]?.due ?? 0;

  if (card === 'illegible') {
    // A word such as "blank" may stand for each face-down card.
    const isDown = isPlaying && due > (game.stage === 'war' ? 1 : 0) && game.stage !== 'opening';
    const isHidden = isDown && (habits.faceDown.get(player ?? 0) ?? 'hidden') === 'hidden';
    if (isPlaying && !isDoubtful && !isHidden) throw unreadableCard(line);
    hearing.suspect(line, wording, 'card');
    return isDoubtful || !isHidden;
  }
  if (habits.asides.has(wording)) return true;
  if (isPlaying && !isDoubtful) return false;
  if (isPlaying && game.stage === 'war') {
    if (!isNamed) return due < 2;
    // Whether or not a new card is one of those laid, the war has not gone unseen.
    if (!hearing.pot.some((laid) => laid.card && isSameCard(laid.card, card))) showsCard(hearing, line);
    return reading.takes('lists');
  }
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

  const first = pot.find(
    (laid) => laid.card && isSameCard(laid.card, card) && (isDone || laid.player === (player ?? laid.player)),
  );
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
  if (!game && line - (hearing.earlyWins[1] ?? -Infinity) <= 2) hearing.reading.takes('early');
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
