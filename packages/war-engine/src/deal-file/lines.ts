// The lines of a deal file, and which of them are only a title.
import type { Card } from '../card';
import { requireCard, splitCards, toCard } from '../parse-cards';

export interface Line {
  readonly number: number;
  /** As written, without its comment. */
  readonly text: string;
  /** Empty if it has none. */
  readonly label: string;
  /** The player that the label names, if it names one. */
  readonly player: number | null;
  /** What follows the label, one piece a card. */
  readonly pieces: readonly string[];
}

/** The lines that make up one hand. */
export type Block = readonly [Line, ...Line[]];

// `Player 1:`, `P2 =`, `Player 1 - `, `"Player 1",`, `Player 1 (26 cards):`, `Player 1's hand:`, `2:`
export const PLAYER_LABEL =
  /^[\s,;"']*(?:(?:player|hand|p)[ _-]?(\d|one|two)\b(?:(?:['’]s|\s+\p{L}{3,}|\s*\([^)]*\))*\s*(?:[:=]|[-–—]\s))?|([12])\s*:)/iu;
const ANY_LABEL = /^[^:]*:/;
// A spreadsheet's `#N/A` or `#REF!` is a lost card, and no comment.
const COMMENT = /#(?!N\/A|[A-Z/0]{3,6}[!?])/;

export const cardsOf = ({ number, pieces }: Line): Card[] =>
  pieces.map((piece, i) => requireCard(piece, `line ${number}, card ${i + 1}`));

export const isNumber = (piece = ''): boolean => /^\d{1,4}$/.test(piece);

export const isLoneNumber = ({ pieces }: Line): boolean => pieces.length === 1 && isNumber(pieces[0]);

export const hasSuit = (piece: string): boolean => Boolean(toCard(piece)?.suit);

/** Cards before a colon are a slip of the finger, and to take them for a label would lose them. */
function isCards(label: string): boolean {
  const pieces = splitCards(label.slice(0, -1));
  return pieces.every(toCard) && (pieces.length > 1 || pieces.some(hasSuit));
}

function readLine(raw: string, index: number): Line {
  const text = raw.replace(/(player|hand) ?#(?=\d)/i, '$1 ').split(COMMENT)[0]!;
  const [found = '', named, numbered] = PLAYER_LABEL.exec(text) ?? ANY_LABEL.exec(text) ?? [];
  const player = (named ?? numbered)?.toLowerCase();
  const label = player === undefined && isCards(found) ? '' : found;
  return {
    number: index + 1,
    text,
    label,
    player: player === undefined ? null : ({ one: 1, two: 2 }[player] ?? Number(player)),
    pieces: splitCards(text.slice(label.length)),
  };
}

function isTitle(line: Line, labelled: readonly Line[]): boolean {
  const { player, label, pieces } = line;
  if (player !== null || pieces.length === 0) return false;
  if (label && labelled.filter((each) => each.player !== null).length === 2) return true;
  // "Seed: 42" is a hand only beside its like, as in "Ann: 5" and "Bo: 3".
  if (isLoneNumber(line)) return label !== '' && !(labelled.length === 2 && labelled.every(isLoneNumber));
  const cards = pieces.filter(toCard).length;
  return pieces.some(hasSuit) ? cards < pieces.length / 2 : cards <= pieces.length / 2;
}

export function readLines(text: string): { titles: Line[]; lines: Line[] } {
  const all = text
    .normalize('NFKC')
    .split(/\r\n?|\n/)
    .map(readLine)
    .filter((line) => line.label || line.pieces.length > 0)
    .filter((line, i, lines) => line.player !== null || line.pieces.length > 0 || lines[i + 1]?.label === '');
  // A few are enough to tell, and keep a long file quick.
  const labelled = all.filter((line) => line.label).slice(0, 8);
  const first = all.findIndex((line) => !isTitle(line, labelled));
  return first < 0 ? { titles: all, lines: [] } : { titles: all.slice(0, first), lines: all.slice(first) };
}
