// The lines of a deal file, and which of them are only a title.
import type { Card } from './card';
import { requireCard, splitCards, toCard } from './parse-cards';

export interface Line {
  readonly number: number;
  readonly isLabelled: boolean;
  /** The player that the label names, if it names one. */
  readonly player: number | null;
  readonly pieces: readonly string[];
}

// `Player 1:`, `P2 =`, `"Player 1",`, `Player 1 (26 cards):`, `Player 1's hand:`, `2:`
const PLAYER_LABEL =
  /^[\s,;"']*(?:(?:player|hand|p)[ _-]?(\d|one|two)\b(?:(?:'s|\s+\p{L}{3,}|\s*\([^)]*\))*\s*[:=])?|([12])\s*:)/iu;
const ANY_LABEL = /^[^:]*:/;

export const cardsOf = ({ number, pieces }: Line): Card[] =>
  pieces.map((piece, i) => requireCard(piece, `line ${number}, card ${i + 1}`));

export const isNumber = (piece = ''): boolean => /^\d{1,4}$/.test(piece);

export const hasSuit = (piece: string): boolean => Boolean(toCard(piece)?.suit);

function readLine(raw: string, index: number): Line {
  const content = raw.replace(/(player|hand) ?#(?=\d)/i, '$1 ').split('#')[0]!;
  const [label = '', named, numbered] = PLAYER_LABEL.exec(content) ?? ANY_LABEL.exec(content) ?? [];
  const player = (named ?? numbered)?.toLowerCase();
  return {
    number: index + 1,
    isLabelled: label !== '',
    player: player === undefined ? null : ({ one: 1, two: 2 }[player] ?? Number(player)),
    pieces: splitCards(content.slice(label.length)),
  };
}

function isTitle({ player, isLabelled, pieces }: Line, all: readonly Line[]): boolean {
  if (player !== null || pieces.length === 0) return false;
  // "Seed: 42" heads no hand where both players are named, or where it is the only label.
  if (isLabelled && all.filter((line) => line.player !== null).length === 2) return true;
  if (pieces.length === 1 && isNumber(pieces[0])) {
    return isLabelled && all.filter((line) => line.isLabelled).length === 1;
  }
  const cards = pieces.filter(toCard).length;
  return pieces.some(hasSuit) ? cards < pieces.length / 2 : cards <= pieces.length / 2;
}

export function readLines(text: string): { titles: Line[]; lines: Line[] } {
  const all = text
    .normalize('NFKC')
    .split(/\r\n?|\n/)
    .map(readLine)
    .filter((line) => line.isLabelled || line.pieces.length > 0)
    .filter((line, i, lines) => line.player !== null || line.pieces.length > 0 || lines[i + 1]?.isLabelled === false);
  const labelled = all.filter((line) => line.isLabelled).slice(0, 8);
  const first = all.findIndex((line) => !isTitle(line, labelled));
  return first < 0 ? { titles: all, lines: [] } : { titles: all.slice(0, first), lines: all.slice(first) };
}
