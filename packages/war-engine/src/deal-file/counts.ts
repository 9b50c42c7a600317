// A number before a hand may be its count or its first card. It is a count only where that is sure.
import { plural } from '@campus/input';
import { ACE } from '../card';
import { checker } from '../errors';
import { cardsOf, hasSuit, isLoneNumber, isNumber, type Block, type Line } from './lines';

const check = checker('invalid-deal');

function refuseCount({ number }: Line, count: string | undefined): never {
  return check.fail(
    `Line ${number} announces ${plural(Number(count), 'card')}, but the counts do not fit the cards that follow. ` +
      'Give a count and that many cards, twice; or one labelled hand on each line.',
  );
}

function refuseDoubt({ number }: Line): never {
  return check.fail(
    `The number that opens line ${number} could be a card or the count of the cards after it. ` +
      'Give each hand on one labelled line ("Player 1: ..."), without a count.',
  );
}

/** The hands of "a count and that many cards, twice"; null if the lines are not of that form. */
export function countedBlocks(lines: readonly Line[]): Block[] | null {
  if (lines.some((line) => line.label)) return null;
  if (lines.length === 2) return withoutLeadingCounts(lines);

  const singles = lines.flatMap((line) => line.pieces.map((piece) => ({ ...line, pieces: [piece] })));
  const countAt = (i: number): number => (isNumber(singles[i]?.pieces[0]) ? Number(singles[i]!.pieces[0]) : NaN);
  const [first, second] = [countAt(0), countAt(countAt(0) + 1)];
  const standsAlone = lines[0] !== undefined && isLoneNumber(lines[0]);
  if (first + second + 2 === singles.length && (standsAlone || lines.length === 1)) {
    const block = (from: number, count: number): Block => [
      { ...singles[from]!, pieces: [] },
      ...singles.slice(from + 1, from + 1 + count),
    ];
    return [block(0, first), block(first + 1, second)];
  }
  if (standsAlone && lines.length > 3) refuseCount(lines[0]!, lines[0]!.pieces[0]);
  return null;
}

type Pieces = Pick<Line, 'pieces'>;

export const fitsCount = ({ pieces }: Pieces): boolean => pieces[0] === String(pieces.length - 1);

const looksCounted = ({ pieces }: Pieces): boolean =>
  pieces.length > 1 && isNumber(pieces[0]) && pieces.slice(1).every(hasSuit);

/** Whether the number that opens a labelled hand would be taken for its count, as in `2 AS KH`. */
export const opensWithCount = (hand: Pieces): boolean => looksCounted(hand) && fitsCount(hand);

const statedCount = ({ label }: Line): string | undefined => /\((\d+) cards?\)/i.exec(label)?.[1];

/** In `3 AS KH 2C` the 3 is a count; in `3 5 9 2` nobody can tell. */
function withoutLeadingCounts(lines: readonly Line[]): Block[] | null {
  const [first, second] = lines as [Line, Line];
  if (isLoneNumber(first) && !isLoneNumber(second)) {
    const isOneHand = Number(first.pieces[0]) === second.pieces.length && second.pieces.every(hasSuit);
    return isOneHand ? [[second]] : refuseDoubt(first);
  }
  const miscounted = lines.find((line) => !fitsCount(line));
  if (miscounted) return lines.every(looksCounted) ? refuseCount(miscounted, miscounted.pieces[0]) : null;

  const rests = lines.map((line) => ({ ...line, pieces: line.pieces.slice(1) }));
  const cards = rests.flatMap(cardsOf);
  const outranksAll = rests.every(({ pieces }) => pieces.length > ACE) && cards.every((card) => card.rank <= ACE);
  return outranksAll || cards.some((card) => card.suit) ? rests.map((line) => [line]) : refuseDoubt(first);
}

/** Labelled hands without their counts, which may be in the label, after it, or on a line of their own under it. */
export function withoutCounts(blocks: readonly Block[]): Block[] {
  const areInline = blocks.every(([line]) => opensWithCount(line) && Number(statedCount(line)) !== line.pieces.length);
  return blocks.map(([head, ...rest]) => {
    const block: Block = areInline ? [{ ...head, pieces: head.pieces.slice(1) }] : [head, ...withoutLoneCount(rest)];
    const stated = statedCount(head);
    const cards = block.flatMap((line) => line.pieces);
    return stated === undefined || Number(stated) === cards.length ? block : refuseCount(head, stated);
  });
}

function withoutLoneCount(lines: readonly Line[]): readonly Line[] {
  const [lone, ...others] = lines;
  if (!lone || !isLoneNumber(lone)) return lines;
  const cards = others.flatMap((line) => line.pieces);
  const fits = Number(lone.pieces[0]) === cards.length;
  const isColumnOfRanks = cards.length === others.length && !cards.some(hasSuit);
  if (isColumnOfRanks) return fits ? refuseDoubt(lone) : lines;
  return fits ? others : refuseCount(lone, lone.pieces[0]);
}
