import { listed, plural } from '@campus/input';
import { ACE, cardCode, type Card } from './card';
import { checker } from './errors';
import type { Hands } from './hand';
import { requireCard, splitCards, toCard } from './parse-cards';
import { readHands } from './setup';

interface Line {
  readonly number: number;
  readonly isLabelled: boolean;
  /** The player that the label names, if it names one. */
  readonly player: number | null;
  readonly pieces: readonly string[];
}

/** The lines that make up one hand. */
type Block = readonly [Line, ...Line[]];

const PLAYER_LABEL = /^[\s,;"']*(?:player|hand|p)[ _-]?(\d|one|two)\b(?:[^:]*:|\s*=)?/i;
const ANY_LABEL = /^[^:]*:/;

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
  const all = readLines(check.text('The deal', text));
  // Where both players are named, other labels above them ("Seed: 42") head no hand.
  const namesBoth = all.filter((line) => line.player !== null).length === 2;
  const titles = all.findIndex((line) => !isTitle(line) && !(namesBoth && line.isLabelled && line.player === null));
  const lines = titles < 0 ? [] : all.slice(titles);
  const blocks = countedBlocks(lines) ?? labelledBlocks(lines);
  // With a hand missing, what passed for a title is more likely a hand with a mistake in it.
  if (blocks.length < 2)
    all
      .slice(0, all.length - lines.length)
      .slice(blocks.length - 2)
      .forEach(cardsOf);

  const hands = blocks.map((block) => block.flatMap(cardsOf));
  const [first, second] = blocks;
  if (!first || !second || blocks.length > 2) {
    const places =
      blocks.length > 0 && blocks.length < 6
        ? ` (line ${listed(
            blocks.map(([line]) => line.number),
            'and',
          )})`
        : '';
    return check.fail(`The deal has ${plural(blocks.length, 'hand')}${places}, but it needs two, one on each line.`);
  }
  const players = [first[0].player, second[0].player];
  if (players[0] !== null && players[0] === players[1])
    check.fail(`Both hands are labelled as player ${players[0]}'s.`);
  return readHands(players[0] === 2 || (players[1] === 1 && players[0] !== 0) ? hands.reverse() : hands);
}

function readLines(text: string): Line[] {
  return text
    .normalize('NFKC')
    .split(/\r\n?|\n/)
    .map((raw, i): Line => {
      const content = raw.replace(/(player|hand) ?#(?=\d)/i, '$1 ').split('#')[0]!;
      const [label = '', player] = PLAYER_LABEL.exec(content) ?? ANY_LABEL.exec(content) ?? [];
      return {
        number: i + 1,
        isLabelled: label !== '',
        player: player === undefined ? null : ({ one: 1, two: 2 }[player.toLowerCase()] ?? Number(player)),
        pieces: splitCards(content.slice(label.length)),
      };
    })
    .filter((line) => line.isLabelled || line.pieces.length > 0)
    .filter((line, i, lines) => line.player !== null || line.pieces.length > 0 || lines[i + 1]?.isLabelled === false);
}

const isTitle = ({ player, pieces }: Line): boolean =>
  player === null &&
  pieces.length > 0 &&
  pieces.filter(toCard).length <= pieces.length / 2 &&
  !/^\d+$/.test(pieces.join());

const cardsOf = ({ number, pieces }: Line): Card[] =>
  pieces.map((piece, i) => requireCard(piece, `line ${number}, card ${i + 1}`));

/** A hand is one line, or all the lines under a label that stands alone. */
function labelledBlocks(lines: readonly Line[]): Block[] {
  const blocks: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const open = blocks.at(-1);
    if (!line.isLabelled && open?.[0].pieces.length === 0) open.push(line);
    else blocks.push([line]);
  }
  return blocks;
}

/** The hands of "a count and that many cards, twice"; null if the lines are not of that form. */
function countedBlocks(lines: readonly Line[]): Block[] | null {
  if (lines.some((line) => line.isLabelled)) return null;
  const isCount = (piece = ''): boolean => /^\d{1,4}$/.test(piece);
  if (lines.length === 2) return withoutLeadingCounts(lines);

  const singles = lines.flatMap((line) => line.pieces.map((piece) => ({ ...line, pieces: [piece] })));
  const countAt = (i: number): number => (isCount(singles[i]?.pieces[0]) ? Number(singles[i]!.pieces[0]) : NaN);
  const [first, second] = [countAt(0), countAt(countAt(0) + 1)];
  const standsAlone = lines[0]?.pieces.length === 1 && !Number.isNaN(first);
  if (first + second + 2 === singles.length && (standsAlone || lines.length === 1)) {
    const block = (from: number, count: number): Block => [
      { ...singles[from]!, pieces: [] },
      ...singles.slice(from + 1, from + 1 + count),
    ];
    return [block(0, first), block(first + 1, second)];
  }
  if (standsAlone && lines.length > 3) {
    check.fail(
      `Line ${lines[0]!.number} announces ${plural(first, 'card')}, but the counts do not fit the cards that follow. ` +
        'Give a count and that many cards, twice; or one hand on each line.',
    );
  }
  return null;
}

/** In `3 AS KH 2C` the 3 is a count; in `3 5 9 2` nobody can tell. */
function withoutLeadingCounts(lines: readonly Line[]): Block[] | null {
  if (!lines.every(({ pieces }) => pieces[0] === String(pieces.length - 1))) return null;
  const rests = lines.map((line) => ({ ...line, pieces: line.pieces.slice(1) }));
  const cards = rests.flatMap(cardsOf);
  const outranksAll = rests.every(({ pieces }) => pieces.length > ACE) && cards.every((card) => card.rank <= ACE);
  if (outranksAll || cards.some((card) => card.suit)) return rests.map((line) => [line]);
  return check.fail(
    'Each line starts with a number that could be a card or the count of the cards after it. ' +
      'Label the hands ("Player 1: ..."), or put each count on a line of its own.',
  );
}
