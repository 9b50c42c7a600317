import type { Card, WarEvent } from '@campus/war-engine';

/** Beyond these, cards are counted and not drawn. */
const MOST_BACKS = 6;
const MOST_FACES = 6;

/** In card widths. */
const AFTER_FACE = 1.1;
const AFTER_BACK = 0.3;

interface Spot {
  /** Null if it lies face down. */
  readonly card: Card | null;
  /** Card widths from the first spot, where there is room. */
  readonly offset: number;
  /** Counts the cards that are not all drawn. */
  readonly note?: string;
}

/** The cards that a player laid in a round, from left to right. */
export function layOut(events: readonly WarEvent<number>[], player: number): Spot[] {
  const groups: { backs: number; card: Card }[] = [];
  let backs = 0;
  for (const event of events) {
    if ((event.type !== 'play' && event.type !== 'lay') || event.player !== player) continue;
    if (event.type === 'lay' && !event.faceUp) backs++;
    else {
      groups.push({ backs, card: event.card });
      backs = 0;
    }
  }

  const earlier = groups.splice(0, groups.length - MOST_FACES).reduce((sum, group) => sum + group.backs + 1, 0);
  const spots: Spot[] = [];
  let offset = 0;
  const place = (card: Card | null, room: number, note?: string): void => {
    spots.push({ card, offset, ...(note && { note }) });
    offset += room;
  };
  if (earlier > 0) place(null, AFTER_FACE, `${earlier} earlier`);
  for (const group of groups) {
    const drawn = Math.min(group.backs, MOST_BACKS);
    for (let i = 1; i < drawn; i++) place(null, AFTER_BACK);
    if (group.backs > drawn) place(null, AFTER_FACE, `${group.backs} down`);
    else if (drawn > 0) place(null, AFTER_BACK);
    place(group.card, AFTER_FACE);
  }
  return spots;
}
