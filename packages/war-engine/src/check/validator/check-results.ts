// Checks how a game ends: its result, what follows that, and a text that stops without one.
import { grouped, plural } from '@campus/input';
import { cardsInWar } from '../../rules/decisions';
import type { Cap, Remark, Tie, Win } from '../facts';
import { Fault } from './fault';
import type { FollowedGame } from './followed-game';
import type { CheckState } from './state';

type Result = Win | Tie | Cap;

const NEVER_PICKS_UP = 'The dealt cards have just run out, so it may never pick up the cards that were won.';

const outcomeOf = (winner: number | null): string => (winner === null ? 'the game is a draw' : `player ${winner} wins`);

function claimOf(fact: Result): string {
  if (fact.type === 'cap') return 'the cap is reached';
  return fact.type === 'tie'
    ? outcomeOf(null)
    : `player ${fact.player} ${fact.type === 'win' ? 'wins' : 'loses'} the game`;
}

/** Whether a game may end here: by its cards, or at a cap that was not given. */
const mayEnd = ({ known }: CheckState, game: FollowedGame): boolean =>
  game.ending !== null || (known.cap === null && game.stage === 'between');

function isRightResult(state: CheckState, game: FollowedGame, fact: Result): boolean {
  if (!mayEnd(state, game)) return false;
  const { winner, reason } = game.ending ?? game.endingAtCap;
  if (fact.type === 'cap') return reason === 'round-cap';
  if (fact.type === 'tie') return winner === null;
  return winner !== null && (fact.player === winner) === (fact.type === 'win');
}

function wrongEnd({ known }: CheckState, game: FollowedGame, claim: string, line: number): Fault {
  const situation = game.describeState();
  if (game.ending) {
    return new Fault('end', line, `the line says that ${claim}, but ${outcomeOf(game.ending.winner)}: ${situation}.`);
  }

  let should = 'The next round should come.';
  if (game.stage !== 'between') should = `The ${game.stage === 'war' ? 'war' : 'round'} should be played out.`;
  else if (known.cap === null) {
    should = `Only a round cap can end the game here, and then ${outcomeOf(game.endingAtCap.winner)}.`;
  }
  const problem = `${situation}, but the line says that ${claim}. ${game.isAtEndOfDeal ? NEVER_PICKS_UP : should}`;
  return new Fault('end', line, problem);
}

/** Checks the remarks that were held back as remarks about the round, but for those that tell the result. */
function dropPossibleResults({ since }: CheckState, tellsResult?: (fact: Result) => boolean): void {
  for (const { fact, otherwise } of since.possibleResults.splice(0)) if (!tellsResult?.(fact)) otherwise?.();
}

/** Whether the text has told the result, in words that may yet turn out to be about the round. */
export const mayHaveResult = (state: CheckState, game: FollowedGame): boolean =>
  state.since.possibleResults.some(({ fact }) => isRightResult(state, game, fact));

export function checkResult(state: CheckState, game: FollowedGame, fact: Result, line: number): void {
  const { since, conventions, caps } = state;
  const told = since.possibleResults.flatMap((each) => (each.fact.type === 'cap' ? [each.fact.rounds] : []))[0] ?? null;
  dropPossibleResults(state, (each) => each === fact || isRightResult(state, game, each));
  if (!isRightResult(state, game, fact)) throw wrongEnd(state, game, claimOf(fact), line);
  if (!game.ending) caps.push({ rounds: game.rounds, told, isAtEndOfDeal: game.isAtEndOfDeal });
  game.ending ??= game.endingAtCap;
  game.countWars();
  game.cases.add(game.ending.reason);
  conventions.results.add(fact.wording);
  since.resultAt = line;
}

export function checkGameOver(state: CheckState, game: FollowedGame, line: number): void {
  state.since.endAt ||= line;
  if (mayEnd(state, game)) return;
  const told = state.since.possibleResults.find(
    ({ fact, isLikelierOfRound }) => !fact.isAmbiguous && !isLikelierOfRound,
  );
  if (!told) dropPossibleResults(state);
  throw wrongEnd(state, game, told ? claimOf(told.fact) : 'the game is over', told?.line ?? line);
}

/** The cap is a result by itself, but who wins there may still be told. */
export function checkCap(state: CheckState, game: FollowedGame, fact: Cap, line: number): void {
  const { since, known, conventions } = state;
  // A win in the last round allowed is a win.
  if (game.ending && game.ending.reason !== 'round-cap') return;
  // "100 rounds played" is no cap in a program that has played on after it.
  if (fact.isAmbiguous && conventions.harmless.has(fact.wording)) return;
  since.possibleResults.push({ fact, line, otherwise: () => conventions.harmless.add(fact.wording) });
  if (fact.isAmbiguous) return;
  since.endAt ||= line;
  if (!isRightResult(state, game, fact)) throw wrongEnd(state, game, claimOf(fact), line);

  // Programs count from 0 or 1, and some count the cards of a war as rounds.
  const most = game.rounds + 1 + game.wars * cardsInWar(known.rules);
  if (fact.rounds !== null && (fact.rounds < game.rounds - 1 || fact.rounds > most)) {
    const played = plural(game.rounds, 'round');
    const problem = `the line tells a cap of ${grouped(fact.rounds)} rounds, but the game has had ${played}.`;
    throw new Fault('end', line, problem);
  }
}

export function checkAfterResult(
  state: CheckState,
  game: FollowedGame,
  fact: Remark,
  line: number,
  isToldAgain: boolean,
): void {
  const { since, conventions, earlier } = state;
  if (fact.isAmbiguous || (fact.type !== 'win' && fact.type !== 'loss' && fact.type !== 'tie')) return;
  const isOfRound =
    fact.scope === 'round' ||
    fact.scope === 'war-round' ||
    (fact.scope !== 'game' && conventions[fact.type === 'tie' ? 'ties' : 'pots'].has(fact.wording));
  if (isOfRound && !conventions.results.has(fact.wording)) {
    if (!isToldAgain) return;
    throw new Fault('end', line, `another round is told, but the game ended in line ${since.resultAt}.`);
  }
  // After several games, other words may sum them up.
  if (isRightResult(state, game, fact) || (earlier.games > 0 && !conventions.results.has(fact.wording))) return;
  const result = `the game ended in line ${since.resultAt}, and ${outcomeOf(game.ending!.winner)}`;
  throw new Fault('end', line, `the line says that ${claimOf(fact)}, but ${result}.`);
}

/** Whether a card that is laid now comes after the game's end. If not, all that was held back is checked. */
export function endsBeforePlay(state: CheckState, game: FollowedGame): boolean {
  const { since } = state;
  if (since.resultAt || since.endAt) return true;
  if (game.ending && (game.stage !== 'broken' || since.isPotTold)) return true;
  if (since.possibleResults.length === 0) return false;
  if (mayHaveResult(state, game) && state.assumes('ends')) return true;
  dropPossibleResults(state);
  return false;
}

/** Ends a game at the end of the text, or at a card that is laid in line `playAt`. */
export function closeGame(state: CheckState, game: FollowedGame, playAt?: number): void {
  const { since, conventions } = state;
  if (!since.resultAt) {
    const held = since.possibleResults;
    // Before a crash, only plain and new words are taken for a result.
    const right = held.filter(
      ({ fact }) =>
        isRightResult(state, game, fact) &&
        !(since.crashAt && (fact.isAmbiguous || conventions.pots.has(fact.wording))),
    );
    const told =
      right.find(({ fact }) => !fact.isAmbiguous) ??
      held.find(
        ({ fact, isLikelierOfRound }) => !fact.isAmbiguous && !isLikelierOfRound && !isRightResult(state, game, fact),
      ) ??
      right[0];
    if (!told) {
      dropPossibleResults(state);
      throw noResult(state, game, playAt);
    }
    const later = held.splice(held.indexOf(told) + 1);
    checkResult(state, game, told.fact, told.line);
    for (const { fact, line } of later) checkAfterResult(state, game, fact, line, false);
  }
  const { pickupFault, pickups } = game.pickups;
  state.pickups = pickups;
  if (pickupFault) state.pickupFault ??= { fault: pickupFault, progress: state.progress };
}

function noResult({ since, unreadLines, lastAt }: CheckState, game: FollowedGame, playAt: number | undefined): Fault {
  const winner = game.ending?.winner ?? null;
  const mayBeResult = unreadLines.find(({ about }) => about === 'player' || (about === 'anything' && winner === null));
  if (mayBeResult && !since.crashAt && (game.ending || game.stage === 'between')) {
    const example = winner === null ? '"the game is a draw"' : `"player ${winner} wins the game"`;
    return new Fault('unreadable', mayBeResult.line, `no result can be read from it. Write one as in ${example}.`);
  }

  const situation = game.describeState();
  if (playAt !== undefined) {
    if (!game.ending) return new Fault('end', since.endAt, `${situation}, but the line says that the game is over.`);
    return new Fault('end', playAt, `a card is played, but the game is over: ${situation}. Its result should come.`);
  }
  if (game.ending) {
    return new Fault('stop', lastAt, `the game stops without its result: ${situation}, so ${outcomeOf(winner)}.`);
  }
  const advice = game.isAtEndOfDeal ? ` ${NEVER_PICKS_UP}` : '';
  return new Fault('stop', lastAt, `${situation}, but the game stops here without a result.${advice}`);
}
