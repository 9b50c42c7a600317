// Learns from a sample which cards are plays, and which are listed, by the words that stand before them.
import { JOKER } from '../../card';
import { memoized } from './memoized';
import type { Spelt, WrittenCard } from './notations';
import { labelAt, mentionsIn, runsIn } from './plays';
import { remarksIn } from './remarks';
import { anyOf, COUNTS, HOLDS, PLAYS } from './vocabulary';

export interface Labels {
  /** Whether the cards on the lines below a line are its player's. */
  readonly isHeading: (seated: string) => boolean;
  /** Whether cards with this label are rather a hand, a pot or a count than a play. */
  readonly isListing: (label: string) => boolean;
  /** The words between a player and the card played, the longest first. */
  readonly leads: readonly string[];
  /** The cards that the plays name, jokers aside. */
  readonly played: readonly WrittenCard[];
  /** How many plays each seat has, by its number. */
  readonly playsBySeat: readonly number[];
}

/** What the sample has under one label. */
interface Use {
  alone: number;
  listed: number;
  readonly leads: Set<string | null>;
  readonly cards: WrittenCard[];
  readonly seats: number[];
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
  !/[§¤]/.test(seated) &&
  new Set(mentionsIn(seated).map(({ player }) => player)).size === 1 &&
  !remarksIn(seated).some(({ type, isDoubtful }) => !isDoubtful && type !== 'war');

function usesIn(
  sample: readonly Spelt[],
  seat: (shape: string) => string,
  isHeading: Labels['isHeading'],
): Map<string, Use> {
  const runsOf = memoized(runsIn);
  const read = memoized((shape) => {
    const seated = seat(shape);
    return { seated, runs: runsOf(seated), isAlone: isCardsAlone(seated), heads: isHeading(seated) };
  });
  const uses = new Map<string, Use>();
  let heading = '';
  let row = { label: '', player: 0, length: 0 };
  for (const { shape, cards } of sample) {
    const { seated, runs, isAlone, heads } = read(shape);
    const isUnder = isAlone && heading !== '';
    for (const run of isUnder ? runsOf(`${heading} ${seated}`) : runs) {
      const { label, player } = run;
      if (label !== row.label || player !== row.player) row = { label, player, length: 0 };
      let use = uses.get(label);
      if (!use) uses.set(label, (use = { alone: 0, listed: 0, leads: new Set(), cards: [], seats: [] }));
      if (run.cards.length > 1 || ++row.length >= LONG_ROW) use.listed++;
      else use.alone++;
      use.leads.add(run.lead);
      use.seats.push(player);
      for (const card of run.cards) if (card !== 'hidden') use.cards.push(cards[card]!);
    }
    if (seated && !isUnder) heading = heads ? seated : '';
  }
  return uses;
}

/** Where ranks stand alone, a count looks like a card until it is too high to be one. */
function labelsOfCounts(seated: Iterable<string>): string[] {
  return [...seated].flatMap((line) =>
    [...line.matchAll(/(?<![@\d])\d\d+\b(?! cards?\b)/g)].map(({ index }) => labelAt(line, index)),
  );
}

export function learnLabels(sample: readonly Spelt[], seat: (shape: string) => string, isRankAlone: boolean): Labels {
  const isHeading = memoized(namesOneAlone);
  const uses = [...usesIn(sample, seat, isHeading)];
  const lists = new Set([
    ...(isRankAlone ? labelsOfCounts(new Set(sample.map(({ shape }) => seat(shape)))) : []),
    ...uses.flatMap(([label, { alone, listed }]) => (listed > alone ? [label] : [])),
  ]);
  const singles = uses.filter(([label, { cards }]) => !lists.has(label) && cards.length > 0);

  // A program may say "Ann has the 4 of Spades" of a play, if it has no plainer words for her that are nearly as common.
  const playsOf = (player: number, { seats }: Use): number => seats.filter((seat) => seat === player).length;
  const isPlayAnyway = (use: Use): boolean =>
    [...new Set(use.seats)].every((player) =>
      singles.every(([label, other]) => soundsHeld(label) || playsOf(player, other) < playsOf(player, use) / 2),
    );
  const heldPlays = singles.flatMap(([label, use]) => (soundsHeld(label) && isPlayAnyway(use) ? [label] : []));
  const isListing = (label: string): boolean =>
    lists.has(label) || (isRankAlone && IS_COUNTED.test(label)) || (soundsHeld(label) && !heldPlays.includes(label));

  const plays = singles.flatMap(([label, use]) => (isListing(label) ? [] : [use]));
  const playsBySeat: number[] = [];
  for (const { seats } of plays) for (const player of seats) playsBySeat[player] = (playsBySeat[player] ?? 0) + 1;
  const leads = new Set(plays.flatMap((use) => [...use.leads].filter((lead) => lead !== null)));
  return {
    isHeading,
    isListing,
    leads: [...leads].sort((a, b) => b.length - a.length),
    played: [...new Set(plays.flatMap(({ cards }) => cards))].filter(({ rank }) => rank !== JOKER),
    playsBySeat,
  };
}
