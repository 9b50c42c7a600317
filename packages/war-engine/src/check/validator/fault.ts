import { formatCard, type Card } from '../../cards/card';

/**
 * - `winner`: the cards that show decide otherwise.
 * - `card`: a card cannot be where it shows; `dealt-card` if the hand is still as it was dealt.
 * - `turn`: a card is missing, or one too many.
 * - `player`: someone plays who is not in the game.
 * - `end`: the game ends otherwise, or does not; `stop` if the text just stops.
 * - `unreadable`: no verdict on the program.
 * - `interpretation`: the text shows that it was read under a wrong assumption.
 */
type FaultKind =
  'winner' | 'card' | 'dealt-card' | 'turn' | 'player' | 'end' | 'stop' | 'unreadable' | 'interpretation';

/** Ends a check at a line that no game explains. */
export class Fault extends Error {
  readonly kind: FaultKind;
  readonly line: number;

  constructor(kind: FaultKind, line: number, problem: string) {
    super(problem);
    this.kind = kind;
    this.line = line;
  }
}

export const theCard = (card: Card): string => `the ${formatCard(card)}`;
