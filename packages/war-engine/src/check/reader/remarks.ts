// What a line says besides its cards: who wins, a tie, too few cards, the end.
import type { Remark, Scope, Win } from '../facts';
import { memoizedForAllTexts } from './memoized';
import { COUNTS, LOSES, SAYS_WIN, TAKES, WINNER, WINS } from './vocabulary';

/** One part of a sentence, in a line whose names are seats. */
interface Clause {
  readonly text: string;
  /** Whether it tells nothing of this game, being a question or a rule. */
  readonly isIrrelevant: boolean;
  /** The player whom the line has been about, if there is just one. */
  readonly topic: number | null;
  /** The next clause's text. */
  readonly next: string;
}

/** "Wins: 3", "won 80 rounds" and "the win pile" tell no win. */
const TALLIES = /* @__PURE__ */ new RegExp(
  [
    '\\b(?:wins?|won|lost|loses|ties?|tied|draws?|drawn|wars?)(?: so far| a total of)?(?: :)? \\d+\\b(?! (?:cards?|to \\d|vs))',
    '(?<!\\d )\\b(?:rounds|wars|games|battles|hands|turns|times|total|of|most|no) (?:won|wins|lost|tied|drawn|ties|draws)\\b',
    '(?<!\\d )\\bcards (?:(?:they|he|she|you|it|that|have|has|were) )*(?:won|lost|drawn)\\b',
    '(?<![@\\d])\\d+ (?:wins|ties|draws|wars)\\b',
    '\\b(?:win|won|draw|tie|war|winner|victory) (?:rate|count|streak|percentage|ratio|pile|deck|stack|cards?|points?)\\b',
    '\\b(?:won|wins) (?:the )?(?:most|more|fewer)\\b',
    '\\b(?:wins|won|ties|draws)(?: :| by| for)? @\\d+(?: :)? \\d+\\b(?! cards?)',
    '\\b(?:current|last|previous|likely) winner\\b|\\bwinner so far\\b',
    '\\bto (?:win|draw)\\b',
  ].join('|'),
  'g',
);
/** The rules, as a banner gives them. */
const CONDITION =
  /\b(?:if|unless|until|whoever|whenever|whichever)\b|^(?!.*@).*\b(?:when|will|must|before|otherwise)\b/;
/** In "wins the round and the game", the verb serves twice. */
const ONE_VERB = /\b(wins?|won|loses?|lost|takes)((?: [a-z]+){1,3} and(?: [a-z]+){0,2}?) (the game)(?! [a-z])/;

/** Parts a line into clauses, each of which says one thing. */
function clausesOf(shape: string): Clause[] {
  const parts = shape
    .replace(TALLIES, 'count')
    .replace(ONE_VERB, '$1$2 , $1 $3')
    .split(/(?<=[.!?]) /)
    .flatMap((sentence) => {
      const isRule = CONDITION.test(sentence);
      const texts = sentence.split(/[,.!]|\b(?:and|so|but|because|since)\b/).map((text) => text.trim());
      return texts.map((text) => ({ text, isIrrelevant: isRule || text.endsWith('?') }));
    })
    .filter(({ text }) => text);
  const named = new Set<number>();
  return parts.map((part, i) => {
    for (const [, seat] of part.text.matchAll(/@(\d+)/g)) named.add(Number(seat));
    return { ...part, topic: named.size === 1 ? [...named][0]! : null, next: parts[i + 1]?.text ?? '' };
  });
}

const numberIn = (match: RegExpExecArray | null): number | null => (match ? Number(match[1]) : null);

const NOUN = 'game|round|war|tie|hand|trick|turn|one';
const OBJECT = /* @__PURE__ */ new RegExp(
  `^(?: of)?(?: the| that| (this))?(?: whole| entire| final| last| double| card)? (${NOUN})\\b(?: (game(?! over)|round|\\d+)\\b)?`,
);
const SUBJECT = /* @__PURE__ */ new RegExp(`\\b()(${NOUN}|overall|final|grand|ultimate)(?: (\\d+))?(?: is| was)? $`);

function scopeOf(before: string, after: string): Scope {
  const [, isThis, noun, second] = OBJECT.exec(after) ?? SUBJECT.exec(before) ?? [];
  if (!noun) return null;
  // Some call each round a game: "this game", "game 7".
  if (second === 'game' || (noun === 'game' && (isThis || second))) return null;
  if (/game|overall|final|grand|ultimate/.test(noun)) return 'game';
  if (noun !== 'war' && noun !== 'tie') return 'round';
  return second === 'round' ? 'war-round' : 'war';
}

/** The words that can tell a win, each with whether its player may also stand after it, as in "the winner is Ann". */
const WORDS = [
  { type: 'win', isAmbiguous: false, isNoun: false, words: `${WINS}|defeated|beaten|(?:has|have|holds) (?:all|every)` },
  { type: 'loss', isAmbiguous: false, isNoun: false, words: LOSES },
  { type: 'win', isAmbiguous: false, isNoun: true, words: `${WINNER}|congrat[a-z]*` },
  { type: 'loss', isAmbiguous: false, isNoun: true, words: 'loser' },
  {
    type: 'win',
    isAmbiguous: true,
    isNoun: false,
    words: `${TAKES}|keeps|picks up|breaks|higher|bigger|greater|better`,
  },
  { type: 'loss', isAmbiguous: true, isNoun: false, words: 'lower|smaller' },
  { type: 'win', isAmbiguous: true, isNoun: true, words: '(?:go|goes|went|awarded)(?= to)|point(?= for| to)|result' },
] as const;
const ANY_WORD = /* @__PURE__ */ new RegExp(`\\b(?:${WORDS.map(({ words }) => `(${words})`).join('|')})\\b`, 'g');

/** What makes an ambiguous word sure: "takes the pot". */
const THE_POT = /^ (?:the|all|both)(?: of)?(?: the)?(?: \d+)? (?:cards|pot|spoils)\b(?! from| in| out)/;
/** And what makes a sure one ambiguous: "loses a card", "won 30 cards", "has all the luck". */
const SOME_CARDS =
  /^(?:(?:los\w+|won)(?: [a-z\d]+)? cards?\b|(?:has|have|holds) \w+(?! (?:of )?(?:the )?(?:\d+ )?cards?)\b)/;
const FILLERS = /^(?:@\d+ : )?(?:(?:has|have|is|are|the|a|our|you|he|she|they|thus|then|therefore|also) )*$/;

/** The player who does what follows `before`. */
function subjectOf(before: string, { topic }: Clause): number | null {
  return numberIn(/@(\d+) (?:§ )?(?:[a-z\d]+ ){0,5}$/.exec(before)) ?? (FILLERS.test(before) ? topic : null);
}

/** Who a clause says has won or lost, and what. */
function winsIn(clause: Clause): Omit<Win, 'wording'>[] {
  const { text, next } = clause;
  if (text.includes('shuffl') || text.search(ANY_WORD) < 0) return [];
  return [...text.matchAll(ANY_WORD)].flatMap((match) => {
    const { 0: word, index } = match;
    const { type, isAmbiguous, isNoun } = WORDS.find((_, i) => match[i + 1] !== undefined)!;
    const [before, after] = [text.slice(0, index), text.slice(index + word.length)];
    if (/\b(?:not|never) (?:[a-z]+ )?$/.test(before)) return [];

    const isOther = /\b(?:other(?: player)?|opponent) (?:[a-z]+ )?$/.test(before);
    const isPassive = /^(?:defeated|beaten)$/.test(word) && /\b(?:is|was|are|been) $/.test(before);
    const behind = isOther ? clause.topic : subjectOf(before, clause);
    let player = behind;
    if (isNoun && !/\b(?:is|are)(?: [a-z]+){1,2} $/.test(before)) {
      player = numberIn(/^(?: [a-z\d:]+){0,7} @(\d+)/.exec(after)) ?? behind ?? numberIn(/^@(\d+)$/.exec(next));
    } else if (!isPassive && (behind === null || after.startsWith(' by '))) {
      player =
        numberIn((type === 'win' && !isAmbiguous ? /^ (?::|by|for) @(\d+)/ : /^ by @(\d+)/).exec(after)) ?? behind;
    }
    if (player === null) return [];

    const scope = scopeOf(before, after);
    // A number alone after it may make it a tally: "Ann wins (3)".
    const mayBeMore = isAmbiguous
      ? (scope === null || / hand| turn/.test(after)) && !THE_POT.test(after)
      : SOME_CARDS.test(word + after) || (after === '' && /^\d+$/.test(next));
    const isLoss = (type === 'loss' || isPassive) !== isOther;
    return [{ type: isLoss ? 'loss' : 'win', player, scope, isAmbiguous: mayBeMore } as const];
  });
}

/** A remark before it has its wording. */
export type BareRemark = Remark extends infer Each ? (Each extends Remark ? Omit<Each, 'wording'> : never) : never;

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

function tiesIn({ text }: Clause, shape: string): BareRemark[] {
  const isAmbiguous = !PLAINLY.test(text) && !/^(?:no ?one|nobody|neither player) wins$/.test(text);
  if (TIE.test(text) || NO_WINNER.test(text)) {
    const scope = /\bgame\b(?! \d)/.test(text) ? 'game' : /\b(?:round|war)\b(?! limit)/.test(text) ? 'round' : null;
    const isScore = /\b(?:score|currently|now|so far|tied at|tied up)\b/.test(text);
    return isScore ? [] : [{ type: 'tie', scope, isAmbiguous: isAmbiguous && scope !== 'game' }];
  }
  return /\bwa+r+\b/.test(text) ? [{ type: 'war', isAmbiguous: isAmbiguous || /\bend|(?<!@)\d/.test(shape) }] : [];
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

function shortsIn({ text }: Clause): BareRemark[] {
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
  return [{ type: 'short', player: isEveryone ? 'everyone' : (named ?? 'someone'), isAmbiguous: !sure }];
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

function endsIn({ text }: Clause): BareRemark[] {
  const over: BareRemark[] = OVER.test(text) ? [{ type: 'over', isAmbiguous: false }] : [];
  const isSure = CAP.test(text);
  if (!isSure && !MAYBE_CAP.test(text)) return over;
  const rounds = numberIn(/(?<![@\d])(\d+)(?= rounds?\b|(?<=round limit of \d+))/.exec(text));
  return [{ type: 'cap', rounds: isSure ? rounds : null, isAmbiguous: !isSure }, ...over];
}

function findRemarks(shape: string): readonly BareRemark[] {
  return clausesOf(shape).flatMap((clause): BareRemark[] => {
    const newGame: BareRemark[] = NEW_GAME.test(clause.text) ? [{ type: 'new-game', isAmbiguous: true }] : [];
    if (clause.isIrrelevant) return newGame;
    const wins = NO_WINNER.test(clause.text) ? [] : winsIn(clause);
    const shorts = NOT_SHORT.test(shape) ? [] : shortsIn(clause);
    const isAboutMore = shorts.length > 0 || wins.length > 0;
    const ties = tiesIn(clause, shape).filter((tie) => !isAboutMore || (tie.type === 'tie' && wins.length === 0));
    // "Wins after 200 rounds" tells no cap.
    const ends = endsIn(clause).filter(({ isAmbiguous }) => !isAmbiguous || wins.length === 0);
    return [...(wins.length > 0 ? [] : newGame), ...ends, ...shorts, ...wins, ...ties];
  });
}

/** The remarks of a line whose names are seats, in order. */
export const remarksIn = /* @__PURE__ */ memoizedForAllTexts(findRemarks);

const COUNT = /* @__PURE__ */ new RegExp(
  `\\b(?:\\d+ cards?|(?:${COUNTS}|cards|rounds?|turn|hand|deck|pile)\\b[^@]{0,20} \\d+)\\b|@\\d+ (?:[:,] |has )?\\d+`,
);
const PROMPT = /\b(?:thanks?|bye|goodbye|press|enter|exit|exiting|quit|again)\b/;

export const isCount = (shape: string): boolean => COUNT.test(shape);

/** What a line that tells nothing may have been meant to tell. Null for a count, a prompt or a rule across the page. */
export function unknownIn(shape: string): BareRemark | null {
  let about: 'card' | 'player' | 'anything' = shape.includes('@') ? 'player' : 'anything';
  if (shape.includes('§')) about = 'card';
  else if (SAYS_WIN.test(shape)) about = 'player';
  else if (isCount(shape) || PROMPT.test(shape) || !/[@\p{L}]/u.test(shape)) return null;
  return { type: 'unknown', about, isAmbiguous: true };
}
