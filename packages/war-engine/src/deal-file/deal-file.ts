import { listed, plural } from '@campus/input';
import { cardCode } from '../card';
import { checker } from '../errors';
import type { Hands } from '../hand';
import { readHands } from '../setup';
import { countedBlocks, opensWithCount, withoutCounts } from './counts';
import { cardsOf, readLines, type Block, type Line } from './lines';
import { refuseTables } from './tables';

const check = checker('invalid-deal');

/** Both hands as a deal file: one labelled line each, top card first. */
export function formatDeal(hands: Hands): string {
  const codes = readHands(hands).map((hand) => hand.map(cardCode));
  // Stating the counts keeps the first cards from being read back as counts.
  const statesCounts = codes.every((pieces) => opensWithCount({ pieces }));
  return codes
    .map((pieces, i) => `Player ${i + 1}${statesCounts ? ` (${pieces.length} cards)` : ''}: ${pieces.join(' ')}\n`)
    .join('');
}

/**
 * Reads a deal file: one hand a line, with or without labels (`Player 1:`), a title and `#` comments; or a count and
 * then that many cards, twice. A file that could be read in two ways is refused.
 */
export function parseDeal(text: string): Hands {
  const { titles, lines } = readLines(check.text('The deal', text));
  refuseTables(titles, lines);
  const blocks = countedBlocks(lines) ?? withoutCounts(blocksOf(lines));
  // With a hand missing, what passed for a title is more likely a hand with a mistake in it.
  if (blocks.length < 2) titles.slice(blocks.length - 2).forEach(cardsOf);

  const hands = blocks.map((block) => block.flatMap(cardsOf));
  const heads = blocks.map(([line]) => line);
  if (heads.length !== 2) {
    const numbers = heads.map((line) => line.number);
    const places = numbers.length > 0 && numbers.length < 6 ? ` (line ${listed(numbers, 'and')})` : '';
    check.fail(`The deal has ${plural(heads.length, 'hand')}${places}, but it needs two, one on each line.`);
  }
  return readHands(isReversed(heads[0]!, heads[1]!) ? hands.reverse() : hands);
}

/** A hand is one line, or all the lines under a label that stands alone. */
function blocksOf(lines: readonly Line[]): Block[] {
  const blocks: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const open = blocks.at(-1);
    if (!line.label && open?.[0].pieces.length === 0) open.push(line);
    else blocks.push([line]);
  }
  return blocks;
}

/** Whether the labels put player 2 first. Labels that leave it in doubt are refused. */
function isReversed(first: Line, second: Line): boolean {
  if (first.label && !second.label) {
    check.fail(
      `Line ${second.number} has no label, so it could be more of the hand above. Label both hands, or neither.`,
    );
  }
  if (first.player === null || second.player === null) return first.player === 2 || second.player === 1;
  if (first.player === second.player) check.fail(`Both hands are labelled as player ${first.player}'s.`);
  return first.player > second.player;
}
