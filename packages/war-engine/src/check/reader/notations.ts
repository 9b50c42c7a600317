// The ways in which programs write a card.
import { ACE, JOKER, SUITS, type Suit } from '../../cards/card';
import { tidy, toShape } from './lines';
import { memoized } from './memoized';
import { COUNTS, PLAYS } from './vocabulary';

/** A card as written: a program that numbers its ranks may count from 0, 1 or 2. */
export interface WrittenCard {
  readonly rank: number;
  readonly suit: Suit | null;
  /** Whether the rank is a word or a letter such as `King`, which fixes what the numbers mean. */
  readonly isPicture: boolean;
  /** Whether the suit is a word or a sign, so that this can be nothing but a card. */
  readonly hasSuitName: boolean;
}

/** A line with its cards taken out. */
export interface ParsedLine {
  /** In lower case, with `§` for each card and `¤` for a hidden one. */
  readonly rest: string;
  /** That as words, which many lines share. */
  readonly shape: string;
  readonly cards: readonly WrittenCard[];
}

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen'.split(' ');
const PICTURES = ['jack', 'queen', 'king', 'ace'];
const RANK_WORD = `${NUMBER_WORDS.toReversed().join('|')}|deuce|${PICTURES.join('|')}`;
/** A letter for a rank stands alone, or right after the letter of a suit. */
const RANK = `((?<![\\d@])(?:1[0-4]|0?\\d)(?:\\.0)?(?!\\d)|${RANK_WORD}|(?<![a-z]{2}|[abefgi-rt-z])[tjqka])`;

const SUIT_SIGNS = ['c♣♧', 'd♦♢', 'h♥♡❤', 's♠♤'];
const SUIT_NAMES = 'clubs?|clovers?|d[ia]{1,2}m[oa]nds?|h(?:ea|a|ae)rts?|spai?des?|spaids?|[♣♧♦♢♥♡❤♠♤]';
const SUIT = `(${SUIT_NAMES})`;
export const HAS_SUIT = /* @__PURE__ */ new RegExp(`(?<![a-z])(?:${SUIT_NAMES})(?![a-z])`);
/** What stands between the two in `Card{rank=4, suit=SPADES}` and its like. */
const GAP = '(?:[^a-z\\d@§\\n]|of|suite?|rank|value|face|name|number|with|and|is){0,14}';

/** `Queen of Hearts` is read in every text. */
const LONG = `${RANK}[ _]*(?:\\(\\d+\\) ?)?of[ _]*(?:suit\\.)?${SUIT}`;
/** So is a joker, unless it plays cards of its own. */
export const USUAL_NOTATIONS: readonly string[] = [LONG, '\\b(joker)\\b'];
const JOKER_PLAYS = /* @__PURE__ */ new RegExp(`\\bjoker(?:['’]s| ?:| (?:${PLAYS}|has)\\b)`, 'i');

/** Each of these takes some ordinary words for cards, so a text is read in one at most. */
const SHORT_NOTATIONS = [
  `(?<![a-z])${RANK}(?!: )${GAP}${SUIT}`,
  `${SUIT}${GAP}${RANK}(?![a-z])`,
  `(?<![a-z])${RANK}(?:[^a-z\\d@§\\n]{0,4}| of )([cdhs])(?![a-z])`,
  `(?<![a-z])([cdhs])[^a-z\\d@§\\n]{0,4}${RANK}(?![a-z])`,
];

const AFTER_COUNT = `\\b(?:${COUNTS}|rounds?|turn|battle|game|war|cards|wins|won|value|limit of)[ :=#]{0,3}(?=\\d+\\b(?! is ))`;
const AFTER_NAME = '\\b(?:bot|computer|cpu|user|team|side) (?=\\d\\b)';
const BEFORE_COUNT = '[ -]?(?:more |war |face[ -]?down )?(?:cards?|rounds?|wars|points?|left|remaining|times)\\b';
const BEFORE_DEED = ` ?:| (?:${PLAYS}|has|holds|wins|won|takes)\\b`;

/** A rank alone, or with a suit that cannot be read. A number that counts something is none, nor is a Jack who plays. */
export const RANK_ALONE =
  `(?<!${AFTER_COUNT}|${AFTER_NAME}|[a-z\\d@#.+])` +
  `(\\d{1,3}|${RANK_WORD.replace('|one|zero', '')}|[tjqk]|a(?! +(?!vs|and|beats|face|is)[a-z\\d]))` +
  `(?![a-z\\d]|${BEFORE_COUNT}|${BEFORE_DEED})(?: of [a-z\\d]+)?`;

/** `xx`, or the back of a card. A lone `x` may be a name, or a sign of multiplying. */
const HIDDEN = /\b(?:xx+|(?<=. ?)(?<!player )x(?! ?\d| (?!x|of)[a-z]))(?: of x+)?\b|🂠/gu;

const patternOf = (notations: readonly string[]): RegExp => new RegExp(notations.join('|'), 'g');

function toWritten(parts: readonly string[]): WrittenCard {
  let [rank, isPicture] = [0, false];
  let suit: Suit | null = null;
  for (const part of parts) {
    const picture = PICTURES.findIndex((name) => name === part || name[0] === part);
    const number = part === 'deuce' ? 2 : part === 't' ? 10 : NUMBER_WORDS.indexOf(part);
    if (part === 'joker') rank = JOKER;
    else if (picture >= 0) [rank, isPicture] = [11 + picture, true];
    else if (number >= 0 || part < 'a') rank = number >= 0 ? number : Number(part);
    else suit = SUITS[SUIT_SIGNS.findIndex((signs) => signs.includes(part[0]!))]!;
  }
  return { rank, suit, isPicture, hasSuitName: parts.some((part) => HAS_SUIT.test(part)) };
}

/** A number above `highest` is no card. */
function takeCards(line: string, pattern: RegExp, highest: number): Omit<ParsedLine, 'shape'> {
  const cards: WrittenCard[] = [];
  const rest = line.replace(pattern, (whole: string, ...groups: unknown[]) => {
    const parts = groups.slice(0, -2).filter((part) => typeof part === 'string');
    const card = toWritten(parts);
    if (card.rank > highest && parts[0] !== 'joker') return whole;
    cards.push(card);
    return ' § ';
  });
  return { rest: rest.replace(HIDDEN, ' ¤ '), cards };
}

/** Reads lines in these notations. */
export function lineParser(notations: readonly string[], highest: number): (line: string) => ParsedLine {
  const [pattern, shapeOf] = [patternOf(notations), memoized(toShape)];
  return memoized((line) => {
    const { rest, cards } = takeCards(tidy(line), pattern, highest);
    return { rest, shape: shapeOf(rest), cards };
  });
}

const differentIn = (cards: readonly WrittenCard[]): number =>
  new Set(cards.map(({ rank, suit }) => `${rank}${suit}`)).size;

/**
 * The notations of some lines, from their `sample` as parsed in the usual ones. Of the short ones it has that which finds the most cards,
 * unless they are few enough to be chance.
 */
export function findNotations(lines: readonly string[], sample: readonly ParsedLine[]): readonly string[] {
  const rests = [...new Set(sample.map(({ rest }) => rest))].join('\n');
  const isJokerAName = sample.some(
    ({ cards }, i) => cards.some(({ rank }) => rank === JOKER) && JOKER_PLAYS.test(lines[i]!),
  );
  const usual = isJokerAName ? [LONG] : USUAL_NOTATIONS;
  const [best] = SHORT_NOTATIONS.map((notation) => {
    const { cards } = takeCards(rests, patternOf([notation]), ACE);
    return { notation, found: cards.length, different: differentIn(cards) };
  }).sort((a, b) => b.different - a.different || b.found - a.found);
  const isUsed =
    best!.found > 0 && best!.different > Math.min(5, differentIn(sample.flatMap(({ cards }) => cards)) / 4);
  return isUsed ? [...usual, best!.notation] : usual;
}
