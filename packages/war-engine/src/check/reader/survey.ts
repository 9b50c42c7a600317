// Learns from a sample of a text how its program writes: its cards, its names, and which of its lines are plays.
import { eachLineOrDrawing } from './drawn-cards';
import { learnLabels, type Labels } from './labels';
import { findSeating, type Seating } from './names';
import { findNotations, RANK_ALONE, speller, USUAL_NOTATIONS, type Spelt } from './notations';

/** The little that the reader is told of the game. */
export interface Expected {
  readonly players: number;
  /** The highest number that can be a card's rank. */
  readonly highest: number;
  /** Whether there are cards without suits, jokers aside. */
  readonly hasRanksAlone: boolean;
}

/** How one program writes. */
export interface Style extends Seating, Labels {
  readonly spell: (line: string) => Spelt;
}

/** The sample is the first block of lines that has plays. */
const SAMPLE = { lines: 1000, blocks: 50 };
const NO_CARDS = '(?!)';

/** A number that is always one of a few, in many plays, is no card. */
const looksLikeCards = ({ played, playsBySeat }: Labels): boolean =>
  played.length === 0 ||
  new Set(played.map(({ rank }) => rank)).size >= Math.min(5, playsBySeat.reduce((a, b) => a + b) / 8);

function styleOf(lines: readonly string[], { players, highest, hasRanksAlone }: Expected): Style | null {
  const spellAll = (notations: readonly string[]): { spell: Style['spell']; sample: Spelt[] } => {
    const spell = speller(notations, highest);
    return { spell, sample: lines.map((line) => spell(line)) };
  };
  const usual = spellAll(USUAL_NOTATIONS);
  const found = findNotations(lines, usual.sample);

  // Ranks alone are a last resort, since they look like any other number.
  for (const isRankAlone of hasRanksAlone ? [true] : [false, true]) {
    const notations = isRankAlone ? [...found, RANK_ALONE] : found;
    const { spell, sample } = notations === USUAL_NOTATIONS ? usual : spellAll(notations);
    const seating = findSeating(sample, players, isRankAlone);
    const labels = seating && learnLabels(sample, seating.seat, isRankAlone);
    if (!labels || labels.playsBySeat.length === 0) continue;
    // A player called Jack cannot be told from the card.
    if (isRankAlone && ['jack', 'queen', 'king', 'ace'].some((name) => seating.names.has(name))) continue;
    if (hasRanksAlone || (isRankAlone ? looksLikeCards(labels) : labels.played.length > 0)) {
      return { spell, ...seating, ...labels };
    }
  }
  return null;
}

/** In a text without plays no card is read, but a line that looks like one of the transcript's plays is noticed. */
export function survey(text: string, expected: Expected): Style {
  let style = null as Style | null;
  let [block, blocks] = [[] as string[], 0];
  eachLineOrDrawing(text, (line) => {
    if (block.push(line) < SAMPLE.lines) return false;
    style = styleOf(block, expected);
    block = [];
    return style !== null || ++blocks === SAMPLE.blocks;
  });
  style ??= styleOf(block, expected);
  return style ?? { ...styleOf(['player 1 plays 4 of Spades'], expected)!, spell: speller([NO_CARDS], 0), played: [] };
}
