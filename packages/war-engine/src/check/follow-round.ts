// The lines of one round, in the order in which `resolveRound` makes them.
import { listed } from '@campus/input';
import { ACE } from '../card';
import { byTurns } from '../pickup';
import { bestOf } from '../ranking';
import { followLay, followPlay, refuseAbsentPlayer, shownBy } from './follow-card';
import { followShortEnd } from './follow-end';
import { hasCards, quoted, type Contestant, type Inquiry } from './inquiry';
import { hint } from './mistake';

/** False if the round broke off, and the game's end has been read too. */
export function followRound(inquiry: Inquiry, playing: readonly Contestant[]): boolean {
  const { rules, ranking } = inquiry;
  const needed = rules.whenShort === 'last-card' ? 1 : rules.faceDown + 1;
  for (const contestant of playing) followPlay(inquiry, contestant);

  let rivals = playing;
  for (let wars = 0; ; wars++) {
    const best = bestOf(ranking, rivals, ({ shown }) => shown!);
    if (best.length === 1) return followTake(inquiry, best[0]!, rivals, wars);

    followTie(inquiry, best, wars + 1);
    const short = playing.length === 2 ? best.filter(({ held }) => held < needed) : [];
    if (short.length > 0) {
      followShortEnd(inquiry, best, short, needed);
      inquiry.cases.add('short-in-war');
      return false;
    }
    rivals = best.filter(hasCards);
    if (rivals.length < 2) return followTake(inquiry, rivals[0] ?? best[0]!, [], wars + 1);
    followWar(inquiry, rivals);
  }
}

function followTie(inquiry: Inquiry, tied: readonly Contestant[], depth: number): void {
  if (inquiry.reader.accept('war')) return;
  refuseAbsentPlayer(inquiry);
  inquiry.reader.failFor(quoted({ type: 'war', depth }), `${listed(tied.map(shownBy), 'and')} tie`);
}

function followWar(inquiry: Inquiry, rivals: readonly Contestant[]): void {
  const lays = rivals.map((contestant) => {
    const faceDown = Math.min(inquiry.rules.faceDown, contestant.held - 1);
    return Array.from({ length: faceDown + 1 }, (_, laid) => ({ contestant, laid, faceDown }));
  });
  const inOrder = [...byTurns(lays.map((each) => each.slice(0, -1))), ...lays.map((each) => each.at(-1)!)];
  for (const { contestant, laid, faceDown } of inOrder) followLay(inquiry, contestant, laid, faceDown);
}

/** `rivals` are those whose cards were compared: nobody, if the others dropped out of the war. */
function followTake(inquiry: Inquiry, winner: Contestant, rivals: readonly Contestant[], wars: number): true {
  const { reader } = inquiry;
  if (!reader.isAt(wars > 0 ? 'war-round' : 'round', winner.player)) refuseTake(inquiry, winner, rivals, wars);
  inquiry.theories.take(winner.player, reader.number);
  winner.held += inquiry.pot;
  inquiry.pot = 0;
  inquiry.rounds++;
  if (wars > 0) inquiry.cases.add(wars > 1 ? 'double-war' : 'war');
  reader.advance();
  return true;
}

function refuseTake(inquiry: Inquiry, winner: Contestant, rivals: readonly Contestant[], wars: number): never {
  refuseAbsentPlayer(inquiry);
  const { reader } = inquiry;
  const expected = quoted({ type: 'take', player: winner.player, cards: [], wars });
  const claimant = reader.isAt('round') || reader.isAt('war-round') ? reader.line.subject : null;
  if (claimant === winner.player) reader.failFor(expected, `this round had ${wars > 0 ? 'a' : 'no'} war`);
  if (rivals.length === 0) reader.failFor(expected, 'no other player of the tie has a card left for the war');

  const loser = rivals.find(({ player }) => player === claimant);
  const beaten = loser ? [loser] : rivals.filter((rival) => rival !== winner);
  const why = `${shownBy(winner)} beats ${beaten.length > 2 ? 'the other cards' : listed(beaten.map(shownBy), 'and')}`;
  if (!loser) return reader.failFor(expected, why);
  return reader.fail(`player ${claimant} won the round, but ${why}.${rankingHint(inquiry, winner, loser)}`);
}

function rankingHint({ rules, ranking, extremes }: Inquiry, winner: Contestant, loser: Contestant): string {
  const [high, low] = [winner.shown!, loser.shown!];
  const isUpset = ranking.powerOf(high) === extremes.highest && ranking.powerOf(low) === extremes.lowest;
  return (
    (high.rank === ACE && !rules.aceLow && !ranking.upset ? hint('your Ace is the lowest card', 'aceLow') : '') +
    (isUpset && !ranking.upset ? hint('your lowest card beats the highest', 'lowestBeatsHighest') : '')
  );
}
