import { plural, shown } from '@campus/input';
import { cardCode } from '../card';
import type { Hands } from '../hand';
import { requireCard, toCard } from '../parse-cards';
import { readHands } from '../read-hands';
import { isAboveRow, labelledBlocks, LAYOUTS, lookCounted, miscount, piecesOf, type Hand } from './layouts';
import { areTwins, check, hasSuit, isLoneNumber, PLAYER, readLines, refuse, seatOf, type Line } from './lines';

/** Both hands as a deal file: one labelled line each, top card first. */
export function formatDeal(hands: Hands<number>): string {
  const codes = readHands(hands).map((hand) => hand.map(cardCode));
  const write = (isStated: boolean) =>
    codes.map((hand, i) => `Player ${i + 1}${isStated ? ` (${hand.length} cards)` : ''}: ${hand.join(' ')}\n`).join('');
  // A stated count keeps the first card from being read back as one.
  return write(seemCounted(readLines(write(false)).lines));
}

/** The hands of {@link readDeal}. */
export const parseDeal = (text: string): Hands => readDeal(text).hands;

/** Reads a deal file, and numbers the lines that it skipped as titles. */
export function readDeal(text: string): { hands: Hands; titleLines: number[] } {
  const { titles, lines } = readLines(check.text('The deal', text));
  const hands = onlyReading(lines, titles);
  const titleLines = titles.map((title) => title.number).filter((number) => number !== hands[0]!.number);
  return { hands: readHands(inSeatOrder(hands).map((hand) => hand.pieces.map(toCard))) as Hands, titleLines };
}

/** After a label cards are the rule, so there a count must also come close. */
const seemCounted = (hands: Line[]) => lookCounted(hands) && hands.some((hand) => !hand.label || miscount(hand) <= 1);
const stated = ({ label }: Line) => /\((\d+) cards?\)/i.exec(label)?.[1];
const misstates = (hand: Line) => Number(stated(hand) ?? hand.pieces.length) !== hand.pieces.length;

function refuseCount(line: Line): never {
  const count = Number(stated(line) ?? line.pieces[0]);
  refuse(`Line ${line.number} announces ${plural(count, 'card')}, but the counts do not fit.`);
}

function onlyReading(lines: Line[], titles: Line[]) {
  if (piecesOf(lines)[2000]) check.fail('The deal is past the limit of 1,040 cards.');
  const fits = LAYOUTS.map(({ name, find, counts }) => {
    const found = find(lines, titles.at(-1));
    return { name, counts, found, hands: found.map((hand) => ({ ...hand, pieces: hand.pieces.slice(counts) })) };
  }).filter(({ hands }) => hands.length === 2);
  const readings = fits.filter(({ hands }) => piecesOf(hands).every(toCard) && !hands.some(misstates));
  const { name, counts, found, hands } = readings[0] ?? explain(fits.at(-1)?.hands ?? labelledBlocks(lines), titles);
  if (counts && (lookCounted(found) || piecesOf(hands).some(hasSuit) || found.some(isAboveRow))) return hands;

  const told = (pair: Hand[]) => pair.map((hand) => hand.pieces.join(' '));
  const rival = readings.find((other) => told(other.hands).join() !== told(hands).join());
  if (rival) {
    const [a, b] = [hands, rival.hands].map((pair) => told(pair).map(shown).join(' and '));
    const doubt = counts ? ' A number could be a card or the count.' : '';
    refuse(`The deal reads as ${name} (${a}) or as ${rival.name} (${b}).${doubt}`);
  }
  if (!counts) refuseStrayNumbers(hands, titles.length > 0);
  return hands;
}

function explain(hands: Hand[], titles: Line[]): never {
  if (hands[2] && isLoneNumber(hands[0])) refuseCount(hands[0]!);
  // With a hand missing, the last title is likely a mistyped hand.
  for (const { number, pieces } of [...(hands[1] ? [] : titles.slice(-1)), ...hands.flatMap((hand) => hand.rows)]) {
    pieces.forEach((piece, i) => requireCard(piece, `line ${number}, card ${i + 1}`));
  }
  if (hands.length === 2) refuseCount(hands.find(misstates)!);
  refuse(`The deal has ${plural(hands.length, 'hand')}, but it needs two.`);
}

function refuseStrayNumbers(hands: Hand[], isTitled: boolean) {
  const starts = hands.map(({ label, pieces }) => label + pieces[0]).join();
  if (starts === '1,2' && (isTitled || piecesOf(hands).some(hasSuit))) {
    refuse('The lines start with 1 and 2, which could be the players.');
  }
  if (!hands[0]!.label && isLoneNumber(hands[0]) && !isLoneNumber(hands[1])) {
    refuse(`Line ${hands[0]!.number} could be a card or the count of just 1 hand.`);
  }
  const suspect =
    hands.find(isAboveRow) ?? (seemCounted(hands) && !hands.some(stated) && (hands.find(miscount) ?? hands[0]));
  if (suspect) refuseCount(suspect.rows[0]!);
}

function inSeatOrder(hands: Hand[]) {
  const [x = '', y = ''] = hands.map((hand) => hand.label);
  if (x && !y) refuse(`Line ${hands[1]!.number} has no label.`);
  const names = [x, y].filter((label) => /[,;\t]$/.test(label));
  if (names.length > 0 && new Set(names).size < 2) refuse(`${shown(names[0])} could be a name or a mistyped card.`);
  const [a, b] = [x, y].map(seatOf);
  const areSeats = a && b && (areTwins(x, y) || PLAYER.test(x));
  if (areSeats && a === b) refuse(`Both hands are labelled ${a}.`);
  const isReversed = areSeats ? a.localeCompare(b, 'en', { numeric: true }) > 0 : /^(2,1?|,1)$/.test([a, b].join());
  return isReversed ? hands.reverse() : hands;
}
