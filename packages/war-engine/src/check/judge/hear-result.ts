// Judges how a game ends: its result, what follows that, and a text that stops without one.
import { grouped, plural } from '@campus/input';
import type { Cap, Remark, Tie, Win } from '../facts';
import { Fault } from './fault';
import type { FollowedGame } from './followed-game';
import type { Hearing } from './hearing';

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
const mayEnd = ({ known }: Hearing, game: FollowedGame): boolean =>
  game.ending !== null || (known.cap === null && game.stage === 'between');

function isRightResult(hearing: Hearing, game: FollowedGame, fact: Result): boolean {
  if (!mayEnd(hearing, game)) return false;
  const { winner, reason } = game.ending ?? { winner: game.winnerAtCap, reason: 'round-cap' };
  if (fact.type === 'cap') return reason === 'round-cap';
  if (fact.type === 'tie') return winner === null;
  return winner !== null && (fact.player === winner) === (fact.type === 'win');
}

function wrongEnd({ known }: Hearing, game: FollowedGame, claim: string, line: number): Fault {
  const state = game.describeState();
  if (game.ending) {
    return new Fault('end', line, `the line says that ${claim}, but ${outcomeOf(game.ending.winner)}: ${state}.`);
  }

  let should = 'The next round should come.';
  if (game.stage !== 'between') should = `The ${game.stage === 'war' ? 'war' : 'round'} should be played out.`;
  else if (known.cap === null) {
    should = `Only a round cap can end the game here, and then ${outcomeOf(game.winnerAtCap)}.`;
  }
  return new Fault(
    'end',
    line,
    `${state}, but the line says that ${claim}. ${game.isAtEndOfDeal ? NEVER_PICKS_UP : should}`,
  );
}

/** Judges the remarks that were held back as remarks about the round, but for those that tell the result. */
function dropPossibleResults({ since }: Hearing, tellsResult?: (fact: Result) => boolean): void {
  for (const { fact, otherwise } of since.possibleResults.splice(0)) if (!tellsResult?.(fact)) otherwise?.();
}

/** Whether the text has told the result, in words that may yet turn out to be about the round. */
export const mayHaveResult = (hearing: Hearing, game: FollowedGame): boolean =>
  hearing.since.possibleResults.some(({ fact }) => isRightResult(hearing, game, fact));

export function hearResult(hearing: Hearing, game: FollowedGame, fact: Result, line: number): void {
  const { since, habits, caps } = hearing;
  const told = since.possibleResults.flatMap((each) => (each.fact.type === 'cap' ? [each.fact.rounds] : []))[0] ?? null;
  dropPossibleResults(hearing, (each) => each === fact || isRightResult(hearing, game, each));
  if (!isRightResult(hearing, game, fact)) throw wrongEnd(hearing, game, claimOf(fact), line);
  if (!game.ending) caps.push({ rounds: game.rounds, told, isAtEndOfDeal: game.isAtEndOfDeal });
  game.ending ??= { winner: game.winnerAtCap, reason: 'round-cap' };
  game.countWars();
  game.cases.add(game.ending.reason);
  habits.results.add(fact.wording);
  since.resultAt = line;
}

export function hearOver(hearing: Hearing, game: FollowedGame, line: number): void {
  hearing.since.endAt ||= line;
  if (mayEnd(hearing, game)) return;
  const told = hearing.since.possibleResults.find(
    ({ fact, isLikelierOfRound }) => !fact.isDoubtful && !isLikelierOfRound,
  );
  if (!told) dropPossibleResults(hearing);
  throw wrongEnd(hearing, game, told ? claimOf(told.fact) : 'the game is over', told?.line ?? line);
}

/** The cap is a result by itself, but who wins there may still be told. */
export function hearCap(hearing: Hearing, game: FollowedGame, fact: Cap, line: number): void {
  const { since, known, habits } = hearing;
  // A win in the last round allowed is a win.
  if (game.ending && game.ending.reason !== 'round-cap') return;
  // "100 rounds played" is no cap in a program that has played on after it.
  if (fact.isDoubtful && habits.familiar.has(fact.wording)) return;
  since.possibleResults.push({ fact, line, otherwise: () => habits.familiar.add(fact.wording) });
  if (fact.isDoubtful) return;
  since.endAt ||= line;
  if (!isRightResult(hearing, game, fact)) throw wrongEnd(hearing, game, claimOf(fact), line);

  // Programs count from 0 or 1, and some count the cards of a war as rounds.
  const most = game.rounds + 1 + game.wars * (known.rules.faceDown + 1);
  if (fact.rounds !== null && (fact.rounds < game.rounds - 1 || fact.rounds > most)) {
    const played = plural(game.rounds, 'round');
    throw new Fault(
      'end',
      line,
      `the line tells a cap of ${grouped(fact.rounds)} rounds, but the game has had ${played}.`,
    );
  }
}

export function hearAfterResult(
  hearing: Hearing,
  game: FollowedGame,
  fact: Remark,
  line: number,
  isToldAgain: boolean,
): void {
  const { since, habits, earlier } = hearing;
  if (fact.isDoubtful || (fact.type !== 'win' && fact.type !== 'loss' && fact.type !== 'tie')) return;
  const isOfRound =
    fact.scope === 'round' ||
    fact.scope === 'war-round' ||
    (fact.scope !== 'game' && habits[fact.type === 'tie' ? 'ties' : 'pots'].has(fact.wording));
  if (isOfRound && !habits.results.has(fact.wording)) {
    if (!isToldAgain) return;
    throw new Fault('end', line, `another round is told, but the game ended in line ${since.resultAt}.`);
  }
  // After several games, other words may sum them up.
  if (isRightResult(hearing, game, fact) || (earlier.games > 0 && !habits.results.has(fact.wording))) return;
  const result = `the game ended in line ${since.resultAt}, and ${outcomeOf(game.ending!.winner)}`;
  throw new Fault('end', line, `the line says that ${claimOf(fact)}, but ${result}.`);
}

/** Whether a card that is laid now comes after the game's end. If not, all that was held back is judged. */
export function endsBeforePlay(hearing: Hearing, game: FollowedGame): boolean {
  const { since, reading } = hearing;
  if (since.resultAt || since.endAt) return true;
  if (game.ending && (game.stage !== 'broken' || since.isPotTold)) return true;
  if (since.possibleResults.length === 0) return false;
  if (mayHaveResult(hearing, game) && reading.takes('ends')) return true;
  dropPossibleResults(hearing);
  return false;
}

/** Ends a game at the end of the text, or at a card that is laid in line `playAt`. */
export function closeGame(hearing: Hearing, game: FollowedGame, playAt?: number): void {
  const { since, habits } = hearing;
  if (!since.resultAt) {
    const held = since.possibleResults;
    // Before a crash, only plain and new words are taken for a result.
    const right = held.filter(
      ({ fact }) =>
        isRightResult(hearing, game, fact) && !(since.crashAt && (fact.isDoubtful || habits.pots.has(fact.wording))),
    );
    const told =
      right.find(({ fact }) => !fact.isDoubtful) ??
      held.find(
        ({ fact, isLikelierOfRound }) => !fact.isDoubtful && !isLikelierOfRound && !isRightResult(hearing, game, fact),
      ) ??
      right[0];
    if (!told) {
      dropPossibleResults(hearing);
      throw noResult(hearing, game, playAt);
    }
    const later = held.splice(held.indexOf(told) + 1);
    hearResult(hearing, game, told.fact, told.line);
    for (const { fact, line } of later) hearAfterResult(hearing, game, fact, line, false);
  }
  const { misfit, pickups } = game.pickups;
  hearing.pickups = pickups;
  if (misfit) hearing.misfit ??= { fault: misfit, progress: hearing.progress };
}

function noResult({ since, suspects, lastAt }: Hearing, game: FollowedGame, playAt: number | undefined): Fault {
  const winner = game.ending?.winner ?? null;
  const mayBeResult = suspects.find(({ about }) => about === 'player' || (about === 'anything' && winner === null));
  if (mayBeResult && !since.crashAt && (game.ending || game.stage === 'between')) {
    const example = winner === null ? '"the game is a draw"' : `"player ${winner} wins the game"`;
    return new Fault('unreadable', mayBeResult.line, `no result can be read from it. Write one as in ${example}.`);
  }

  const state = game.describeState();
  if (playAt !== undefined) {
    if (!game.ending) return new Fault('end', since.endAt, `${state}, but the line says that the game is over.`);
    return new Fault('end', playAt, `a card is played, but the game is over: ${state}. Its result should come.`);
  }
  if (game.ending) {
    return new Fault('stop', lastAt, `the game stops without its result: ${state}, so ${outcomeOf(winner)}.`);
  }
  const advice = game.isAtEndOfDeal ? ` ${NEVER_PICKS_UP}` : '';
  return new Fault('stop', lastAt, `${state}, but the game stops here without a result.${advice}`);
}
