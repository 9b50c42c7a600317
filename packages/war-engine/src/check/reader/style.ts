// Learns from a sample of a text how its program writes: its cards, its names, and which of its lines are plays.
import { learnLabels, type Labels } from './labels';
import { eachLineOrDrawing } from './lines';
import { findSeating, type Seating } from './names';
import { findNotations, lineParser, RANK_ALONE, USUAL_NOTATIONS, type ParsedLine } from './notations';
import { remarksIn } from './remarks';
import { SAYS_PLAY } from './vocabulary';

/** The little that the reader is told of the game. */
export interface Expected {
  readonly players: number;
  /** How many different ranks there are. */
  readonly ranks: number;
  /** The highest number that can be a card's rank. */
  readonly highest: number;
  /** Whether there are cards without suits, jokers aside. */
  readonly hasRanksAlone: boolean;
}

/** How one program writes. */
export interface Style extends Seating, Labels {
  readonly parseLine: (line: string) => ParsedLine;
}

/** The sample is the first block of lines that has plays. */
const SAMPLE = { lines: 1000, blocks: 50 };
const FEW_PLAYS = 16;
const NO_CARDS = '(?!)';

const isNumbered = ({ names }: Style): boolean => [...names.keys()].every((name) => name[0] === '@');

/** Whether there can be no doubt which words are the names, and which the cards. */
export const isUnambiguous = (style: Style): boolean =>
  isNumbered(style) && style.plays.every(({ card, label }) => card.hasSuitName || SAYS_PLAY.test(label));

/**
 * Any text has numbers, and words such as "as". They are taken for cards only where they come by turns, under few labels and
 * with many ranks. A game of a few rounds shows no such pattern, and must have a game's words.
 */
function looksLikeAGame(style: Style, sample: readonly ParsedLine[], ranks: number): boolean {
  const { plays, seat } = style;
  const kinds = (key: (play: (typeof plays)[number]) => unknown): number => new Set(plays.map(key)).size;
  const labels = kinds(({ label }) => label);
  const turns = plays.filter(({ player }, i) => player !== plays[i - 1]?.player).length;
  const hasManyRanks = kinds(({ card }) => card.rank) >= Math.min(5, ranks / 2, plays.length / 8);
  if (plays.length >= FEW_PLAYS) return hasManyRanks && 2 * turns >= plays.length && labels <= 2 + plays.length / 8;

  const saysPlays = labels <= 3 && plays.every(({ label }) => SAYS_PLAY.test(label));
  if (turns < 2 || 2 * turns < plays.length) return turns > 0 && labels <= 3 && isUnambiguous(style);
  const tellsWin = ({ shape }: ParsedLine): boolean =>
    remarksIn(seat(shape)).some(({ type, isAmbiguous }) => type === 'win' && !isAmbiguous);
  return isNumbered(style) || saysPlays || (labels <= 3 && turns === plays.length && sample.some(tellsWin));
}

function styleOf(lines: readonly string[], { players, ranks, highest, hasRanksAlone }: Expected): Style | null {
  const parseAll = (notations: readonly string[]): { parseLine: Style['parseLine']; sample: ParsedLine[] } => {
    const parseLine = lineParser(notations, highest);
    return { parseLine, sample: lines.map((line) => parseLine(line)) };
  };
  const usual = parseAll(USUAL_NOTATIONS);
  const found = findNotations(lines, usual.sample);

  // Ranks alone are a last resort, since they look like any other number.
  for (const isRankAlone of hasRanksAlone ? [true] : [false, true]) {
    const notations = isRankAlone ? [...(hasRanksAlone ? found : USUAL_NOTATIONS), RANK_ALONE] : found;
    const { parseLine, sample } = notations === USUAL_NOTATIONS ? usual : parseAll(notations);
    const seating = findSeating(sample, players, isRankAlone);
    // A player called Jack cannot be told from the card.
    if (!seating || (isRankAlone && ['jack', 'queen', 'king', 'ace', 'a'].some((name) => seating.names.has(name)))) {
      continue;
    }
    const style = { parseLine, ...seating, ...learnLabels(sample, seating.seat, isRankAlone) };
    const isPlain = 2 * style.plays.filter(({ card }) => card.hasSuitName).length > style.plays.length;
    if (
      isPlain ||
      ((isRankAlone || style.plays.some(({ card }) => card.suit)) && looksLikeAGame(style, sample, ranks))
    ) {
      return style;
    }
  }
  return null;
}

/** In a text without plays no card is read, but a line that looks like one of the transcript's plays is noticed. */
export function detectStyle(text: string, expected: Expected): Style {
  let style = null as Style | null;
  let [block, blocks] = [[] as string[], 0];
  eachLineOrDrawing(text, (line) => {
    if (block.push(line) < SAMPLE.lines) return false;
    style = styleOf(block, expected);
    block = [];
    return style !== null || ++blocks === SAMPLE.blocks;
  });
  style ??= styleOf(block, expected);
  return (
    style ?? { ...styleOf(['player 1 plays 4 of Spades'], expected)!, parseLine: lineParser([NO_CARDS], 0), plays: [] }
  );
}
