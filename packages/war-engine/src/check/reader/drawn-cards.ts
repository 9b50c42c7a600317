// Cards that are drawn as boxes, over several lines, are read as one line that names them.
import { asShown, eachLine } from './lines';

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

/** As `eachLine`, but with one line for the rows of drawn cards. */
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
