// A verdict in words: the problem of a text that is not valid, and notes on what was assumed.
import { grouped, listed, plural } from '@campus/input';
import { cardsInWar } from '../rules/decisions';
import { asShown, eachLine } from './reader/lines';
import type { Names } from './reader/names';
import { isUnambiguous, type Style } from './reader/style';
import type { AssumedCap, CheckState } from './validator/state';
import type { Finding } from './validator/validate';
import type { Verdict } from './verdict';

type Outcome = Pick<Verdict, 'status' | 'line' | 'problem'>;

const LONGEST_QUOTE = 80;
const HOW_TO_PLAY = 'A play names a player and a card, as in "player 1 plays 4 of Spades".';

function quote(text: string, wanted: number): string {
  let shown = '';
  eachLine(text, (line, number) => {
    if (number === wanted) shown = asShown(line);
    return number >= wanted;
  });
  return JSON.stringify(shown.length > LONGEST_QUOTE ? `${shown.slice(0, LONGEST_QUOTE)}…` : shown);
}

const mistake = (line: number, problem: string): Outcome => ({
  status: 'mistake',
  line,
  problem: `Line ${line}: ${problem}`,
});

const unreadable = (text: string, line: number, problem: string): Outcome => ({
  status: 'unreadable',
  line,
  problem: `Line ${line}, ${quote(text, line)}: ${problem}`,
});

const crashIn = (text: string, { since }: CheckState): string =>
  since.crashAt && !since.resultAt ? ` Line ${since.crashAt} shows a crash: ${quote(text, since.crashAt)}.` : '';

/** A text without a round is a mistake only if it plainly has none: if it is empty, or the program crashed first. */
function withoutRounds(text: string, state: CheckState): Outcome {
  const { unreadLines, since } = state;
  const [ofCard, ofPlayer] = ['card', 'player'].map((wanted) => unreadLines.find(({ about }) => about === wanted));
  if (!ofCard && (since.crashAt || text.trim() === '')) {
    return mistake(since.crashAt || 1, `the text has no round in it.${crashIn(text, state)}`);
  }
  const line = (ofCard ?? ofPlayer ?? unreadLines[0])?.line ?? 1;
  return unreadable(text, line, `no play can be read, here or elsewhere. ${HOW_TO_PLAY}`);
}

/** `advice` names a rule under which the text is valid. */
export function describeFault(text: string, finding: Finding, advice: string, style: Style): Outcome {
  const { fatal, state } = finding;
  const { kind, line, message } = finding.fault!;
  if (kind === 'unreadable') return unreadable(text, line, message);
  if (!state.game) return withoutRounds(text, state);
  // If not even the first round comes together, what was taken for names and cards may be something else.
  const isFirstOpening = finding.progress.rounds === 0 && state.game.stage === 'opening';
  if (!isUnambiguous(style) && isFirstOpening && (kind === 'turn' || kind === 'winner')) {
    return unreadable(text, line, `no whole round can be read. ${HOW_TO_PLAY}`);
  }
  // Two players lay about as many cards each, so if these do not, their names were not found.
  const [first = 0, second = 0] = [1, 2].map((seat) => style.plays.filter(({ player }) => player === seat).length);
  if (kind === 'turn' && state.game.seats.length === 2 && Math.max(first, second) > 2 * Math.min(first, second) + 3) {
    return unreadable(text, line, `the plays do not come from two different names by turns. ${HOW_TO_PLAY}`);
  }

  if (!fatal) return mistake(line, `${message} The whole text fits another pickup: ${listed(state.pickups)}.`);
  if (fatal.line > line) return mistake(line, `${message} Another pickup fits as far as line ${fatal.line - 1}.`);
  return mistake(line, message + (kind === 'stop' ? crashIn(text, state) : '') + advice);
}

const MOST_CAPS = 5;

function capNotes(caps: readonly AssumedCap[]): string[] {
  const [first] = caps;
  if (!first) return [];
  const all = [...new Set(caps.map(({ rounds }) => grouped(rounds)))];
  const several = all.length > MOST_CAPS ? `${all.length} different numbers of` : listed(all, 'and');
  return [
    all.length === 1
      ? `A game stops after ${plural(first.rounds, 'round')} with cards left, which is right only if that is the program's cap.`
      : `Games stop after ${several} rounds with cards left, which is right only if each had that cap.`,
    ...(first.told !== null && first.told !== first.rounds
      ? [`The text itself gives the cap as ${grouped(first.told)}.`]
      : []),
    ...(first.isAtEndOfDeal
      ? ['The dealt cards run out just there, so the program may never pick up the cards that were won.']
      : []),
  ];
}

/** Messages speak of seats, so names are tied to theirs. */
export function nameNotes(names: Names): string[] {
  const seats = new Map([...names].toReversed().map(([name, seat]) => [seat, name.replace('@', 'player ')]));
  const named = [...seats].filter(([seat, name]) => name !== `player ${seat}`).sort(([a], [b]) => a - b);
  const each = named.map(([seat, name]) => `player ${seat} is "${name[0]!.toUpperCase()}${name.slice(1)}"`);
  return each.length > 0 ? [`In this verdict, ${listed(each, 'and')}.`] : [];
}

export function notesOn({ state, fault }: Finding): string[] {
  const { caps, pickups, conventions, known, since } = state;
  const notes = capNotes(caps);
  if (fault) return notes;
  if (!known.named && pickups.length === 1) {
    notes.push('Only a won pile explains the text: the cards won are set aside, and shuffled when the hand is empty.');
  }
  if (conventions.unseenAt) notes.push('The cards that decide a war are not shown, so its winner is taken on trust.');
  if (state.assumed.has('early')) {
    notes.push('The winner of a round is named before its cards, and is not checked.');
  }
  if (state.assumed.has('uncounted')) {
    notes.push(
      `A war is taken to have ${plural(cardsInWar(known.rules) - 1, 'card')} face down, whatever the number of lines.`,
    );
  }
  if (since.crashAt > since.resultAt) notes.push(`Line ${since.crashAt} shows a crash after the result.`);
  return notes;
}
