// From a text to its lines, in one spelling.
import { splitGlued } from './vocabulary';

/** Of a longer line, only so much of each end is read. */
const LINE_END = 1000;

/** Calls `visit` with each line that is not empty and its number, until it answers true. */
export function eachLine(text: string, visit: (line: string, number: number) => boolean | void): void {
  const find = (sign: string, from: number): number => {
    const at = text.indexOf(sign, from);
    return at < 0 ? text.length : at;
  };
  let [feed, carriageReturn] = [-1, -1];
  for (let start = 0, number = 1; start < text.length; number++) {
    if (feed < start) feed = find('\n', start);
    if (carriageReturn < start) carriageReturn = find('\r', start);
    const end = Math.min(feed, carriageReturn);
    if (end > start && visit(text.slice(start, end), number)) return;
    start = (feed === end + 1 ? feed : end) + 1;
  }
}

// eslint-disable-next-line no-control-regex -- a terminal's colours open with an escape
const UNSEEN = /\x1b\[[\d;?]{0,20}[a-z]|[\u200B\uFEFF]|\uFE0E|\uFE0F/gi;

/** A line as it shows on a screen, with single spaces. */
export const asShown = (line: string): string =>
  line
    .replace(UNSEEN, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();

export const isCut = (line: string): boolean => line.length > 2 * LINE_END && asShown(line).length > 2 * LINE_END;

const STARTS_BOX = /^\s{0,40}[|│║┃]/;
const BOX = /[|│║┃]([^|│║┃]*)[|│║┃]/g;
/** No card is drawn higher or wider. */
const LARGEST = { rows: 12, length: 400 };

/** What one box shows, from its rows. Null if that is not one card. */
function cardIn(rows: readonly string[]): string | null {
  const inside = rows.join(' ').toUpperCase();
  const signs = [...new Set(inside.match(/\d+|[A-Z]+|[♣♦♥♠♧♢♡♤]/g))];
  const suit = signs.find((sign) => /^(?:[CDHS♣♦♥♠♧♢♡♤]|(?:CLUB|DIAMOND|HEART|SPADE)S?)$/.test(sign));
  const [rank, ...others] = signs.filter((sign) => sign !== suit);
  if (!suit) return /^X*$/.test(rank ?? '') && others.length === 0 && inside.trim() ? 'xx' : null;
  if (!rank || others.length > 0) return null;
  return `${rank} of ${'♣♦♥♠'['CDHS'.indexOf(suit[0]!)] ?? suit}`;
}

function cardsIn(lines: readonly string[]): string | null {
  const rows = lines.map((line) => [...asShown(line).matchAll(BOX)].map(([, inside]) => inside!));
  if (rows.length < 2 || rows.some(({ length }) => length !== rows[0]!.length)) return null;
  const cards = rows[0]!.map((_, box) => cardIn(rows.map((row) => row[box]!)));
  return cards.length === 0 || cards.includes(null) ? null : cards.join(' ');
}

/** As `eachLine`, but cards that are drawn as boxes, over several lines, come as one line that names them. */
export function eachLineOrDrawing(text: string, visit: (line: string, number: number) => boolean | void): void {
  const rows: [line: string, number: number][] = [];
  const flush = (): boolean => {
    const block = rows.splice(0);
    const cards = cardsIn(block.map(([line]) => line));
    return cards ? Boolean(visit(cards, block[0]![1])) : block.some((row) => visit(...row));
  };
  let isDone = false;
  eachLine(text, (line, number) => {
    const isRow = line.length <= LARGEST.length && STARTS_BOX.test(line);
    if (rows.length > 0 && (!isRow || rows.length === LARGEST.rows) && flush()) return (isDone = true);
    if (isRow) rows.push([line, number]);
    else isDone = Boolean(visit(line, number));
    return isDone;
  });
  if (!isDone && rows.length > 0) flush();
}

const SEATS = 'one two three four five six seven eight'.split(' ');
const ORDINALS = ['first', 'second', 'third', 'fourth', '1st', '2nd', '3rd', '4th'];
/** In "Player 4 of Spades", the player has no number. */
const NUMBERED = new RegExp(
  `(?:pla?ye?r|palyer|\\bp(?=[ _]?\\d))[ _#(\\[-]{0,3}(?:no\\.? ?|number )?` +
    `(\\d{1,2}(?!\\d)|(?:${SEATS.join('|')}|(?<!(?:each|every) player)(?<= )[ab])(?![a-z]))(?! ?of |[♣♦♥♠])(?:s\\b)?` +
    `|\\b(${ORDINALS.join('|')}) player\\b`,
  'g',
);

function numberedPlayer(_: string, name = '', ordinal?: string): string {
  if (ordinal) return ` @${(ORDINALS.indexOf(ordinal) % 4) + 1} `;
  return ` @${SEATS.indexOf(name) + 1 || ['a', 'b'].indexOf(name) + 1 || Number(name)} `;
}

/** Unicode has a row of 16 for each suit, with the Ace first and a Knight before the Queen. */
function nameOfSign(sign: string): string {
  const place = sign.codePointAt(0)! - 0x1f0a0;
  const rank = ' A23456789TJ QK '[place % 16]!.trim();
  return rank ? ` ${rank} of ${'♠♥♦♣'[place >> 4]} ` : sign;
}

/** In lower case, without short forms, and with `@1` for "Player 1", "P1" and "player one". */
export function tidy(line: string): string {
  const shown = asShown(line);
  return (shown.length > 2 * LINE_END ? `${shown.slice(0, LINE_END)} ${shown.slice(-LINE_END)}` : shown)
    .replace(/[\u{1F0A1}-\u{1F0DE}]/gu, nameOfSign)
    .normalize('NFKC')
    .replace(/([a-z]{2})(?=[A-Z])/g, '$1 ')
    .toLowerCase()
    .replace(/[@§¤]|(?<=\w)['’`](?:s|re|ve)\b/g, ' ')
    .replace(NUMBERED, numberedPlayer);
}

const NUMBERS = new Map('two three four five six seven eight nine ten'.split(' ').map((word, i) => [word, `${i + 2}`]));

function plainToken(token: string): string {
  if (/^(?:[:=>→]|\.\.)/.test(token)) return ':';
  if (/^[,;()|–—-]/.test(token)) return ',';
  return NUMBERS.get(token) ?? splitGlued(token);
}

/**
 * A tidy line whose cards have been taken out, as words between single spaces. Of its punctuation there stay `.`, `!`
 * and `?`, a `,` for any other pause, and a `:` for all that points ahead.
 */
export function toShape(text: string): string {
  const tokens = text
    .replace(/\b(?:can['’]?t|cannot|won['’]t)\b/g, 'can not')
    .replace(/\b(do|does|did|is|has|have|are|could)n['’]?t\b/g, '$1 not')
    .replace(/\b(?:[a-z] ){2,}[a-z]\b/g, (letters) => letters.replaceAll(' ', ''))
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .replace(/(?<=[a-z])-(?=[a-z])|(?<=\d)-(?=[a-z])/g, ' ')
    .replace(/(?<=\d) ?- ?(?=\d)/g, ' to ')
    .match(/@\d+|\d+|[\p{L}\p{M}]+|[§¤♣♦♥♠]|[:=>→]+|\.+|!+|\?+|[,;()|–—-]+/gu);
  return (tokens ?? [])
    .map((token) => plainToken(/^[!?]/.test(token) ? token[0]! : token))
    .filter((token, i, all) => token !== all[i - 1] || !/^[,:]$/.test(token))
    .join(' ');
}

/** Whether a shape is nothing but punctuation, as a rule across the page is. */
export const isBlank = (shape: string): boolean => /^[ ,.:!?]*$/.test(shape);

/** What lines have in common if they differ only in their players and numbers, and in how many cards they list. */
export const wordingOf = (shape: string): string =>
  shape
    .replace(/@\d+/g, '@')
    .replace(/\d+/g, '#')
    .replace(/\b(card|round|point)s\b/g, '$1')
    .replace(/\ban\b/g, 'a')
    .replace(/([§¤])(?:(?: [,#]| card| is)* \1)+/g, '$1');
