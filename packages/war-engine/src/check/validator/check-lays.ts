// Checks each card that a text lays. Programs tell the cards of a war in many ways, but each program in one.
import { plural } from '@campus/input';
import type { Card } from '../../cards/card';
import { cardsInWar } from '../../rules/decisions';
import type { Lay } from '../facts';
import { closeGame, endsBeforePlay } from './check-results';
import { Fault } from './fault';
import { FollowedGame, type FollowedSeat } from './followed-game';
import { SinceLastCard, type CheckState } from './state';
import { isSameCard } from './unordered-group';

export const unreadableCard = (line: number): Fault =>
  new Fault('unreadable', line, 'its card cannot be read. Write it as in "Queen of Hearts" or "QH".');

export function checkLay(state: CheckState, lay: Lay, line: number): void {
  if (isNoPlay(state, lay, line) || isRepeat(state, lay)) return;
  const game = gameFor(state, line);
  if (lay.player === null) state.conventions.guessedAt ||= line;
  const seat = lay.player === null ? game.rivals.reduce((a, b) => (b.due > a.due ? b : a)) : game.seats[lay.player - 1];
  if (!seat) {
    const problem = `player ${lay.player} plays a card, but the game has ${game.seats.length} players.`;
    throw new Fault('player', line, problem);
  }
  const card = typeof lay.card === 'object' ? lay.card : null;
  state.lastAt = line;
  if (game.stage === 'broken') return layInBrokenWar(state, game, seat, card, line);

  if (game.stage === 'between') {
    game.openRound();
    state.pot = [];
  }
  if (state.since.wordings.length > 0 || state.since.crashAt) state.since = new SinceLastCard();
  if (game.stage === 'opening') checkOpening(state, game, seat, lay, line);
  else if (!checkWarCard(state, game, seat, lay, line)) return;
  state.pot.push({ player: seat.player, card, wording: lay.wording });
  if (game.lay(seat, card, line)) state.afterComparison();
}

/** Whether a card is mentioned where none can be laid, by a line that need not be a play. */
function isNoPlay(state: CheckState, { player, card, isAmbiguous, wording }: Lay, line: number): boolean {
  const { game, conventions, since } = state;
  const isNamed = typeof card === 'object';
  if (isNamed && !isAmbiguous) return false;
  const isPlaying = game !== null && !since.resultAt;
  const due = game?.seats[(player ?? 0) - 1]?.due ?? 0;

  if (card === 'illegible') {
    // A word such as "blank" may stand for each face-down card.
    const isDown = isPlaying && due > (game.stage === 'war' ? 1 : 0) && game.stage !== 'opening';
    const isHidden = isDown && (conventions.faceDown.get(player ?? 0) ?? 'hidden') === 'hidden';
    if (isPlaying && !isAmbiguous && !isHidden) throw unreadableCard(line);
    state.noteUnread(line, wording, 'card');
    return isAmbiguous || !isHidden;
  }
  if (conventions.listings.has(wording)) return true;
  if (isPlaying && !isAmbiguous) return false;
  if (isPlaying && game.stage === 'war') {
    if (!isNamed) return due < 2;
    // Whether or not a new card is one of those laid, the war has not gone unseen.
    if (!state.pot.some((laid) => laid.card && isSameCard(laid.card, card))) showsCard(state, line);
    return state.assumes('lists');
  }
  if (game?.stage !== 'broken') conventions.listings.add(wording);
  if (!isNamed) state.noteUnread(line, wording, 'card');
  return true;
}

/** Whether a card of the pot is named again, as in "Ann wins with the King of Spades". */
function isRepeat(state: CheckState, { player, card, wording }: Lay): boolean {
  const { game, pot, conventions, since } = state;
  if (!game || typeof card !== 'object') return false;
  const isDone = game.stage === 'between' || game.stage === 'broken';
  const isOpener = conventions.openers.has(wording);
  // A card that was just won may really come next.
  if (isOpener && (since.isPotTold || (isDone && conventions.pots.size === 0))) return false;
  if (isDone && conventions.repeats.has(wording)) return true;

  const first = pot.find(
    (laid) => laid.card && isSameCard(laid.card, card) && (isDone || laid.player === (player ?? laid.player)),
  );
  if (!first || first.wording === wording || !state.assumes('repeats')) return false;
  if (!isOpener) conventions.repeats.add(wording);
  return true;
}

/** The game in which a card is laid: the one under way, or the next. */
function gameFor(state: CheckState, line: number): FollowedGame {
  const { game, known } = state;
  if (game && !endsBeforePlay(state, game)) return game;
  if (game) {
    closeGame(state, game, line);
    state.earlier = state.progress;
    state.afterResultAt = state.since.isNewGameTold ? 0 : state.since.resultAt;
  }
  state.since = new SinceLastCard();
  if (!game && line - (state.earlyWins[1] ?? -Infinity) <= 2) state.assumes('early');
  state.gameAt = line;
  return (state.game = new FollowedGame(known, state.pickups));
}

function checkOpening(state: CheckState, game: FollowedGame, seat: FollowedSeat, lay: Lay, line: number): void {
  const { player, due } = seat;
  if (!game.playing.includes(seat)) throw new Fault('turn', line, `player ${player} plays a card, but has none left.`);
  if (due === 0) throw new Fault('turn', line, `player ${player} plays a second card, but ${game.describeCards()}.`);
  if (typeof lay.card !== 'object') {
    const problem = `player ${player} lays a hidden card, but there is no war, and a round opens face up.`;
    throw new Fault('turn', line, problem);
  }
  state.conventions.openers.add(lay.wording);
}

const warRule = ({ known }: CheckState): string =>
  `a war takes ${plural(cardsInWar(known.rules) - 1, 'card')} face down and then one face up`;

/** Lays the face-down cards that the text leaves out before this one. False if the line stands for no one card. */
function checkWarCard(state: CheckState, game: FollowedGame, seat: FollowedSeat, lay: Lay, line: number): boolean {
  const { conventions, hiddenLines, known } = state;
  const { player } = seat;
  const isHidden = typeof lay.card !== 'object';
  if (isHidden) hiddenLines[player] = (hiddenLines[player] ?? 0) + 1;
  else showsCard(state, line);
  if (isHidden && state.assumed.has('uncounted')) return false;

  if (isHidden && conventions.showsDecidingCards === false && game.rivals.every(({ due }) => due === 0)) {
    game.decideUnseen(game.rivals, line);
    state.afterComparison();
    if (game.stage !== 'war') return false;
  }
  if (seat.due === 0 || !game.rivals.includes(seat)) {
    const why = game.rivals.includes(seat) ? game.describeCards() : 'is not in this war';
    throw new Fault('turn', line, `player ${player} lays another card, but ${why}.`);
  }

  if (isHidden) {
    if (seat.due > 1 && conventions.faceDown.get(player) !== 'untold') {
      if (!conventions.faceDown.has(player)) conventions.faceDown.set(player, 'hidden');
      return true;
    }
    if (seat.due === 1 && hidesDecidingCards(state, line)) return true;
    const why =
      seat.due > 1 ? 'the earlier wars told none' : seat.held === 1 ? 'a last card is laid face up' : warRule(state);
    throw new Fault('turn', line, `player ${player} lays a hidden card, but ${why}.`);
  }

  if (seat.due === 1) return true;
  if (!conventions.faceDown.has(player)) {
    conventions.faceDown.set(player, !lay.isFaceDown && state.assumes('untold') ? 'untold' : 'shown');
  }
  switch (conventions.faceDown.get(player)!) {
    case 'hidden': {
      const problem = `player ${player} turns up a card ${plural(seat.due - 1, 'card')} too soon: ${warRule(state)}.`;
      throw new Fault('turn', line, problem);
    }
    case 'untold':
      if (seat.due >= cardsInWar(known.rules)) checkAlike(state, game, player, line);
      while (seat.due > 1) game.lay(seat, null, line);
      return true;
    case 'shown':
      return true;
  }
}

/** Lines that are not one for each hidden card must at least be as many in every war. */
function checkAlike(
  { conventions, hiddenLines }: CheckState,
  { depth }: FollowedGame,
  player: number,
  line: number,
): void {
  const lines = hiddenLines[player] ?? 0;
  if ((conventions.hiddenLines[Math.min(depth, 2)] ??= lines) !== lines) {
    throw new Fault('interpretation', line, 'wars differ.');
  }
}

function showsCard({ conventions }: CheckState, line: number): void {
  if (conventions.showsDecidingCards === false) throw new Fault('interpretation', line, 'a war shows a card.');
  conventions.showsDecidingCards = true;
}

/** Whether the war under way may be decided by cards that are not shown. If so, all wars are. */
export function hidesDecidingCards(state: CheckState, line: number): boolean {
  const { conventions } = state;
  if (conventions.showsDecidingCards === true || !state.assumes('unseen')) return false;
  conventions.showsDecidingCards = false;
  conventions.unseenAt ||= line;
  return true;
}

/** A program may find out only as it lays the cards that a war cannot be fought. */
function layInBrokenWar(
  state: CheckState,
  game: FollowedGame,
  seat: FollowedSeat,
  card: Card | null,
  line: number,
): void {
  const { conventions, hiddenLines } = state;
  const { player } = seat;
  if (!card && state.assumed.has('uncounted')) return;
  if (seat.due === 0 || !game.tied.includes(seat)) {
    throw new Fault('end', line, `player ${player} lays a card, but the game is over: ${game.describeState()}.`);
  }
  if (!card) hiddenLines[player] = 1;
  // Where face-down cards go untold, nobody knows which card of the hand this is.
  const convention = conventions.faceDown.get(player);
  game.lay(seat, convention === 'shown' || hiddenLines[player] ? card : null, line);
  if (card && convention === 'untold') seat.due = 0;
}
