// Checks what a text says of a round: who wins it, a tie, too few cards. The same words may tell the result instead.
import { cardsInWar } from '../../rules/decisions';
import type { Marker, Remark, Short, Tie, Win } from '../facts';
import { hidesDecidingCards, unreadableCard } from './check-lays';
import { checkAfterResult, checkCap, checkGameOver, checkResult, mayHaveResult } from './check-results';
import { Fault } from './fault';
import type { FollowedGame, FollowedSeat } from './followed-game';
import type { CheckState } from './state';

/** A remark is only checked against so many others for being told twice, which keeps the time linear. */
const MOST_REMEMBERED = 20;

export function checkRemark(state: CheckState, fact: Remark, line: number): void {
  const { game, since } = state;
  if (fact.type === 'unreadable') throw unreadableCard(line);
  if (fact.type === 'unknown') return state.noteUnread(line, fact.wording, fact.about);
  if (fact.type === 'crash') {
    if (!since.crashAt || (since.isCrashVague && !fact.isAmbiguous)) {
      [since.crashAt, since.isCrashVague] = [line, fact.isAmbiguous];
    }
    return;
  }
  // All before a game's first card is a banner.
  if (!game && fact.type === 'win' && fact.scope !== 'game') {
    state.earlyWins = [state.earlyWins[0] ?? line, line];
  }
  if (!game || (since.isNewGameTold && fact.type !== 'win' && fact.type !== 'loss')) return;

  const key = `${fact.type} ${fact.wording}`;
  const isToldAgain = since.wordings.includes(key);
  if (!isToldAgain && since.wordings.length < MOST_REMEMBERED) since.wordings.push(key);
  if (fact.type === 'new-game') return void (since.isNewGameTold = since.resultAt > 0 || mayHaveResult(state, game));
  if (since.resultAt && fact.type !== 'short') return checkAfterResult(state, game, fact, line, isToldAgain);

  if (!fact.isAmbiguous) state.lastAt = line;
  if (fact.type === 'win' || fact.type === 'loss') checkWin(state, game, fact, line, isToldAgain);
  else if (fact.type === 'short') checkShort(state, game, fact, line);
  else if (fact.type === 'cap') checkCap(state, game, fact, line);
  else if (fact.type === 'over') checkGameOver(state, game, line);
  else checkTie(state, game, fact as Tie | Marker, line, isToldAgain);
}

function checkWin(state: CheckState, game: FollowedGame, fact: Win, line: number, isToldAgain: boolean): void {
  const { conventions, since, known } = state;
  const { type, player, scope, wording, isAmbiguous } = fact;
  // One of several who loses has only gone out.
  if (type === 'loss' && known.dealing.holds.length > 2 && game.playing.length > 2) return;
  if (scope === 'game' || (scope === null && since.endAt && !isAmbiguous)) return checkResult(state, game, fact, line);

  const isUsual = conventions.pots.has(wording);
  if (game.stage === 'war' && (isUsual || !isAmbiguous)) decideByWords(state, game, fact, line);
  const isBroken = game.stage === 'broken';
  // The pot of a war that breaks off may go to the game's winner.
  const taker = isBroken ? game.ending!.winner : (game.taker?.player ?? null);
  const isRight = taker !== null && (player === taker) === (type === 'win');
  const isOfWar = scope === 'war' || scope === 'war-round';

  const checkAsPot = (): void => {
    if (state.assumed.has('early')) return;
    const fault = (): Fault => {
      const claim = `player ${player} ${type === 'win' ? 'won' : 'lost'} the ${isOfWar ? 'war' : 'round'}`;
      if (isBroken) return new Fault('end', line, `${claim}, but ${game.describeState()}.`);
      return new Fault(game.taker ? 'winner' : 'turn', line, `${claim}, but ${game.describeCards(player)}.`);
    };
    if (isAmbiguous) state.record(`${type} ${wording}`, true, isRight ? null : fault);
    else if (!isRight) throw fault();
    if (isRight) conventions.pots.add(wording);
    if (!isRight || !isOfWar) return;
    const noWar = (): Fault => new Fault('winner', line, `player ${taker} won a war, but this round had no tie.`);
    state.record(`war ${wording}`, false, game.depth > 0 ? null : noWar);
  };

  // The usual words for a pot are the result too where no such pot was won.
  const hasNoSuchPot = isBroken || (game.ending !== null && isOfWar && game.depth === 0);
  if (scope === 'round' || scope === 'war-round' || (isUsual && !isToldAgain && !hasNoSuchPot)) {
    checkAsPot();
  } else {
    const isLikelierOfRound = !since.isPotTold && (game.rounds <= 1 || (isOfWar && game.depth > 0));
    since.possibleResults.push({ fact, line, otherwise: checkAsPot, isLikelierOfRound });
  }
  if (isRight && !since.isPotTold) [since.isPotTold, game.takenAt] = [true, line];
}

/** In a program that shows no cards of its wars, the winner is taken on trust until the cards come round. */
function decideByWords(state: CheckState, game: FollowedGame, { type, player }: Win, line: number): void {
  const best = game.rivals.filter((rival) => (rival.player === player) === (type === 'win'));
  const isAnnounced = state.tieWordings.length > 0 || state.hiddenLines.length > 0;
  if (best.length !== 1 || !isAnnounced || !hidesDecidingCards(state, line)) return;
  game.decideUnseen(best, line);
  state.afterComparison();
}

function checkTie(state: CheckState, game: FollowedGame, fact: Tie | Marker, line: number, isToldAgain: boolean): void {
  const { conventions, since } = state;
  const { wording, isAmbiguous } = fact;
  const isUsual = conventions.ties.has(wording);
  // Some call a tie of two cards a "tie game".
  const isOfCards = game.tied.length > 0 && (game.stage === 'war' || isUsual);
  if (fact.type === 'tie' && (since.endAt ? !isAmbiguous : fact.scope === 'game' && !isOfCards)) {
    return checkResult(state, game, fact, line);
  }
  const key = `${fact.type} ${wording}`;
  if (game.stage === 'war' && state.tieWordings.includes(key) && hidesDecidingCards(state, line)) {
    game.decideUnseen(game.rivals, line);
    state.afterComparison();
  }

  const isTied = game.tied.length > 0;
  if (isTied && state.tieWordings.length < MOST_REMEMBERED) state.tieWordings.push(key);
  // A war may also be spoken of once it is over.
  const isRight = isTied || (game.depth > 0 && (isAmbiguous || since.isPotTold));
  const checkAsTie = (): void => {
    const what = fact.type === 'war' ? 'a war' : 'a tie';
    const fault = (): Fault => new Fault('winner', line, `the line tells ${what}, but ${game.describeCards()}.`);
    const record = state.record(key, isAmbiguous, isRight ? null : fault);
    if (!isRight) state.earlyTie = record;
    if (isTied) conventions.ties.add(wording);
  };

  const isRoundDone = since.isPotTold || conventions.pots.size === 0;
  const mayBeDraw = isTied && !game.taker ? !isUsual || isToldAgain : !isUsual || (isRoundDone && !isAmbiguous);
  if (fact.type === 'tie' && mayBeDraw && (game.stage !== 'war' || fact.scope === 'game')) {
    const isLikelierOfRound = fact.scope !== 'game' && (isTied || !since.isPotTold);
    since.possibleResults.push({ fact, line, otherwise: checkAsTie, isLikelierOfRound });
  } else if (!(game.ending && since.endAt)) checkAsTie();
}

function checkShort(
  state: CheckState,
  game: FollowedGame,
  { player, wording, isAmbiguous }: Short,
  line: number,
): void {
  const needed = game.stage === 'war' || game.stage === 'broken' ? cardsInWar(state.known.rules) : 1;
  // A program with a won pile may say so of the hand alone, before it shuffles.
  const key = `short ${wording}`;
  const mayMeanHand = !game.ending || game.ending.reason === 'round-cap' || state.records.has(key);
  const isShort = (seat: FollowedSeat): boolean =>
    seat.hasRunShort || (mayMeanHand && game.pickups.inHand(seat.player) < needed);
  const meant = typeof player === 'number' ? game.seats.filter((seat) => seat.player === player) : game.playing;
  const isRight = player === 'everyone' ? meant.every(isShort) : meant.some(isShort);
  const who = { someone: 'a player has', everyone: 'both players have' }[player] ?? `player ${player} has`;
  const fault = (): Fault => new Fault('end', line, `${game.describeState()}, but the line says that ${who} too few.`);
  state.record(key, isAmbiguous, isRight ? null : fault);
}
