// What a line says besides its cards: who wins, a tie, too few cards, the end.
import type { Remark } from '../facts';
import { clausesOf, numberIn, type Clause } from './clauses';
import { memoizedForAllTexts } from './memoized';
import { COUNTS, SAYS_WIN } from './vocabulary';
import { winsIn } from './wins';

/** A remark before it has its wording. */
export type Said = Remark extends infer Each ? (Each extends Remark ? Omit<Each, 'wording'> : never) : never;

const NO_WINNER = /* @__PURE__ */ new RegExp(
  [
    '\\b(?:no ?one|nobody|neither|no player|both|everyone)(?: [a-z]+){0,2} (?:wins?|won|loses?|lost|winner)\\b',
    '\\b(?:no|without|not)(?: [a-z]+){0,2} (?:winner|victor)\\b',
    '\\bwinner(?: is| could| can)?(?: :)? (?:none|nobody|no one|tie|draw|not)\\b',
  ].join('|'),
);

/** "Draw" is also what a player does with a card. */
const TIE =
  /\b(?:tie|tied|stalemate|truce|call it even|deadlock(?:ed)?|undecided|drawn(?<=\b(?:game|match)\b.{1,30})|drawn(?= game)|(?<!@\d+ )draw(?! (?:a|an|the|your|cards?|again|from|next|another|\d+|§)\b)|(?<=\ba )draw|draw$)\b(?! break)/;
/** A clause that says nothing but that there is a tie or a war. */
const PLAINLY =
  /^(?:(?:it|is|a|the|this|there|we|have|ends?|ended|in|after|\d+ rounds?|round|war|tie|tied|draw|:) ?)+$/;

function tiesIn({ text }: Clause, shape: string): Said[] {
  const isDoubtful = !PLAINLY.test(text) && !/^(?:no ?one|nobody|neither player) wins$/.test(text);
  if (TIE.test(text) || NO_WINNER.test(text)) {
    const scope = /\bgame\b(?! \d)/.test(text) ? 'game' : /\b(?:round|war)\b(?! limit)/.test(text) ? 'round' : null;
    const isScore = /\b(?:score|currently|now|so far|tied at|tied up)\b/.test(text);
    return isScore ? [] : [{ type: 'tie', scope, isDoubtful: isDoubtful && scope !== 'game' }];
  }
  return /\bwa+r+\b/.test(text) ? [{ type: 'war', isDoubtful: isDoubtful || /\bend|(?<!@)\d/.test(shape) }] : [];
}

/** Each is said of those who lack cards, "neither has enough" included. */
const TOO_FEW = /* @__PURE__ */ new RegExp(
  [
    '\\b(?:not|neither|no one|nobody|lacks?)(?: [a-z]+){0,3} (?:enough|sufficient)\\b',
    '\\b(?:insufficient|too few|short o[fn] cards|lacks the cards|(?:less|fewer) than [1-5] cards)\\b',
    '\\b(?:can not|unable to)(?: [a-z]+){0,3} (?:continue|go on|war|fight)\\b',
  ].join('|'),
);
/** Each is said of those who have none, so "neither is out" tells nothing. */
const NONE_LEFT =
  /\b(?:(?:out of|no|no more|not have any) cards?|(?:ran|runs?) out(?! of (?!cards))|(?:is|are) out(?! of (?!the game))|eliminated)\b/;
const MAYBE_SHORT = /\b(?:empty|can not|unable to)\b/;
/** An empty hand is no lack of cards while there is a won pile. */
const NOT_SHORT = /shuffl|\b(?:piles?|discards?|refill[a-z]*|winnings|almost|nearly|running)\b/;
const NOBODY = /\b(?:neither|no one|nobody|no player)\b/;

function shortsIn({ text }: Clause): Said[] {
  const tooFew = TOO_FEW.exec(text);
  const sure = tooFew ?? NONE_LEFT.exec(text);
  const match = sure ?? MAYBE_SHORT.exec(text);
  if (!match) return [];
  const before = text.slice(0, match.index);
  if (!tooFew && (NOBODY.test(before) || /\b(?:not|never) (?:[a-z]+ )?$/.test(before))) return [];

  const [, subject, between = ''] = /(?<!\bor )@(\d+) ([^@]*)$/.exec(before) ?? [];
  const isTheirs = subject && !SAYS_WIN.test(between) && !/\b(?:opponent|other)\b/.test(between);
  const named = isTheirs ? Number(subject) : numberIn(/\b(?:for|in) @(\d+)/.exec(text));
  const isEveryone = NOBODY.test(text) || /(?<!or )\bboth\b/.test(text);
  return [{ type: 'short', player: isEveryone ? 'everyone' : (named ?? 'someone'), isDoubtful: !sure }];
}

const REACHED = 'reach(?:ed|ing|es)?|exceed(?:ed|ing|s)?|hit|met|passed|surpassed';
const CAP = /* @__PURE__ */ new RegExp(
  `^(?=.*\\b(?:limit|max|maximum|cap)\\b).*\\b(?:${REACHED})\\b|\\b(?:too many|out of|no more) (?:rounds|turns|time)\\b`,
);
const MAYBE_CAP = /* @__PURE__ */ new RegExp(
  '\\b(?:too long|time(?: is)? up|times up|timed? ?out|infinite|endless|forever|loop|suspended|called off|abandoned' +
    `|stopp(?:ed|ing)|halted|limit|maximum|not finished|(?:${REACHED}|over|after|more than) \\d+ (?:rounds|turns)` +
    `|\\d+ (?:rounds|turns)(?: have| has| were)?(?: been)? (?:${REACHED}|elapsed|played|completed))\\b`,
);
const OVER =
  /\bgame(?: (?!not|never|almost|nearly|may|can)[a-z]+){0,2} (?:over|ends?|ended|finished|completed?)\b(?!(?: :| is)? (?:false|no|0)\b)|\b(?:end of(?: the)?|ending(?: the)?) game\b|^the end$/;
const NEW_GAME = /\b(?:(?:new|another|next) game|again|welcome|game \d+|dealing|shuffling)\b/;

function endsIn({ text }: Clause): Said[] {
  const said: Said[] = OVER.test(text) ? [{ type: 'over', isDoubtful: false }] : [];
  const isSure = CAP.test(text);
  if (!isSure && !MAYBE_CAP.test(text)) return said;
  const rounds = numberIn(/(?<![@\d])(\d+)(?= rounds?\b|(?<=round limit of \d+))/.exec(text));
  return [{ type: 'cap', rounds: isSure ? rounds : null, isDoubtful: !isSure }, ...said];
}

function findRemarks(shape: string): readonly Said[] {
  return clausesOf(shape).flatMap((clause): Said[] => {
    const newGame: Said[] = NEW_GAME.test(clause.text) ? [{ type: 'new-game', isDoubtful: true }] : [];
    if (clause.isIdle) return newGame;
    const wins = NO_WINNER.test(clause.text) ? [] : winsIn(clause);
    const shorts = NOT_SHORT.test(shape) ? [] : shortsIn(clause);
    const isAboutMore = shorts.length > 0 || wins.length > 0;
    const ties = tiesIn(clause, shape).filter((tie) => !isAboutMore || (tie.type === 'tie' && wins.length === 0));
    // "Wins after 200 rounds" tells no cap.
    const ends = endsIn(clause).filter(({ isDoubtful }) => !isDoubtful || wins.length === 0);
    return [...(wins.length > 0 ? [] : newGame), ...ends, ...shorts, ...wins, ...ties];
  });
}

/** The remarks of a line whose names are seats, in order. */
export const remarksIn = /* @__PURE__ */ memoizedForAllTexts(findRemarks);

const COUNT = /* @__PURE__ */ new RegExp(
  `\\b(?:\\d+ cards?|(?:${COUNTS}|cards|rounds?|turn|hand|deck|pile)\\b[^@]{0,20} \\d+)\\b|@\\d+ (?:[:,] |has )?\\d+`,
);
const COURTESY = /\b(?:thanks?|bye|goodbye|press|enter|exit|exiting|quit|again)\b/;

export const isCount = (shape: string): boolean => COUNT.test(shape);

/** What a line that tells nothing may have been meant to tell. Null for a count, a prompt or a rule across the page. */
export function unknownIn(shape: string): Said | null {
  let about: 'card' | 'player' | 'anything' = shape.includes('@') ? 'player' : 'anything';
  if (shape.includes('§')) about = 'card';
  else if (SAYS_WIN.test(shape)) about = 'player';
  else if (isCount(shape) || COURTESY.test(shape) || !/[@\p{L}]/u.test(shape)) return null;
  return { type: 'unknown', about, isDoubtful: true };
}
