// Judges what a text says of a round: who wins it, a tie, too few cards. The same words may tell the result instead.
import type { Remark, Short, Sign, Tie, Win } from '../facts';
import { Fault } from './fault';
import type { FollowedGame, FollowedSeat } from './followed-game';
import { unreadableCard } from './hear-lay';
import { hearAfterResult, hearCap, hearOver, hearResult, mayHaveResult } from './hear-result';
import { hidesDeciders } from './hear-war';
import type { Hearing } from './hearing';

/** A remark is only checked against so many others for being told twice, which keeps the time linear. */
const MOST_REMEMBERED = 20;

export function hearRemark(hearing: Hearing, fact: Remark, line: number): void {
  const { game, since } = hearing;
  if (fact.type === 'unreadable') throw unreadableCard(line);
  if (fact.type === 'unknown') return hearing.suspect(line, fact.wording, fact.about);
  if (fact.type === 'crash') {
    if (!since.crashAt || (since.isCrashVague && !fact.isDoubtful)) {
      [since.crashAt, since.isCrashVague] = [line, fact.isDoubtful];
    }
    return;
  }
  // All before a game's first card is a banner.
  if (!game && fact.type === 'win' && fact.scope !== 'game') {
    hearing.earlyWins = [hearing.earlyWins[0] ?? line, line];
  }
  if (!game || (since.isNewGameTold && fact.type !== 'win' && fact.type !== 'loss')) return;

  const key = `${fact.type} ${fact.wording}`;
  const isToldAgain = since.wordings.includes(key);
  if (!isToldAgain && since.wordings.length < MOST_REMEMBERED) since.wordings.push(key);
  if (fact.type === 'new-game') return void (since.isNewGameTold = since.resultAt > 0 || mayHaveResult(hearing, game));
  if (since.resultAt && fact.type !== 'short') return hearAfterResult(hearing, game, fact, line, isToldAgain);

  if (!fact.isDoubtful) hearing.lastAt = line;
  if (fact.type === 'win' || fact.type === 'loss') hearWin(hearing, game, fact, line, isToldAgain);
  else if (fact.type === 'short') hearShort(hearing, game, fact, line);
  else if (fact.type === 'cap') hearCap(hearing, game, fact, line);
  else if (fact.type === 'over') hearOver(hearing, game, line);
  else hearTie(hearing, game, fact as Tie | Sign, line, isToldAgain);
}

function hearWin(hearing: Hearing, game: FollowedGame, fact: Win, line: number, isToldAgain: boolean): void {
  const { habits, since, known } = hearing;
  const { type, player, scope, wording, isDoubtful } = fact;
  // One of several who loses has only gone out.
  if (type === 'loss' && known.dealing.holds.length > 2 && game.playing.length > 2) return;
  if (scope === 'game' || (scope === null && since.endAt && !isDoubtful)) return hearResult(hearing, game, fact, line);

  const isUsual = habits.pots.has(wording);
  if (game.stage === 'war' && (isUsual || !isDoubtful)) decideByWords(hearing, game, fact, line);
  const isBroken = game.stage === 'broken';
  // The pot of a war that breaks off may go to the game's winner.
  const taker = isBroken ? game.ending!.winner : (game.taker?.player ?? null);
  const isRight = taker !== null && (player === taker) === (type === 'win');
  const isOfWar = scope === 'war' || scope === 'war-round';

  const judgeAsPot = (): void => {
    if (hearing.reading.taken.has('early')) return;
    const fault = (): Fault => {
      const claim = `player ${player} ${type === 'win' ? 'won' : 'lost'} the ${isOfWar ? 'war' : 'round'}`;
      if (isBroken) return new Fault('end', line, `${claim}, but ${game.describeState()}.`);
      return new Fault(game.taker ? 'winner' : 'turn', line, `${claim}, but ${game.describeCards(player)}.`);
    };
    if (isDoubtful) hearing.record(`${type} ${wording}`, true, isRight ? null : fault);
    else if (!isRight) throw fault();
    if (isRight) habits.pots.add(wording);
    if (!isRight || !isOfWar) return;
    const noWar = (): Fault => new Fault('winner', line, `player ${taker} won a war, but this round had no tie.`);
    hearing.record(`war ${wording}`, false, game.depth > 0 ? null : noWar);
  };

  // The usual words for a pot are the result too where no such pot was won.
  const hasNoSuchPot = isBroken || (game.ending !== null && isOfWar && game.depth === 0);
  if (scope === 'round' || scope === 'war-round' || (isUsual && !isToldAgain && !hasNoSuchPot)) {
    judgeAsPot();
  } else {
    const isLikelierOfRound = !since.isPotTold && (game.rounds <= 1 || (isOfWar && game.depth > 0));
    since.possibleResults.push({ fact, line, otherwise: judgeAsPot, isLikelierOfRound });
  }
  if (isRight && !since.isPotTold) [since.isPotTold, game.takenAt] = [true, line];
}

/** In a program that shows no cards of its wars, the winner is taken on trust until the cards come round. */
function decideByWords(hearing: Hearing, game: FollowedGame, { type, player }: Win, line: number): void {
  const best = game.rivals.filter((rival) => (rival.player === player) === (type === 'win'));
  const isAnnounced = hearing.tieWordings.length > 0 || hearing.hiddenLines.length > 0;
  if (best.length !== 1 || !isAnnounced || !hidesDeciders(hearing, line)) return;
  game.decideUnseen(best, line);
  hearing.afterComparison();
}

function hearTie(hearing: Hearing, game: FollowedGame, fact: Tie | Sign, line: number, isToldAgain: boolean): void {
  const { habits, since } = hearing;
  const { wording, isDoubtful } = fact;
  const isUsual = habits.ties.has(wording);
  // Some call a tie of two cards a "tie game".
  const isOfCards = game.tied.length > 0 && (game.stage === 'war' || isUsual);
  if (fact.type === 'tie' && (since.endAt ? !isDoubtful : fact.scope === 'game' && !isOfCards)) {
    return hearResult(hearing, game, fact, line);
  }
  const key = `${fact.type} ${wording}`;
  if (game.stage === 'war' && hearing.tieWordings.includes(key) && hidesDeciders(hearing, line)) {
    game.decideUnseen(game.rivals, line);
    hearing.afterComparison();
  }

  const isTied = game.tied.length > 0;
  if (isTied && hearing.tieWordings.length < MOST_REMEMBERED) hearing.tieWordings.push(key);
  // A war may also be spoken of once it is over.
  const isRight = isTied || (game.depth > 0 && (isDoubtful || since.isPotTold));
  const judgeAsTie = (): void => {
    const what = fact.type === 'war' ? 'a war' : 'a tie';
    const fault = (): Fault => new Fault('winner', line, `the line tells ${what}, but ${game.describeCards()}.`);
    const record = hearing.record(key, isDoubtful, isRight ? null : fault);
    if (!isRight) hearing.earlyTie = record;
    if (isTied) habits.ties.add(wording);
  };

  const isRoundDone = since.isPotTold || habits.pots.size === 0;
  const mayBeDraw = isTied && !game.taker ? !isUsual || isToldAgain : !isUsual || (isRoundDone && !isDoubtful);
  if (fact.type === 'tie' && mayBeDraw && (game.stage !== 'war' || fact.scope === 'game')) {
    const isLikelierOfRound = fact.scope !== 'game' && (isTied || !since.isPotTold);
    since.possibleResults.push({ fact, line, otherwise: judgeAsTie, isLikelierOfRound });
  } else if (!(game.ending && since.endAt)) judgeAsTie();
}

function hearShort(hearing: Hearing, game: FollowedGame, { player, wording, isDoubtful }: Short, line: number): void {
  const needed = game.stage === 'war' || game.stage === 'broken' ? hearing.known.rules.faceDown + 1 : 1;
  // A program with a won pile may say so of the hand alone, before it shuffles.
  const key = `short ${wording}`;
  const mayMeanHand = !game.ending || game.ending.reason === 'round-cap' || hearing.records.has(key);
  const isShort = (seat: FollowedSeat): boolean =>
    seat.hasRunShort || (mayMeanHand && game.pickups.inHand(seat.player) < needed);
  const meant = typeof player === 'number' ? game.seats.filter((seat) => seat.player === player) : game.playing;
  const isRight = player === 'everyone' ? meant.every(isShort) : meant.some(isShort);
  const who = { someone: 'a player has', everyone: 'both players have' }[player] ?? `player ${player} has`;
  const fault = (): Fault => new Fault('end', line, `${game.describeState()}, but the line says that ${who} too few.`);
  hearing.record(key, isDoubtful, isRight ? null : fault);
}
