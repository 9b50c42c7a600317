// The status, line and problem of a text that is not valid.
import { listed } from '@campus/input';
import type { Hearing } from './judge/hearing';
import type { Finding } from './judge/judge';
import { asShown, eachLine } from './reader/lines';
import { isBeyondDoubt, type Style } from './reader/survey';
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

const crashIn = (text: string, { since }: Hearing): string =>
  since.crashAt && !since.resultAt ? ` Line ${since.crashAt} shows a crash: ${quote(text, since.crashAt)}.` : '';

/** A text without a round is a mistake only if it plainly has none: if it is empty, or the program crashed first. */
function withoutRounds(text: string, hearing: Hearing): Outcome {
  const { suspects, since } = hearing;
  const [ofCard, ofPlayer] = ['card', 'player'].map((wanted) => suspects.find(({ about }) => about === wanted));
  if (!ofCard && (since.crashAt || text.trim() === '')) {
    return mistake(since.crashAt || 1, `the text has no round in it.${crashIn(text, hearing)}`);
  }
  const line = (ofCard ?? ofPlayer ?? suspects[0])?.line ?? 1;
  return unreadable(text, line, `no play can be read, here or elsewhere. ${HOW_TO_PLAY}`);
}

/** `advice` names a rule under which the text is valid. */
export function describeFault(text: string, finding: Finding, advice: string, style: Style): Outcome {
  const { fatal, hearing } = finding;
  const { kind, line, message } = finding.fault!;
  if (kind === 'unreadable') return unreadable(text, line, message);
  if (!hearing.game) return withoutRounds(text, hearing);
  // If not even the first round comes together, what was taken for names and cards may be something else.
  const isFirstOpening = finding.progress.rounds === 0 && hearing.game.stage === 'opening';
  if (!isBeyondDoubt(style) && isFirstOpening && (kind === 'turn' || kind === 'winner')) {
    return unreadable(text, line, `no whole round can be read. ${HOW_TO_PLAY}`);
  }
  // Two players lay about as many cards each, so if these do not, their names were not found.
  const [first = 0, second = 0] = [1, 2].map((seat) => style.plays.filter(({ player }) => player === seat).length);
  if (kind === 'turn' && hearing.game.seats.length === 2 && Math.max(first, second) > 2 * Math.min(first, second) + 3) {
    return unreadable(text, line, `the plays do not come from two different names by turns. ${HOW_TO_PLAY}`);
  }

  if (!fatal) return mistake(line, `${message} The whole text fits another pickup: ${listed(hearing.pickups)}.`);
  if (fatal.line > line) return mistake(line, `${message} Another pickup fits as far as line ${fatal.line - 1}.`);
  return mistake(line, message + (kind === 'stop' ? crashIn(text, hearing) : '') + advice);
}
