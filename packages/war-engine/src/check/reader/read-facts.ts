// The reader: from the lines of a text to facts.
import type { Card } from '../../cards/card';
import type { Fact, Facts, Remark } from '../facts';
import { isCardsAlone } from './labels';
import { eachLineOrDrawing, isBlank, isCut, wordingOf } from './lines';
import { memoized } from './memoized';
import type { WrittenCard } from './notations';
import { mentionsIn, runsIn, saysFaceDown, unnamedIn } from './plays';
import { remarksIn, unknownIn } from './remarks';
import type { Style } from './style';

/** The card that a written one stands for, or null for none. */
export type Numbering = (written: WrittenCard) => Card | null;

const CRASH =
  /(?:Error|Exception)(?::|$)|Exception in thread|Unhandled exception|^Traceback|[Ss]egmentation fault|core dumped|panicked at|^panic:|^terminate called|[Ss]tack overflow|^Aborted\b|\.[cm]?js:\d+$/;

const LEAD_IN = /^[^@]*\bwinner(?: [a-z]+){0,4}(?: :)?$/;
const NAME_ALONE = /^[ ,.:!]*@\d+[ ,.:!]*$/;

const marker = (type: 'crash' | 'unreadable', isAmbiguous = false): Remark => ({ type, wording: '', isAmbiguous });

/** Beside a play, "draws", "takes" and "war" are words of the play. */
const isKept = ({ type, isAmbiguous }: Remark): boolean => !isAmbiguous && type !== 'war' && type !== 'tie';

/** A lay names its card by its place among those of the line. */
function factsOf(shape: string, { isListing, leads }: Style): Fact<number>[] {
  const wording = wordingOf(shape);
  const remarksOf = (part: string): Remark[] => remarksIn(part).map((remark) => ({ ...remark, wording }));
  const runs = runsIn(shape);
  const mentions = mentionsIn(shape);
  const isFaceDown = saysFaceDown(shape);
  const placed: { at: number; fact: Fact<number> }[] = runs.flatMap(({ player, cards, label, at }) =>
    cards.map((card) => {
      const isAmbiguous = isListing(label) || cards.length > 1;
      return { at, fact: { type: 'lay', player, card, isFaceDown, isAmbiguous, wording } as const };
    }),
  );

  // Cards without a name may be those of a war, in seat order.
  if (mentions.length === 0) {
    const cards = shape.match(/§/g) ?? [];
    placed.push(
      ...cards.map((_, card) => ({
        at: 0,
        fact: { type: 'lay', player: null, card, isFaceDown, isAmbiguous: true, wording } as const,
      })),
    );
  }

  const remarks = remarksOf(shape);
  const tellsWin = remarks.some(({ type }) => type === 'win' || type === 'loss');
  const kept = remarks.filter(isKept);
  mentions.forEach(({ player, at, end }, i) => {
    const words = shape.slice(end, mentions[i + 1]?.at);
    if (runs.some((run) => run.player === player) || (kept.length > 0 && runs.length === 0)) return;
    for (const unnamed of unnamedIn(words, mentions.length > 1 ? `@${player}${words}` : shape, leads)) {
      if (unnamed === 'unreadable') placed.push({ at, fact: marker('unreadable') });
      else if ((runs.length === 0 && !tellsWin) || !unnamed.isAmbiguous) {
        placed.push({ at, fact: { type: 'lay', player, ...unnamed, isFaceDown, wording } });
      }
    }
  });
  const lays = placed.sort((a, b) => a.at - b.at).map(({ fact }) => fact);

  if (lays.every(({ isAmbiguous }) => isAmbiguous)) {
    const unknown = remarks.some(({ isAmbiguous }) => !isAmbiguous) || runs.length > 0 ? null : unknownIn(shape);
    return [...remarks, ...lays, ...(unknown ? [{ ...unknown, wording }] : [])];
  }
  // What comes before one player's card may be left from a line without its end. With both cards, it is about them.
  const early = kept.length > 0 && runs.length < 2 ? remarksOf(shape.slice(0, runs[0]?.at)).filter(isKept) : [];
  return [...early, ...lays, ...kept.slice(early.length)];
}

interface Line {
  readonly seated: string;
  readonly cards: readonly WrittenCard[];
  readonly facts: readonly Fact[];
  /** A `heading` names a player, and a `lead-in` a winner, for what stands alone on the next line. */
  readonly kind: 'heading' | 'lead-in' | 'cards' | 'blank' | 'crash' | 'other';
}

/** The facts of a text in this style. */
export function readFacts(text: string, style: Style, numbering: Numbering): Facts {
  const templatesOf = memoized((seated) => factsOf(seated, style));
  const kindOf = memoized((seated): Line['kind'] => {
    if (isCardsAlone(seated)) return 'cards';
    if (LEAD_IN.test(seated)) return 'lead-in';
    return style.isHeading(seated) ? 'heading' : isBlank(seated) ? 'blank' : 'other';
  });
  const fill = (seated: string, cards: readonly WrittenCard[]): Fact[] =>
    templatesOf(seated).flatMap((fact) => {
      if (fact.type !== 'lay' || typeof fact.card !== 'number') return fact as Fact;
      const card = numbering(cards[fact.card]!);
      if (card) return { ...fact, card };
      return fact.isAmbiguous ? [] : marker('unreadable');
    });

  const read = memoized((written): Line => {
    const { shape, cards } = style.parseLine(written);
    const seated = style.seat(shape);
    // "Traceback" says less than the line that names the error.
    if (cards.length === 0 && CRASH.test(written)) {
      return { seated, cards, facts: [marker('crash', /^Traceback|js:\d+$/.test(written))], kind: 'crash' };
    }
    const facts = fill(seated, cards);
    // Rounds that run together on one line are only partly seen, or in the wrong order.
    const plays = facts.filter(({ type, isAmbiguous }) => type === 'lay' && !isAmbiguous).length;
    const isRunTogether = plays > 2 && (isCut(written) || facts.filter(({ type }) => type === 'win').length > 2);
    return { seated, cards, facts: isRunTogether ? [marker('unreadable')] : facts, kind: kindOf(seated) };
  });

  return (visit) => {
    // A heading is held back until it is known whether the next line belongs to it.
    let heading = null as { line: Line; number: number; isVisited: boolean } | null;
    let isInTrace = false;
    const release = (): void => {
      if (heading && !heading.isVisited) for (const fact of heading.line.facts) visit(fact, heading.number);
      heading = null;
    };
    eachLineOrDrawing(text, (written, number) => {
      // A trace quotes the program's source, which may well say who wins.
      if (isInTrace && /^\s/.test(written)) return;
      const line = read(written);
      if (line.kind === 'blank') return;
      isInTrace = line.kind === 'crash';
      if (heading && (heading.line.kind === 'heading' ? line.kind === 'cards' : NAME_ALONE.test(line.seated))) {
        heading.isVisited = true;
        for (const fact of fill(`${heading.line.seated} ${line.seated}`, line.cards)) visit(fact, number);
        return;
      }
      release();
      if (line.kind === 'heading' || line.kind === 'lead-in') heading = { line, number, isVisited: false };
      else for (const fact of line.facts) visit(fact, number);
    });
    release();
  };
}
