// Whose cards a line names, and which it mentions without naming them.
import { LIMITS } from '../../limits';
import type { Lay } from '../facts';
import { wordingOf } from './lines';
import { memoizedForAllTexts } from './memoized';
import { HAS_SUIT } from './notations';
import { isCount } from './remarks';
import { anyOf, FACE_DOWN, SAYS_PLAY } from './vocabulary';

/** Cards that stand together in a line. */
interface Run {
  readonly player: number;
  /** Each is `hidden`, or the place of a named card among those of the line. */
  readonly cards: readonly (number | 'hidden')[];
  /** The words since the last run, or since the line began. They tell a hand from a play. */
  readonly label: string;
  /** The words between the player and the cards, if the player comes first. */
  readonly lead: string | null;
  /** Where it starts in the line. */
  readonly at: number;
}

/** As in `[Card is §, Card is §]` and `1. § 2. §`. */
const RUN = /[§¤](?:(?: [,.:]| \d+| card| is| and| then| a| the| rank| suit| value| face)* [§¤])*/g;

const bareWords = (text: string): string =>
  wordingOf(text)
    .replace(/[,.:!?#]|\b(?:a|the)\b/g, '')
    .replace(/ +/g, ' ')
    .trim();

/** The words of a line before some place, as a run there would have them for its label. */
export const labelAt = (shape: string, at: number): string =>
  bareWords(shape.slice(0, at).replace(/^.*[§¤]|\b(?:hand|deal) \d+/g, ''));

export const mentionsIn = (shape: string): { player: number; at: number; end: number }[] =>
  [...shape.matchAll(/@(\d+)/g)].map(({ 0: { length }, 1: seat, index }) => ({
    player: Number(seat),
    at: index,
    end: index + length,
  }));

function findRuns(shape: string): readonly Run[] {
  const mentions = mentionsIn(shape);
  if (mentions.length === 0) return [];
  let named = 0;
  const runs = [...shape.matchAll(RUN)].map(({ 0: text, index: at }): Run => {
    const before = mentions.findLast((mention) => mention.at < at);
    return {
      player: (before ?? mentions[0]!).player,
      cards: text.match(/[§¤]/g)!.map((sign) => (sign === '§' ? named++ : 'hidden')),
      label: labelAt(shape, at),
      lead: before ? bareWords(shape.slice(before.end, at)) : null,
      at,
    };
  });

  // In "§ (Ann) vs § (Bo)" and "Ann vs Bo: § vs §", the cards follow the order of the names.
  const players = [...new Set(mentions.map(({ player }) => player))];
  const cards = runs.flatMap((run) => run.cards.map((card) => ({ ...run, cards: [card], lead: null })));
  const haveOwnRuns =
    new Set(runs.flatMap(({ player, lead }) => (lead === null ? [] : [player]))).size === cards.length;
  if (players.length < 2 || cards.length !== players.length || haveOwnRuns) return runs;
  return cards.map((run, i) => ({ ...run, player: players[i]! }));
}

/** The runs of a line whose names are seats. */
export const runsIn = /* @__PURE__ */ memoizedForAllTexts(findRuns);

const IS_DOWN = /* @__PURE__ */ anyOf(FACE_DOWN);
const TURNS_UP = /\b(?:up|faceup|flip[a-z]*|reveal[a-z]*|turn[a-z]*|show[a-z]*|then|and|after)\b/;

export const saysFaceDown = (shape: string): boolean => IS_DOWN.test(shape) && !TURNS_UP.test(shape);

/** A lay without its wording, or a play whose card has a name that cannot be read. */
type Unnamed = Pick<Lay<never>, 'card' | 'isAmbiguous'> | 'unreadable';

/**
 * The cards that these words after a player's name mention. `whole` has also the words before the name, and `leads` are
 * those of the program's plays.
 */
export function unnamedIn(words: string, whole: string, leads: readonly string[]): Unnamed[] {
  if (IS_DOWN.test(whole)) {
    const count = /(?<![@\d]|card )(\d+)(?:(?: [a-z]+){0,3} cards?| face ?down| hidden)\b/.exec(whole)?.[1];
    if (count === undefined) return /\bcards\b/.test(whole) ? [] : [{ card: 'hidden', isAmbiguous: false }];
    // No war takes more than a game has, so a wild number costs nothing.
    return Array<Unnamed>(Math.min(Number(count), LIMITS.cards)).fill({ card: 'hidden', isAmbiguous: true });
  }

  const bare = `${bareWords(words)} `.trimStart();
  const lead = leads.find((each) => each === '' || bare.startsWith(`${each} `));
  if (lead !== undefined) {
    const rest = bare.slice(lead.length).trim();
    const isName = HAS_SUIT.test(rest) || /^(?:\S+ )?of (?!card|round|war|game|deck|hand)\S+/.test(rest);
    if (isName && rest.split(' ').length < 6 && !/^(?:out|number|total|end|top) /.test(rest)) return ['unreadable'];
    if (rest === '' && (words.includes('?') || (SAYS_PLAY.test(lead) && !/\d/.test(words)))) {
      return [{ card: 'hidden', isAmbiguous: true }];
    }
    const hasStandIn = rest === '' ? /\d/.test(words) : !/\bcard\b/.test(rest);
    const isAmbiguous = !SAYS_PLAY.test(lead);
    if (hasStandIn && !isCount(whole) && !(isAmbiguous && rest.includes(' '))) {
      return [{ card: 'illegible', isAmbiguous }];
    }
  }
  return /\bcard\b/.test(whole) && !isCount(whole.replace(/\bcard \d/, 'card'))
    ? [{ card: 'hidden', isAmbiguous: true }]
    : [];
}
