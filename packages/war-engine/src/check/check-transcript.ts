// The checker: a reader turns a text into facts, and a validator follows those through every possible game.
import { grouped } from '@campus/input';
import { ACE, canHaveSuit, JOKER, type Card } from '../cards/card';
import { checker } from '../errors';
import { LIMITS } from '../limits';
import type { Dealing } from '../play/dealing';
import { readStart } from '../play/setup';
import { PICKUPS, type Pickup, type PickupFunction } from '../rules/pickups';
import type { Rules } from '../rules/rule-table';
import { pickupsOf } from '../rules/rules';
import { describeFault, nameNotes, notesOn } from './messages';
import type { WrittenCard } from './reader/notations';
import { readFacts, type Numbering } from './reader/read-facts';
import { detectStyle, type Expected, type Style } from './reader/style';
import { suggestRule } from './suggest-rule';
import type { KnownSetup } from './validator/followed-game';
import type { Assumption } from './validator/state';
import { validate, type Finding } from './validator/validate';
import { GAME_CASES, type GameCase, type Verdict } from './verdict';

/** What is known of the game behind a transcript. */
export interface CheckOptions {
  /** Each player's hand, top card first, or text for `parseCards`. Without them, any even deal of the deck will do. */
  readonly hands?: readonly (readonly Card[] | string)[] | undefined;
  /**
   * House rules. Without `pickup` or `pickups` any pickup will do, and without `maxRounds` any cap; the others have their
   * defaults. A pickup that is a function is not called: it stands for any order under the hand.
   */
  readonly rules?: Partial<Rules<number, Pickup | PickupFunction>> | undefined;
}

/**
 * Checks the game that another program printed, in its own words, without needing its deal or its pickup. A right game is
 * never a mistake; where a pot's order is unknown, a mistake that only hidden cards would give away may pass. Time is
 * linear in the text, which `LIMITS.transcript` bounds.
 */
export function checkTranscript(text: string, options: CheckOptions = {}): Verdict {
  const given = checker('invalid-option').record('the options', options, ['hands', 'rules']) as CheckOptions;
  const known = readKnown(given);
  const style = detectStyle(readText(text), expectedOf(known));
  const validateUnder = validatorOf(text, style, known);

  let finding = validateUnder(known, PICKUPS);
  const under = (change: object): KnownSetup => readKnown({ ...given, rules: { ...given.rules, ...change } });
  const suggestion = suggestRule(
    finding,
    style.plays.reduce((most, { player }) => Math.max(most, player), 0),
    (change) => validateUnder(under(change), []),
  );
  // The lines for hidden cards are believed as far as they can be, so this counts only if no rule explains them.
  if (finding.fatal && !suggestion && finding.state.game?.depth) {
    const uncounted = validateUnder(known, PICKUPS, ['uncounted']);
    if (!uncounted.fault) finding = uncounted;
  }

  const { fault, fatal, state, progress } = finding;
  // A war with the wrong number of cards face down was not right, though that may only show rounds later.
  const wrongCases: GameCase[] = suggestion?.rule === 'faceDown' ? ['war', 'double-war', 'short-in-war'] : [];
  return {
    valid: !fault,
    ...(fault
      ? describeFault(text, finding, suggestion?.advice ?? '', style)
      : { status: 'valid', line: null, problem: null }),
    pickups: fatal ? [] : state.pickups,
    rounds: progress.rounds,
    games: progress.games,
    cap: state.caps[0]?.rounds ?? null,
    notes: [...notesOn(finding), ...finding.notes, ...(fault ? nameNotes(style.names) : [])],
    cases: GAME_CASES.filter((each) => progress.cases.includes(each) && !wrongCases.includes(each)),
  };
}

function expectedOf({ dealing }: KnownSetup): Expected {
  const cards = dealing.cards.filter(({ rank }) => rank !== JOKER);
  return {
    players: dealing.holds.length,
    ranks: new Set(cards.map(({ rank }) => rank)).size,
    highest: Math.max(ACE, ...cards.map(({ rank }) => rank)),
    hasRanksAlone: cards.some(({ suit }) => !suit),
  };
}

type ValidateUnder = (
  known: KnownSetup,
  pickups: readonly Pickup[],
  assumptions?: Assumption[],
) => Finding & { notes: string[] };

/** Checks a text in each numbering of its cards, and keeps the one that fits best. */
function validatorOf(text: string, style: Style, { dealing }: KnownSetup): ValidateUnder {
  const played = style.plays.map(({ card }) => card).filter(({ rank }) => rank !== JOKER);
  const keepsSuits = comparesSuits(played, dealing);
  const readers = numberingsOf(played, dealing).map(({ numbering, notes }) => ({
    facts: readFacts(text, style, numbering),
    notes,
  }));
  return (under, pickups, assumptions) => {
    const known = keepsSuits ? under : { ...under, dealing: withoutSuits(under.dealing) };
    return readers
      .map(({ facts, notes }) => ({ ...validate(facts, known, pickups, assumptions), notes }))
      .reduce((best, other) => (best.fault && (!other.fault || other.reach > best.reach) ? other : best));
  };
}

function readKnown(options: CheckOptions): KnownSetup {
  const { rules, dealing } = readStart(options);
  // Resolved rules have defaults where nothing was given.
  const { pickup, pickups, maxRounds } = options.rules ?? {};
  const named =
    (pickup ?? pickups) ? pickupsOf(rules).map((way) => (typeof way === 'string' ? way : 'shuffled')) : null;
  return { rules, dealing, named, cap: maxRounds ?? null };
}

function readText(value: unknown): string {
  const text = checker('invalid-option').text('The transcript', value);
  if (text.length <= LIMITS.transcript) return text;
  return checker('transcript-too-long').fail(
    `The transcript has ${grouped(text.length)} characters, but the limit is ${grouped(LIMITS.transcript)}.`,
  );
}

/** Which card of the game a written one is. Programs number their ranks from 0, 1 or 2, and some leave out the suits. */
interface NotedNumbering {
  readonly numbering: Numbering;
  /** What it assumes that is not plain. */
  readonly notes: string[];
}

const hasSuits = (cards: readonly Card[]): boolean => cards.some(({ suit }) => suit);

/** Suits are compared only if both the text and the game have them. */
const comparesSuits = (played: readonly WrittenCard[], { cards }: Dealing): boolean =>
  hasSuits(cards) &&
  (played.every(({ suit }) => suit) || (hasSuits(played) && cards.some(({ rank, suit }) => !suit && rank !== JOKER)));

const withoutSuits = (dealing: Dealing): Dealing => ({
  ...dealing,
  cards: dealing.cards.map(({ rank }) => ({ rank, suit: null })),
});

/** The numberings that the played cards allow, the likeliest first. */
function numberingsOf(played: readonly WrittenCard[], dealing: Dealing): NotedNumbering[] {
  const keepsSuits = comparesSuits(played, dealing);
  const suitNotes =
    hasSuits(dealing.cards) && !keepsSuits ? ['No suits are read, so a card is checked by its rank.'] : [];
  const by = (rankOf: (written: number) => number, ...notes: string[]): NotedNumbering => ({
    numbering: ({ rank: written, suit }) => {
      const rank = written === JOKER ? JOKER : rankOf(written);
      return rank < 1 ? null : { rank, suit: keepsSuits && canHaveSuit(rank) ? suit : null };
    },
    notes: [...suitNotes, ...notes],
  });
  if (played.some(({ rank }) => rank === ACE) || dealing.cards.some(({ rank }) => rank === 1)) {
    return [by((rank) => rank)];
  }

  const lowest = Math.min(...played.map(({ rank }) => rank));
  const asAce = by((rank) => (rank === 1 ? ACE : rank), ...(lowest === 1 ? ['A rank of 1 is read as the Ace.'] : []));
  if (lowest > 1 || played.some(({ isPicture }) => isPicture)) return [asAce];
  const shifted = by((rank) => rank + 2 - lowest, `The ranks are read as counting from ${lowest} for the 2.`);
  return lowest === 1 ? [asAce, shifted] : [shifted];
}
