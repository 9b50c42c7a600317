// What happened in a round, as its events tell it: first as data, and then in words.
import { grouped, listed, plural } from '@campus/input';
import { formatCard, type Card, type Cycle, type Result, type WarEvent } from '@campus/war-engine';

type Events = readonly WarEvent<number>[];

export interface RoundSummary {
  /** The face-up cards by player: those that opened the round, and then those of each war. */
  readonly faceUp: readonly ReadonlyMap<number, Card>[];
  /** Those whose tie began the first war. */
  readonly tied: readonly number[];
  /** Those who tied, and neither laid a card for the war nor took the pot. */
  readonly droppedOut: readonly number[];
}

export const warsIn = (events: Events): number => events.filter(({ type }) => type === 'war').length;

export const takerOf = (events: Events): number | undefined => events.find((event) => event.type === 'take')?.player;

export function summarizeRound(events: Events): RoundSummary {
  const faceUp = [new Map<number, Card>()];
  for (const event of events) {
    if (event.type === 'war') faceUp.push(new Map());
    if (event.type === 'play' || (event.type === 'lay' && event.faceUp)) faceUp.at(-1)!.set(event.player, event.card);
  }

  // The taker was in every tie. A round that has none broke off between its only two players.
  const taker = takerOf(events);
  const ties = faceUp
    .slice(0, -1)
    .map((shown) => [...shown.keys()].filter((player) => !taker || shown.get(player)!.rank === shown.get(taker)!.rank));
  const droppedOut = ties.flatMap((tied, war) =>
    tied.filter((player) => taker && player !== taker && !faceUp[war + 1]!.has(player)),
  );
  return { faceUp, tied: ties[0] ?? [], droppedOut };
}

export const warTitle = (wars: number): string => ['', 'War!', 'Double war!', 'Triple war!'][wars] ?? `${wars} wars!`;

/** `Player 2 is`, or `Players 1 and 3 are`. */
const who = (players: readonly number[], one: string, many: string): string =>
  players.length > 1 ? `Players ${listed(players.map(String), 'and')} ${many}` : `Player ${players[0]} ${one}`;

function describeTake(player: number, cards: number, { faceUp }: RoundSummary): string {
  const last = faceUp.at(-1)!;
  const takes = `Player ${player} takes ${plural(cards, 'card')}`;
  if (last.size === 0) return `${takes} without a fight.`;
  const best = formatCard(last.get(player)!);
  const [beaten, ...more] = [...last].filter(([rival]) => rival !== player);
  return more.length > 0 ? `${takes} with the ${best}.` : `${takes}: ${best} beats ${formatCard(beaten![1])}.`;
}

/** What became of a round's pot, and of its players. */
export function describeRound(events: Events): string {
  if (events.length === 0) return 'The cards are dealt. Flip to begin.';
  const summary = summarizeRound(events);
  const { faceUp, tied, droppedOut } = summary;
  const take = events.find((event) => event.type === 'take');
  const short = events.find((event) => event.type === 'short')?.players ?? [];
  const out = events.flatMap((event) => (event.type === 'out' ? [event.player] : []));
  const sentences = [
    tied.length > 0 && faceUp[0]!.size > 2 && who(tied, '', 'tie.'),
    droppedOut.length > 0 && who(droppedOut, 'has no card for the war.', 'have no card for the war.'),
    short.length === 1 && `Player ${short[0]} has too few cards for the war.`,
    short.length > 1 && 'Neither player has enough cards for the war.',
    take && describeTake(take.player, take.cards.length, summary),
    out.length > 0 && who(out, 'is out.', 'are out.'),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function describeResult({ winner, reason, rounds, wars }: Result<number>): string {
  const verdict = winner ? `Player ${winner} wins` : 'A draw';
  const atCap = reason === 'round-cap' ? `${winner ? ' on cards' : ''} at the round cap` : '';
  return `${verdict}${atCap} after ${plural(rounds, 'round')} and ${plural(wars, 'war')}`;
}

export const describeCycle = ({ start, period }: Cycle): string =>
  `This game never ends: the position ${start ? `after round ${grouped(start)}` : 'at the deal'} comes back every ${plural(period, 'round')}.`;
