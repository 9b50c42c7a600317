// What a line says besides its cards: who wins, a tie, too few cards, the end.
import type { Remark, Scope } from '../facts';
import { anyOf, COUNTS, LOSES, TAKES, WINNER, WINS } from './vocabulary';

/** A remark before it has its wording. */
export type Said = Remark extends infer Each ? (Each extends Remark ? Omit<Each, 'wording'> : never) : never;

/** "Wins: 3", "won 80 rounds" and "the win pile" tell no win. */
const TALLIES = /* @__PURE__ */ new RegExp(
  [
    '\\b(?:wins?|won|lost|loses|ties?|tied|draws?|drawn|wars?)(?: so far| a total of)?(?: :)? \\d+\\b(?! cards?| to \\d)',
    '(?<!\\d )\\b(?:rounds|wars|games|battles|hands|turns|times|total|of|most|no) (?:won|wins|lost|tied|drawn|ties|draws)\\b',
    '(?<!\\d )\\bcards (?:won|lost|drawn)\\b',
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
  /\b(?:if|unless|until|whoever|whenever|whichever)\b|^(?!.*@).*\b(?:when|will|must|before|otherwise)\b|\?$/;

const NOUN = 'game|round|war|tie|hand|trick|turn|one';
const OBJECT = /* @__PURE__ */ new RegExp(
  `^(?: of)?(?: the| this| that)?(?: whole| entire| final| last| double| card)? (${NOUN})\\b(?: (game|round)\\b)?`,
);
const SUBJECT = /* @__PURE__ */ new RegExp(`\\b(${NOUN}|overall|final|grand|ultimate)(?: \\d+)?(?: is| was)? $`);

function scopeOf(before: string, after: string): Scope {
  const [, noun, second] = OBJECT.exec(after) ?? SUBJECT.exec(before) ?? [];
  if (!noun) return null;
  if (second === 'game' || /game|overall|final|grand|ultimate/.test(noun)) return 'game';
  if (noun !== 'war' && noun !== 'tie') return 'round';
  return second ? 'war-round' : 'war';
}

const WIN_WORD = /* @__PURE__ */ new RegExp(
  `\\b(?:(?<wins>${WINS}|defeated|beaten)|(?<loses>${LOSES})|(?<winner>${WINNER})|(?<loser>loser)|(?<takes>${TAKES})` +
    '|(?<hint>congrat[a-z]*|(?:go|goes|went|awarded)(?= to)|(?:has|have|holds) (?:all|every|the higher)))\\b',
  'g',
);
const NO_WINNER =
  /\b(?:no ?one|nobody|neither|no player|both|everyone)(?: [a-z]+){0,2} (?:wins?|won|loses?|lost)\b|\b(?:no|without|not)(?: [a-z]+){0,2} (?:winner|victor)\b|\bwinner(?: is)?(?: :)? (?:none|nobody|no one|tie|draw)\b/;

/** One part of a sentence, and the player whom the line has been about, if there is just one. */
interface Clause {
  readonly text: string;
  /** Whether it tells nothing of this game, being a question or a rule. */
  readonly isIdle: boolean;
  readonly topic: number | null;
  /** The first player of the next clause. */
  readonly next: number | null;
  /** Whether the next clause is a number alone, which may make a win a tally: "Ann wins (3)". */
  readonly isNumbered: boolean;
}

const numberIn = (match: RegExpExecArray | null): number | null => (match ? Number(match[1]) : null);

/** The player who does what follows `before`. */
function subjectOf(before: string, { topic }: Clause): number | null {
  const near = numberIn(/@(\d+) (?:§ )?(?:[a-z\d]+ ){0,5}$/.exec(before));
  return (
    near ?? (/^(?:@\d+ : )?(?:(?:has|have|is|you|he|she|they|thus|then|therefore) )*$/.test(before) ? topic : null)
  );
}

function winsIn(clause: Clause): Said[] {
  const { text } = clause;
  return [...text.matchAll(WIN_WORD)].flatMap((match): Said[] => {
    const { wins, loses, winner, loser, takes, hint } = match.groups!;
    const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
    if (/\b(?:not|never) (?:[a-z]+ )?$/.test(before)) return [];
    const scope = scopeOf(before, after);

    const isPassive = /^(?:defeated|beaten)$/.test(match[0]) && /\b(?:is|was|are|been) $/.test(before);
    const isOther = /\b(?:other(?: player)?|opponent) (?:[a-z]+ )?$/.test(before);
    const isNoun = (winner ?? loser ?? hint) !== undefined && !/^(?:has|have|holds)/.test(match[0]);
    const behind = isOther ? clause.topic : subjectOf(before, clause);
    let ahead = null;
    if (isNoun && !/\b(?:is|are)(?: [a-z]+){1,2} $/.test(before)) {
      ahead = numberIn(/^(?: [a-z\d:]+){0,7} @(\d+)/.exec(after)) ?? (behind === null ? clause.next : null);
    } else if (!isPassive) {
      ahead = numberIn(/^(?: : | by | for |(?: goes)? to (?<!(?:loses?|lost) to ))@(\d+)/.exec(after));
    }
    const player = isNoun || / by /.test(after) || behind === null ? (ahead ?? behind) : behind;
    if (player === null || (behind === null && (loses ?? takes) && !after.startsWith(' by'))) return [];

    const isLoss = ((loses ?? loser) !== undefined || isPassive) !== isOther;
    const isOfCards = (wins ?? loses) !== undefined && /^(?: [a-z\d]+)? cards?\b/.test(after);
    const isDoubtful =
      isOfCards ||
      (clause.isNumbered && after === '') ||
      ((takes ?? hint) !== undefined && (scope === null || / hand| turn/.test(after)));
    return [{ type: isLoss ? 'loss' : 'win', player, scope, isDoubtful }];
  });
}

/** "Draw" is also what a player does with a card. */
const TIE =
  /\b(?:tie|tied|stalemate|deadlock(?:ed)?|undecided|drawn(?<=\b(?:game|match)\b.{1,30})|drawn(?= game)|(?<!@\d+ )draw(?! (?:a|an|the|your|cards?|again|from|next|another|\d+|§)\b)|(?<=\ba )draw)\b(?! break)/;
/** A clause that says nothing but that there is a tie or a war. */
const PLAINLY =
  /^(?:(?:it|is|a|the|this|there|we|have|ends?|ended|in|after|\d+ rounds?|round|war|tie|tied|draw|:) ?)+$/;

function tiesIn({ text }: Clause, shape: string): Said[] {
  const isDoubtful = !PLAINLY.test(text);
  if (TIE.test(text) || NO_WINNER.test(text)) {
    const scope = /\bgame\b/.test(text) ? 'game' : /\b(?:round|war)\b(?! limit)/.test(text) ? 'round' : null;
    const isScore = /\b(?:score|currently|now|so far|tied at|tied up)\b/.test(text);
    return isScore ? [] : [{ type: 'tie', scope, isDoubtful: isDoubtful && scope !== 'game' }];
  }
  return /\bwa+r+\b/.test(text) ? [{ type: 'war', isDoubtful: isDoubtful || /\bend|(?<!@)\d/.test(shape) }] : [];
}

const SHORT =
  /\b(?:not|neither|no one|nobody|lacks?)(?: [a-z]+){0,3} (?:enough|sufficient)\b|\b(?:insufficient|too few|(?:out of|no|no more) cards|(?:ran|runs?) out(?! of (?!cards))|(?:is|are) out(?! of (?!the game)))\b/;
const MAYBE_SHORT = /\b(?:eliminated|empty|can not|unable to|(?:less|fewer) than \d+)\b/;
/** An empty hand is no lack of cards while there is a won pile. */
const NOT_SHORT = /shuffl|\b(?:piles?|discards?|refill[a-z]*|winnings|almost|nearly|running)\b/;
const WIN = /* @__PURE__ */ anyOf(WINS, WINNER);

function shortsIn({ text }: Clause): Said[] {
  const sure = SHORT.exec(text);
  const match = sure ?? MAYBE_SHORT.exec(text);
  if (!match) return [];
  const [, subject, between = ''] = /@(\d+) ([^@]*)$/.exec(text.slice(0, match.index)) ?? [];
  const named = subject && !WIN.test(between) ? Number(subject) : numberIn(/\b(?:for|in) @(\d+)/.exec(text));
  const isEveryone = /\b(?:neither|(?<!or )both|no one|nobody)\b/.test(text);
  return [{ type: 'short', player: isEveryone ? 'everyone' : (named ?? 'someone'), isDoubtful: !sure }];
}

const REACHED = 'reach(?:ed|ing|es)?|exceed(?:ed|ing|s)?|hit|met|passed|surpassed';
const CAP = /* @__PURE__ */ new RegExp(
  `^(?=.*\\b(?:limit|max|maximum|cap)\\b).*\\b(?:${REACHED})\\b|\\b(?:too many|out of|no more) (?:rounds|turns|time)\\b`,
);
const MAYBE_CAP = /* @__PURE__ */ new RegExp(
  '\\b(?:too long|time(?: is)? up|times up|timed? ?out|infinite|endless|forever|loop|suspended|called off|abandoned' +
    `|stopp(?:ed|ing)|halted|limit|(?:${REACHED}|over|after) \\d+ (?:rounds|turns)` +
    `|\\d+ (?:rounds|turns)(?: have| has)?(?: been)? (?:${REACHED}|elapsed))\\b`,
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

function clausesOf(shape: string): Clause[] {
  const parts = shape
    .replace(TALLIES, 'count')
    .split(/(?<=[.!?]) /)
    .flatMap((sentence) => {
      const isIdle = CONDITION.test(sentence);
      return sentence.split(/[,.!]|\b(?:and|so|but|because|since)\b/).map((text) => ({ text: text.trim(), isIdle }));
    })
    .filter(({ text }) => text);
  const named = new Set<number>();
  return parts.map(({ text, isIdle }, i) => {
    for (const [, seat] of text.matchAll(/@(\d+)/g)) named.add(Number(seat));
    const topic = named.size === 1 ? [...named][0]! : null;
    const after = parts[i + 1]?.text ?? '';
    return { text, isIdle, topic, next: numberIn(/^@(\d+)$/.exec(after)), isNumbered: /^\d+$/.test(after) };
  });
}

/** The remarks of a line whose names are seats, in order. */
export function remarksIn(shape: string): Said[] {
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

const COUNT = /* @__PURE__ */ new RegExp(
  `\\b(?:\\d+ cards?|(?:${COUNTS}|cards|rounds?|turn|hand|deck|pile)\\b[^@]{0,20} \\d+)\\b|@\\d+ (?:[:,] |has )?\\d+`,
);
const COURTESY = /\b(?:thanks?|bye|goodbye|press|enter|exit|exiting|quit|again)\b/;

export const isCount = (shape: string): boolean => COUNT.test(shape);

/** What a line that tells nothing may have been meant to tell. Null for a count, a prompt or a rule across the page. */
export function unknownIn(shape: string): Said | null {
  let about: 'card' | 'player' | 'anything' = shape.includes('@') ? 'player' : 'anything';
  if (shape.includes('§')) about = 'card';
  else if (WIN.test(shape)) about = 'player';
  else if (isCount(shape) || COURTESY.test(shape) || !/[@\p{L}]/u.test(shape)) return null;
  return { type: 'unknown', about, isDoubtful: true };
}
