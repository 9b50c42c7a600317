// The last lines of a game.
import { plural } from '@campus/input';
import { layCard, refuseAbsentPlayer } from './follow-card';
import { countsOf, leaderOf, quoted, type Contestant, type Inquiry } from './inquiry';
import { hint } from './mistake';

/** `hintFor` advises a text that names another winner, or null for a draw. */
function followResult(
  { reader, rounds }: Inquiry,
  winner: number | null,
  why: string,
  hintFor: (claimed: number | null) => string = () => '',
): void {
  if (!reader.accept('over')) reader.failFor('"game over"', why);
  if (reader.isAt('result', winner)) return;
  const expected = quoted({ type: 'end', result: { winner, reason: 'out-of-cards', rounds, wars: 0, cycle: null } });
  reader.failFor(expected, why, reader.isAt('result') ? hintFor(reader.line.subject) : '');
}

export function followLastStanding(inquiry: Inquiry, { player, held }: Contestant): void {
  followResult(inquiry, player, `player ${player} has all ${held} cards`);
}

export function followCapEnd(inquiry: Inquiry, left: readonly Contestant[]): void {
  const { reader, rules, rounds, cap } = inquiry;
  if (!reader.accept('limit', rounds) && reader.isAt('limit')) {
    reader.fail(`the line says ${reader.quote()}, but the game has had ${plural(rounds, 'round')}.`);
  }
  const leader = leaderOf(left);
  const cause =
    cap === null ? 'only a round cap can end the game here' : `round ${rounds} is the last that the cap allows`;
  const why = `${countsOf(left)}, and ${cause}`;
  if (rules.atCap === 'most-cards') return followResult(inquiry, leader, why);
  followResult(inquiry, null, why, (claimed) =>
    claimed === leader ? hint('the most cards win at your cap', 'atCap', 'most-cards') : '',
  );
}

/** A war of two that cannot be fought. A program may find that out only as it lays the cards. */
export function followShortEnd(
  inquiry: Inquiry,
  tied: readonly Contestant[],
  short: readonly Contestant[],
  needed: number,
): void {
  const { reader, rules } = inquiry;
  const why = `the war takes ${plural(needed, 'card')} of each player, but ${countsOf(tied)}`;
  const winner = rules.whenShort === 'draw' ? null : leaderOf(tied);
  const couldFight = short.every(({ held }) => held > 0);
  const fightHint = couldFight ? hint('your short player fights on', 'whenShort', 'last-card') : '';

  while (reader.isAt('lay')) {
    refuseAbsentPlayer(inquiry);
    const contestant = inquiry.contestants[reader.line.subject! - 1]!;
    if (contestant.held === 0) reader.fail(`player ${contestant.player} has no card left to lay: ${why}.`);
    layCard(inquiry, contestant);
  }
  if (reader.isAt('war') || reader.isAt('war-round')) reader.failFor('"game over"', why, fightHint);
  if (!reader.accept('short', short.length === 1 ? short[0]!.player : null) && reader.isAt('short')) {
    reader.failFor(quoted({ type: 'short', players: short.map(({ player }) => player) }), why);
  }
  followResult(inquiry, winner, why, (claimed) =>
    claimed === null ? hint('that is a draw in your game', 'whenShort', 'draw') : '',
  );
}
