// The lines in which a player lays a card.
import { plural } from '@campus/input';
import { countsOf, hasCards, type Contestant, type Inquiry } from './inquiry';
import { hint, theCard } from './mistake';

/** Passes the line at hand, which has this player lay a card. */
export function layCard(inquiry: Inquiry, contestant: Contestant): void {
  const { reader, theories } = inquiry;
  const card =
    reader.line.card ??
    reader.fail(`the card in ${reader.quote()} cannot be read. Write it as in "Card is Queen of Hearts".`);
  if (card === 'hidden') theories.hide(contestant.player);
  else {
    theories.show(contestant.player, card, reader.number);
    contestant.shown = card;
  }
  contestant.held--;
  inquiry.pot++;
  reader.advance();
}

/** The card with which a player opens a round. */
export function followPlay(inquiry: Inquiry, contestant: Contestant): void {
  const { reader, contestants, rounds, cap } = inquiry;
  const { player } = contestant;
  if (!reader.isAt('play', player)) {
    refuseAbsentPlayer(inquiry);
    const expected = `a card of player ${player}`;
    if (inquiry.pot > 0) reader.failFor(expected, 'everyone who has cards turns one up, in seat order');
    if (reader.isAt('play')) reader.failFor(expected, `that player opens round ${rounds + 1}`);
    const toCap = cap === null ? '' : `, and the cap is ${plural(cap, 'round')}`;
    const counts = countsOf(contestants.filter(hasCards));
    reader.failFor(expected, `the game goes on, since after ${plural(rounds, 'round')} ${counts}${toCap}`);
  }
  if (reader.line.card === 'hidden') reader.fail(`player ${player}'s card is hidden, but a round opens face up.`);
  layCard(inquiry, contestant);
}

/** A war card of a player who has laid `laid` of the `faceDown` that this war takes of that hand. */
export function followLay(inquiry: Inquiry, contestant: Contestant, laid: number, faceDown: number): void {
  const { reader, rules } = inquiry;
  const { player } = contestant;
  const { card } = reader.line;
  const isDown = laid < faceDown;
  const isTheirs = reader.isAt('lay', player);
  if (isTheirs && (card === null || isDown === (card === 'hidden'))) return layCard(inquiry, contestant);

  refuseAbsentPlayer(inquiry);
  const isShort = faceDown < rules.faceDown;
  const why = isShort
    ? `player ${player} has only ${plural(faceDown + 1, 'card')} for this war, and lays the last face up`
    : `in a war the players take turns to lay ${plural(faceDown, 'card')} each face down, and then one face up`;
  const expected = `player ${player}'s face-${isDown ? 'down card ("Card is xx")' : 'up card'}`;
  if (!isTheirs || isShort) reader.failFor(expected, why);
  const advice = isDown ? hint(`yours lay ${laid}`, 'faceDown', laid) : hint('yours lay more', 'faceDown');
  reader.failFor(expected, why, advice);
}

/** Fails if the line at hand gives a card to a player who is not in the game. */
export function refuseAbsentPlayer({ reader, contestants }: Inquiry): void {
  if (!reader.isAt('play') && !reader.isAt('lay')) return;
  const player = reader.line.subject!;
  if (player >= 1 && player <= contestants.length) return;
  const advice = player === 0 ? ' They count from 1.' : hint('more play', 'players');
  reader.fail(`player ${player} plays a card, but the game has ${contestants.length} players.${advice}`);
}

export const shownBy = ({ shown }: Contestant): string => theCard(shown!);
