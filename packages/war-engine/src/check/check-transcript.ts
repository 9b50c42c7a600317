// The checker: a reader turns a text into facts, and a judge follows those through every possible game.
import { grouped } from '@campus/input';
import { ACE, JOKER, type Card } from '../card';
import { checker } from '../errors';
import { LIMITS } from '../limits';
import type { PickupFunction } from '../rules/own-pickup';
import { PICKUPS, type Pickup } from '../rules/rule-table';
import { pickupsOf, type Rules } from '../rules/rules';
import { readStart } from '../setup';
import type { Known } from './judge/followed-game';
import type { Way } from './judge/hearing';
import { judge, type Finding } from './judge/judge';
import { nameNotes, notesOn } from './notes';
import { comparesSuits, numberingsOf, withoutSuits } from './numberings';
import { suggestRule } from './other-rules';
import { describeFault } from './problem';
import { readFacts } from './reader/read-facts';
import { survey, type Expected, type Style } from './reader/survey';
import { GAME_CASES, type Verdict } from './verdict';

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
 * Judges the game that another program printed, in its own words, without needing its deal or its pickup. A right game is
 * never a mistake; where a pot's order is unknown, a mistake that only hidden cards would give away may pass. Time is
 * linear in the text, which `LIMITS.transcript` bounds.
 */
export function checkTranscript(text: string, options: CheckOptions = {}): Verdict {
  const given = checker('invalid-option').record('the options', options, ['hands', 'rules']) as CheckOptions;
  const known = readKnown(given);
  const style = survey(readText(text), expectedOf(known));
  const judgeUnder = judgeOf(text, style, known);

  let finding = judgeUnder(known, PICKUPS);
  const under = (change: object): Known => readKnown({ ...given, rules: { ...given.rules, ...change } });
  const advice = suggestRule(
    finding,
    style.plays.reduce((most, { player }) => Math.max(most, player), 0),
    (change) => judgeUnder(under(change), []),
  );
  // The lines for hidden cards are believed as far as they can be, so this counts only if no rule explains them.
  if (finding.fatal && !advice && finding.hearing.game?.depth) {
    const uncounted = judgeUnder(known, PICKUPS, ['uncounted']);
    if (!uncounted.fault) finding = uncounted;
  }

  const { fault, fatal, hearing, progress } = finding;
  return {
    valid: !fault,
    ...(fault ? describeFault(text, finding, advice, style) : { status: 'valid', line: null, problem: null }),
    pickups: fatal ? [] : hearing.pickups,
    rounds: progress.rounds,
    games: progress.games,
    cap: hearing.caps[0]?.rounds ?? null,
    notes: [...notesOn(finding), ...finding.notes, ...(fault ? nameNotes(style.names) : [])],
    cases: GAME_CASES.filter((each) => progress.cases.includes(each)),
  };
}

function expectedOf({ dealing }: Known): Expected {
  const cards = dealing.cards.filter(({ rank }) => rank !== JOKER);
  return {
    players: dealing.holds.length,
    ranks: new Set(cards.map(({ rank }) => rank)).size,
    highest: Math.max(ACE, ...cards.map(({ rank }) => rank)),
    hasRanksAlone: cards.some(({ suit }) => !suit),
  };
}

type JudgeUnder = (known: Known, pickups: readonly Pickup[], ways?: Way[]) => Finding & { notes: string[] };

/** Judges a text in each numbering of its cards, and keeps the one that fits best. */
function judgeOf(text: string, style: Style, { dealing }: Known): JudgeUnder {
  const played = style.plays.map(({ card }) => card).filter(({ rank }) => rank !== JOKER);
  const keepsSuits = comparesSuits(played, dealing);
  const readers = numberingsOf(played, dealing).map(({ numbering, notes }) => ({
    facts: readFacts(text, style, numbering),
    notes,
  }));
  return (under, pickups, ways) => {
    const known = keepsSuits ? under : { ...under, dealing: withoutSuits(under.dealing) };
    return readers
      .map(({ facts, notes }) => ({ ...judge(facts, known, pickups, ways), notes }))
      .reduce((best, other) => (best.fault && (!other.fault || other.reach > best.reach) ? other : best));
  };
}

function readKnown(options: CheckOptions): Known {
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
