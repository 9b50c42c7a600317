import { cardCode } from '../cards/card';
import { readHands, type Hands } from '../cards/hands';
import { toCard } from '../cards/parse-cards';
import { checker, unlessRefused } from '../errors';
import { LIMITS } from '../limits';
import { countFault, isTooLong, onlyReading, seemCounted } from './choose-layout';
import { cellsOf, LAYOUTS } from './layouts';
import { check, isLoneNumber, readLines } from './lines';
import { inSeatOrder } from './seats';

/** All the hands as a deal file: one labelled line each, top card first. */
export function formatDeal(hands: Hands<number>): string {
  const codes = readHands(hands).map((hand) => hand.map(cardCode));
  const write = (isStated: boolean) =>
    codes.map((hand, i) => `Player ${i + 1}${isStated ? ` (${hand.length} cards)` : ''}: ${hand.join(' ')}\n`).join('');
  // A stated count keeps the first card from being read back as one.
  return write(seemCounted(readLines(write(false), codes.length).lines));
}

/** Reads a deal file with a hand for each of 2 to 52 `players`. `onTitle` gets the number of each line skipped as a title. */
export function parseDeal<N extends number = 2>(
  text: string,
  options: { readonly players?: N | undefined; readonly onTitle?: ((line: number) => void) | undefined },
): Hands<N>;
/** Reads a deal file of two hands. */
export function parseDeal(text: string): Hands;
export function parseDeal(text: string, options?: unknown): Hands<number> {
  const { players, onTitle } = readOptions(options);
  const { hands, titleLines } = readOrAdvise(text, players);
  for (const line of titleLines) onTitle?.(line);
  return hands;
}

function readOptions(options: unknown): { players: number; onTitle?: ((line: number) => void) | undefined } {
  // `texts.map(parseDeal)` passes an index.
  if (typeof options !== 'object' || options === null) return { players: 2 };
  const check = checker('invalid-option');
  const { players = 2, onTitle } = check.record('the options', options, ['players', 'onTitle']);
  if (onTitle !== undefined && typeof onTitle !== 'function') check.fail('onTitle must be a function.');
  return {
    players: check.integer('players', players, 2, LIMITS.players),
    onTitle: onTitle as ((line: number) => void) | undefined,
  };
}

/** A file that would suit another number of players is refused with that number. */
function readOrAdvise(text: string, players: number) {
  check.text('The deal', text);
  try {
    return readFor(text, players);
  } catch (error) {
    const found = likelyPlayers(text).find((count) => count !== players && unlessRefused(() => readFor(text, count)));
    if (found === undefined) throw error;
    return check.fail(`${countFault(found, players)} If ${found} play, set "players" to ${found}.`);
  }
}

function readFor(text: string, players: number) {
  const { titles, lines } = readLines(text, players);
  const hands = onlyReading(lines, titles, players);
  const titleLines = titles.map((title) => title.number).filter((number) => number !== hands[0]!.number);
  return { hands: readHands(inSeatOrder(hands).map((hand) => hand.pieces.map(toCard))), titleLines };
}

/** The numbers of hands that a refused file may have been meant to have. */
function likelyPlayers(text: string): number[] {
  const { titles, lines } = readLines(text, LIMITS.players);
  // A column of numbers is more likely a miscounted pair than hands of one card.
  if (isTooLong(lines) || lines.every((line) => !line.label && isLoneNumber(line))) return [];
  const headings = [titles.at(-1), lines[0]].map((line) => cellsOf(line).filter(Boolean));
  const found = LAYOUTS.map(({ find }) => unlessRefused(() => find(lines, LIMITS.players)) ?? []);
  return [...new Set([...found, ...headings].map(({ length }) => length))].filter(
    (count) => count >= 2 && count <= LIMITS.players,
  );
}
