import { followCapEnd, followLastStanding } from './follow-end';
import { followRound } from './follow-round';
import { hasCards, quoted, type Inquiry } from './inquiry';

/** Reads up to the result, or throws a mistake. */
export function followGame(inquiry: Inquiry): void {
  const { reader, cap } = inquiry;
  if (reader.isAt('stop')) {
    reader.fail('the text has no round in it. One opens with a line like "player 1 plays Card is 4 of Spades".');
  }
  for (let playing = inquiry.contestants; followRound(inquiry, playing);) {
    const left = playing.filter(hasCards);
    if (left.length === 1) {
      followLastStanding(inquiry, left[0]!);
      return void inquiry.cases.add('out-of-cards');
    }
    const isAtCap = cap === null ? reader.isAt('limit') || reader.isAt('over') : inquiry.rounds === cap;
    if (isAtCap) {
      followCapEnd(inquiry, left);
      return void inquiry.cases.add('round-cap');
    }

    for (const { player, held } of playing) {
      if (held > 0 || reader.accept('out', player)) continue;
      reader.failFor(quoted({ type: 'out', player }), 'that player has no cards left, and the game goes on');
    }
    playing = left;
  }
}
