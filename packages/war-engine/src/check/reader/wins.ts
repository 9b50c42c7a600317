// Who a clause says has won or lost, and what.
import type { Scope, Win } from '../facts';
import { numberIn, type Clause } from './clauses';
import { LOSES, TAKES, WINNER, WINS } from './vocabulary';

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
  { type: 'win', isDoubtful: false, isNoun: false, words: `${WINS}|defeated|beaten|(?:has|have|holds) (?:all|every)` },
  { type: 'loss', isDoubtful: false, isNoun: false, words: LOSES },
  { type: 'win', isDoubtful: false, isNoun: true, words: `${WINNER}|congrat[a-z]*` },
  { type: 'loss', isDoubtful: false, isNoun: true, words: 'loser' },
  {
    type: 'win',
    isDoubtful: true,
    isNoun: false,
    words: `${TAKES}|keeps|picks up|breaks|higher|bigger|greater|better`,
  },
  { type: 'loss', isDoubtful: true, isNoun: false, words: 'lower|smaller' },
  { type: 'win', isDoubtful: true, isNoun: true, words: '(?:go|goes|went|awarded)(?= to)|point(?= for| to)|result' },
] as const;
const ANY_WORD = /* @__PURE__ */ new RegExp(`\\b(?:${WORDS.map(({ words }) => `(${words})`).join('|')})\\b`, 'g');

/** What makes a doubtful word sure: "takes the pot". */
const THE_POT = /^ (?:the|all|both)(?: of)?(?: the)?(?: \d+)? (?:cards|pot|spoils)\b(?! from| in| out)/;
/** And what makes a sure one doubtful: "loses a card", "won 30 cards", "has all the luck". */
const SOME_CARDS =
  /^(?:(?:los\w+|won)(?: [a-z\d]+)? cards?\b|(?:has|have|holds) \w+(?! (?:of )?(?:the )?(?:\d+ )?cards?)\b)/;
const FILLERS = /^(?:@\d+ : )?(?:(?:has|have|is|are|the|a|our|you|he|she|they|thus|then|therefore|also) )*$/;

/** The player who does what follows `before`. */
function subjectOf(before: string, { topic }: Clause): number | null {
  return numberIn(/@(\d+) (?:§ )?(?:[a-z\d]+ ){0,5}$/.exec(before)) ?? (FILLERS.test(before) ? topic : null);
}

export function winsIn(clause: Clause): Omit<Win, 'wording'>[] {
  const { text, next } = clause;
  if (text.includes('shuffl') || text.search(ANY_WORD) < 0) return [];
  return [...text.matchAll(ANY_WORD)].flatMap((match) => {
    const { 0: word, index } = match;
    const { type, isDoubtful, isNoun } = WORDS.find((_, i) => match[i + 1] !== undefined)!;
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
        numberIn((type === 'win' && !isDoubtful ? /^ (?::|by|for) @(\d+)/ : /^ by @(\d+)/).exec(after)) ?? behind;
    }
    if (player === null) return [];

    const scope = scopeOf(before, after);
    // A number alone after it may make it a tally: "Ann wins (3)".
    const mayBeMore = isDoubtful
      ? (scope === null || / hand| turn/.test(after)) && !THE_POT.test(after)
      : SOME_CARDS.test(word + after) || (after === '' && /^\d+$/.test(next));
    const isLoss = (type === 'loss' || isPassive) !== isOther;
    return [{ type: isLoss ? 'loss' : 'win', player, scope, isDoubtful: mayBeMore } as const];
  });
}
