import { listed, plural } from '@campus/input';
import { ACE, cardCode } from './card';
import { checker } from './errors';
import type { Hands } from './hand';
import { cardsOf, hasSuit, isNumber, readLines, type Line } from './deal-lines';
import { toCard } from './parse-cards';
import { readHands } from './setup';

/** The lines that make up one hand. */
type Block = readonly [Line, ...Line[]];

const check = checker('invalid-deal');

/** Both hands as a deal file: one labelled line each, top card first. */
export function formatDeal(hands: Hands): string {
  return readHands(hands)
    .map((hand, i) => `Player ${i + 1}: ${hand.map(cardCode).join(' ')}\n`)
    .join('');
}

/**
 * Reads a deal file: one hand a line, with or without labels (`Player 1:`), a title and `#` comments; or a count and
 * then that many cards, twice.
 */
export function parseDeal(text: string): Hands {
  const { titles, lines } = readLines(check.text('The deal', text));
  refuseTables(text, titles, lines);
  const blocks = countedBlocks(lines) ?? labelledBlocks(lines);
  // With a hand missing, what passed for a title is more likely a hand with a mistake in it.
  if (blocks.length < 2) titles.slice(blocks.length - 2).forEach(cardsOf);

  const hands = blocks.map((block) => block.flatMap(cardsOf));
  const [first, second] = blocks;
  if (!first || !second || blocks.length > 2) {
    const numbers = blocks.map(([line]) => line.number);
    const places = numbers.length > 0 && numbers.length < 6 ? ` (line ${listed(numbers, 'and')})` : '';
    return check.fail(`The deal has ${plural(blocks.length, 'hand')}${places}, but it needs two, one on each line.`);
  }
  const players = [first[0].player, second[0].player];
  if (players[0] !== null && players[0] === players[1]) {
    check.fail(`Both hands are labelled as player ${players[0]}'s.`);
  }
  return readHands(players[0] === 2 || (players[1] === 1 && players[0] !== 0) ? hands.reverse() : hands);
}

/** A spreadsheet with a column for each hand would be read across, and one with names in a column not at all. */
function refuseTables(text: string, titles: readonly Line[], lines: readonly Line[]): void {
  const heading = titles.at(-1);
  const isTwoCells =
    heading?.pieces.length === 2 &&
    /[,;\t]\s*\S/.test(text.split(/\r\n?|\n/)[heading.number - 1]!.replace(/[,;\s]+$/, ''));
  const hasColumns =
    /^player$/i.test(lines[0]?.pieces[0] ?? '') ||
    (isTwoCells && lines.length > 0 && lines.every(({ pieces }) => pieces.length <= 2));
  const hasNames =
    lines.length === 2 &&
    lines.every(({ isLabelled, pieces: [first = ''] }) => !isLabelled && /^\p{L}{3,}$/u.test(first) && !toCard(first));
  if (hasColumns || hasNames) {
    check.fail(
      `${hasColumns ? 'The hands seem to be in columns' : 'The lines seem to start with names'}. Give one hand a row, starting with "Player 1" and "Player 2".`,
    );
  }
}

/** A hand is one line, or all the lines under a label that stands alone, perhaps with their count first. */
function labelledBlocks(lines: readonly Line[]): Block[] {
  const blocks: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const open = blocks.at(-1);
    if (!line.isLabelled && open?.[0].pieces.length === 0) open.push(line);
    else blocks.push([line]);
  }
  return blocks.map(([label, ...rest]) => {
    const [lone, ...others] = rest;
    const cards = others.flatMap((line) => line.pieces);
    if (lone?.pieces.length !== 1 || !isNumber(lone.pieces[0]) || !cards.some(hasSuit)) return [label, ...rest];
    return Number(lone.pieces[0]) === cards.length ? [label, ...others] : refuseCount(lone);
  });
}

function refuseCount({ number, pieces: [count] }: Line): never {
  return check.fail(
    `Line ${number} announces ${plural(Number(count), 'card')}, but the counts do not fit the cards that follow. ` +
      'Give a count and that many cards, twice; or one labelled hand on each line.',
  );
}

/** The hands of "a count and that many cards, twice"; null if the lines are not of that form. */
function countedBlocks(lines: readonly Line[]): Block[] | null {
  if (lines.some((line) => line.isLabelled)) return null;
  if (lines.length === 2) return withoutLeadingCounts(lines);

  const singles = lines.flatMap((line) => line.pieces.map((piece) => ({ ...line, pieces: [piece] })));
  const countAt = (i: number): number => (isNumber(singles[i]?.pieces[0]) ? Number(singles[i]!.pieces[0]) : NaN);
  const [first, second] = [countAt(0), countAt(countAt(0) + 1)];
  const standsAlone = lines[0]?.pieces.length === 1 && !Number.isNaN(first);
  if (first + second + 2 === singles.length && (standsAlone || lines.length === 1)) {
    const block = (from: number, count: number): Block => [
      { ...singles[from]!, pieces: [] },
      ...singles.slice(from + 1, from + 1 + count),
    ];
    return [block(0, first), block(first + 1, second)];
  }
  if (standsAlone && lines.length > 3) refuseCount(lines[0]!);
  return null;
}

/** In `3 AS KH 2C` the 3 is a count; in `3 5 9 2` nobody can tell. */
function withoutLeadingCounts(lines: readonly Line[]): Block[] | null {
  const [first, second] = lines as [Line, Line];
  const rests = lines.map((line) => ({ ...line, pieces: line.pieces.slice(1) }));
  const miscounted = lines.find(({ pieces }) => pieces[0] !== String(pieces.length - 1));
  if (miscounted) {
    const isOneCountedHand = first.pieces.join() === String(second.pieces.length) && second.pieces.every(hasSuit);
    const looksCounted = lines.every(
      ({ pieces }) => pieces.length > 1 && isNumber(pieces[0]) && pieces.slice(1).every(hasSuit),
    );
    return isOneCountedHand ? [[second]] : looksCounted ? refuseCount(miscounted) : null;
  }
  const cards = rests.flatMap(cardsOf);
  const outranksAll = rests.every(({ pieces }) => pieces.length > ACE) && cards.every((card) => card.rank <= ACE);
  if (outranksAll || cards.some((card) => card.suit)) return rests.map((line) => [line]);
  return check.fail(
    'Each line starts with a number that could be a card or the count of the cards after it. ' +
      'Label the hands ("Player 1: ..."), or put each count on a line of its own.',
  );
}
