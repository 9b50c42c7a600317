// Learns from a sample which cards are plays, and which are listed, by the words that stand before them.
import { isBlank } from './lines';
import { memoized } from './memoized';
import type { ParsedLine, WrittenCard } from './notations';
import { labelAt, mentionsIn, runsIn } from './plays';
import { remarksIn } from './remarks';
import { anyOf, COUNTS, HOLDS, PLAYS } from './vocabulary';

/** Some cards of one player in the sample. */
interface Occurrence {
  readonly player: number;
  readonly label: string;
  readonly lead: string | null;
  /** The first that is named. */
  readonly card: WrittenCard | undefined;
  readonly isOneOfMany: boolean;
}

export interface Labels {
  /** Whether the cards on the lines below a line are its player's. */
  readonly isHeading: (seated: string) => boolean;
  /** Whether cards with this label are rather a hand, a pot or a count than a play. */
  readonly isListing: (label: string) => boolean;
  /** The words between a player and the card played, the longest first. */
  readonly leads: readonly string[];
  /** The sample's plays of named cards, in order. */
  readonly plays: readonly (Occurrence & { readonly card: WrittenCard })[];
}

/** So many cards of one player, a line each, are a hand. */
const LONG_ROW = 7;
const IS_HELD = /* @__PURE__ */ anyOf(HOLDS);
const IS_COUNTED = /* @__PURE__ */ anyOf(COUNTS, 'wins|won');
const IS_PLAYED = /* @__PURE__ */ anyOf(PLAYS);

const soundsHeld = (label: string): boolean => IS_HELD.test(label) && !IS_PLAYED.test(label);

/** Whether a line has cards, and names no player. */
export const isCardsAlone = (seated: string): boolean => /[§¤]/.test(seated) && !seated.includes('@');

const namesOneAlone = (seated: string): boolean =>
  !/[§¤]|played by/.test(seated) &&
  new Set(mentionsIn(seated).map(({ player }) => player)).size === 1 &&
  !remarksIn(seated).some(({ type, isAmbiguous }) => !isAmbiguous && type !== 'war');

function occurrencesIn(
  sample: readonly ParsedLine[],
  seat: (shape: string) => string,
  isHeading: Labels['isHeading'],
): Occurrence[] {
  const read = memoized((shape) => {
    const seated = seat(shape);
    return {
      seated,
      runs: runsIn(seated),
      isAlone: isCardsAlone(seated),
      heads: isHeading(seated),
      isEmpty: isBlank(seated),
    };
  });
  const occurrences: Occurrence[] = [];
  let [heading, inARow] = ['', 0];
  for (const line of sample) {
    const { seated, runs, isAlone, heads, isEmpty } = read(line.shape);
    const isUnder = isAlone && heading !== '';
    for (const { player, label, lead, cards } of isUnder ? runsIn(`${heading} ${seated}`) : runs) {
      const last = occurrences.at(-1);
      inARow = last?.label === label && last.player === player ? inARow + 1 : 1;
      const named = cards.find((card) => card !== 'hidden');
      const card = named === undefined ? undefined : line.cards[named];
      occurrences.push({ player, label, lead, card, isOneOfMany: cards.length > 1 || inARow >= LONG_ROW });
    }
    if (!isEmpty && !isUnder) heading = heads ? seated : '';
  }
  return occurrences;
}

/** Where ranks stand alone, a count looks like a card until it is too high to be one. */
function labelsOfCounts(seated: Iterable<string>): string[] {
  return [...seated].flatMap((line) =>
    [...line.matchAll(/(?<![@\d])\d\d+\b(?! cards?\b)/g)].map(({ index }) => labelAt(line, index)),
  );
}

function tally<Key>(keys: readonly Key[]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** A program may say "Ann has the 4 of Spades" of a play, if it has no plainer words for her that are nearly as common. */
function heldPlaysIn(singles: readonly Occurrence[], isHeld: (label: string) => boolean): Set<string> {
  const players = new Set(singles.flatMap(({ player, label }) => (isHeld(label) ? [player] : [])));
  const labels = [...players].flatMap((seat) => {
    const counts = [...tally(singles.flatMap(({ player, label }) => (player === seat ? [label] : [])))];
    const plainest = Math.max(0, ...counts.map(([label, count]) => (isHeld(label) ? 0 : count)));
    return counts.flatMap(([label, count]) => (count > 2 * plainest ? [label] : []));
  });
  return new Set(labels);
}

export function learnLabels(
  sample: readonly ParsedLine[],
  seat: (shape: string) => string,
  isRankAlone: boolean,
): Labels {
  const [isHeading, isHeld] = [memoized(namesOneAlone), memoized(soundsHeld)];
  const occurrences = occurrencesIn(sample, seat, isHeading);
  const all = tally(occurrences.map(({ label }) => label));
  const listed = tally(occurrences.filter(({ isOneOfMany }) => isOneOfMany).map(({ label }) => label));
  const lists = new Set([
    ...(isRankAlone ? labelsOfCounts(new Set(sample.map(({ shape }) => seat(shape)))) : []),
    ...[...listed].flatMap(([label, count]) => (2 * count > all.get(label)! ? [label] : [])),
  ]);
  const singles = occurrences.filter((each): each is Labels['plays'][number] => !!each.card && !lists.has(each.label));
  const heldPlays = [...all.keys()].some(isHeld) ? heldPlaysIn(singles, isHeld) : new Set();
  const isListing = memoized(
    (label) => lists.has(label) || (isRankAlone && IS_COUNTED.test(label)) || (isHeld(label) && !heldPlays.has(label)),
  );

  const plays = singles.filter(({ label }) => !isListing(label));
  const leads = [...new Set(plays.map(({ lead }) => lead))].filter((lead) => lead !== null);
  return { isHeading, isListing, leads: leads.sort((a, b) => b.length - a.length), plays };
}
