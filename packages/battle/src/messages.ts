import { grouped, listed, plural } from '@campus/input';
import type { Move } from '@campus/match3-engine';
import type { Attack, BattleEvent, Hit } from './events';
import { opponentOf, tagOf, type Side } from './fighter';

export const TONES = ['move', 'player', 'computer', 'miss', 'death', 'news'] as const;

/** A line of the status bar. Its tone is for colouring: a side's name marks that side's hits. */
export interface Message {
  readonly text: string;
  readonly tone: (typeof TONES)[number];
}

export const NO_MATCH: Message = {
  text: 'That swap makes no match, so it goes back. It is still your turn.',
  tone: 'miss',
};

const named = (side: Side, { lane, name }: { lane: number; name: string }): string => `${tagOf(side, lane)} ${name}`;

function directionOf({ from, to }: Move): string {
  if (from.row === to.row) return to.col > from.col ? 'to its right' : 'to its left';
  return to.row > from.row ? 'below it' : 'above it';
}

/** `row 2, column 3 with the tile below it`, counting from 1. */
export const describeMove = (move: Move, other = 'the tile'): string =>
  `row ${move.from.row + 1}, column ${move.from.col + 1} with ${other} ${directionOf(move)}`;

/** What the status bar says of an event, in both apps. */
export function describe(event: BattleEvent): Message[] {
  switch (event.type) {
    case 'move': {
      const [picked, other] = event.colors;
      const who = event.side === 'player' ? 'You swap' : 'The computer swaps';
      return [{ text: `${who} the ${picked} at ${describeMove(event.move, `the ${other}`)}.`, tone: 'move' }];
    }
    case 'attack':
      return describeAttack(event);
    case 'board':
      if (event.event.type !== 'shuffle') return [];
      return [
        {
          text: `${event.event.reason === 'no-moves' ? 'No move is left' : 'The cascade will not end'}, so the board is shuffled.`,
          tone: 'news',
        },
      ];
    case 'wave': {
      const enemies = listed(
        event.teams.computer.map(({ unit }) => unit.name),
        'and',
      );
      const arrival: Message = { text: `Wave ${event.wave}: ${enemies} arrive.`, tone: 'news' };
      return event.wave === 1
        ? [arrival]
        : [
            { text: `Wave ${event.wave - 1} is cleared! All your characters are back at full health.`, tone: 'news' },
            arrival,
          ];
    }
    case 'defeat':
      return [
        {
          text: `Defeat: all your characters have fallen. You cleared ${plural(event.wavesCleared, 'wave')}.`,
          tone: 'death',
        },
      ];
  }
}

function describeAttack({ side, color, attackers, hits }: Attack): Message[] {
  if (attackers.length === 0) {
    const unit = side === 'player' ? 'character' : 'enemy';
    return [{ text: `The ${color} match does nothing: no ${color} ${unit} is alive.`, tone: 'miss' }];
  }
  const who = listed(
    attackers.map((attacker) => named(side, attacker)),
    'and',
  );
  return hits.flatMap((hit): Message[] => {
    const target = named(opponentOf(side), hit);
    if (hit.outcome === 'wasted')
      return [{ text: `A hit by ${who} is wasted: ${target} has already fallen.`, tone: 'miss' }];
    const blow: Message = {
      text: `${who} ${attackers.length > 1 ? 'hit' : 'hits'} ${target} for ${amountOf(hit)}.`,
      tone: side,
    };
    return hit.outcome === 'killed' ? [blow, { text: `${target} falls.`, tone: 'death' }] : [blow];
  });
}

const amountOf = ({ damage, factor }: Hit): string =>
  grouped(damage) + (factor > 1 ? ' (double)' : factor < 1 ? ' (half)' : '');
