import { grouped, listed } from '@campus/input';
import type { Card } from '../card';
import { checker } from '../errors';
import { LIMITS } from '../limits';
import { rankingOf } from '../ranking';
import type { PickupFunction } from '../rules/own-pickup';
import type { Pickup } from '../rules/rule-table';
import { pickupsOf, type Rules } from '../rules/rules';
import { readStart } from '../setup';
import { followGame } from './follow-game';
import type { Inquiry } from './inquiry';
import { Mistake } from './mistake';
import { Reader } from './reader';
import { Theories } from './theories';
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
 * Finds the first mistake in the transcript of another program, without needing its deal or its pickup. Letter case,
 * spacing and the program's own lines do not matter. A valid text never fails; where a pot's order is unknown, a mistake
 * that only hidden cards would give away may pass. Time is linear in the text, which `LIMITS.transcript` bounds.
 */
export function checkTranscript(text: string, options: CheckOptions = {}): Verdict {
  const inquiry = openInquiry(text, options);
  const fatal = mistakeIn(inquiry);
  const { mistake: misfit, pickups: standing } = inquiry.theories;
  const pickups = fatal ? [] : standing;
  const first = misfit ?? fatal;
  const cap = inquiry.cap === null && inquiry.cases.has('round-cap') ? inquiry.rounds : null;
  const notes =
    cap === null ? [] : [`The game ends after ${grouped(cap)} rounds, which is right only if that is its cap.`];
  const cases = GAME_CASES.filter((each) => inquiry.cases.has(each));
  const found = { pickups, rounds: inquiry.rounds, games: 1, cap, notes, cases };
  if (!first) return { valid: true, status: 'valid', line: null, problem: null, ...found };

  let others = '';
  if (!fatal) others = ` The whole text fits another pickup: ${listed(pickups)}.`;
  else if (fatal.line > first.line) others = ` Another pickup fits as far as line ${fatal.line - 1}.`;
  const status = first.message.includes('cannot be read') ? 'unreadable' : 'mistake';
  return { valid: false, status, line: first.line, problem: first.message + others, ...found };
}

function openInquiry(text: unknown, options: unknown): Inquiry {
  const given = checker('invalid-option').record('the options', options, ['hands', 'rules']);
  const { rules, dealing } = readStart(given);
  // Resolved rules have defaults where nothing was given.
  const { pickup, pickups, maxRounds } = (given.rules ?? {}) as Partial<Rules>;
  const named =
    (pickup ?? pickups) ? pickupsOf(rules).map((way) => (typeof way === 'string' ? way : 'shuffled')) : null;
  const ranking = rankingOf(rules, dealing.cards);
  return {
    reader: new Reader(readText(text)),
    theories: new Theories(dealing, ranking, named),
    rules,
    ranking,
    extremes: rankingOf({ ...rules, lowestBeatsHighest: true }, dealing.cards).upset!,
    cap: maxRounds ?? null,
    contestants: dealing.holds.map((held, seat) => ({ player: seat + 1, held, shown: null })),
    pot: 0,
    rounds: 0,
    cases: new Set(),
  };
}

function readText(value: unknown): string {
  const text = checker('invalid-option').text('The transcript', value);
  if (text.length <= LIMITS.transcript) return text;
  return checker('transcript-too-long').fail(
    `The transcript has ${grouped(text.length)} characters, but the limit is ${grouped(LIMITS.transcript)}.`,
  );
}

/** The line that is wrong whatever the pickup, if there is one. */
function mistakeIn(inquiry: Inquiry): Mistake | null {
  try {
    followGame(inquiry);
    return null;
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}
