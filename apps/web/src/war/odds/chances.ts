import { grouped, plural } from '@campus/input';
import type { Game } from '@campus/war-engine';
import { cardsHeld } from '../recording';
import type { Estimate } from './estimate';

interface Chance {
  readonly name: string;
  readonly share: number;
  readonly text: string;
}

/** The odds as the table shows them. */
export interface Chances {
  readonly players: readonly Chance[];
  /** The ways in which nobody wins. */
  readonly others: readonly Chance[];
  /** Whether the figures are those of the position on the table. */
  readonly isCurrent: boolean;
  /** The position that they are of, in words. */
  readonly when: string;
  readonly basis: string;
}

/** A sample never shows that something is certain, or impossible. */
function sampled(name: string, count: number, games: number): Chance {
  const share = count / games;
  return { name, share, text: share < 0.01 ? '<1%' : share > 0.99 ? '>99%' : `${Math.round(100 * share)}%` };
}

const settled = (name: string, isSo: boolean): Chance => ({ name, share: Number(isSo), text: isSo ? '100%' : '0%' });

export function chancesAt(game: Game<number>, estimate: Estimate | null): Chances {
  const each = (chanceOf: (name: string, player: number) => Chance): Chance[] =>
    game.hands.map((_, seat) => chanceOf(`Player ${seat + 1}`, seat + 1));
  const { result } = game;
  if (result) {
    return {
      players: each((name, player) => settled(name, result.winner === player)),
      others: [settled('Draw', result.winner === null)],
      isCurrent: true,
      when: 'at the end',
      basis: 'The game is over, so nothing is left to chance.',
    };
  }
  if (!estimate) {
    const unknown = (name: string): Chance => ({ name, share: 0, text: '…' });
    return { players: each(unknown), others: [unknown('Draw')], isCurrent: false, when: '', basis: '' };
  }

  const { round, games, wins, draws, unfinished, margin } = estimate;
  const extent = unfinished?.games ? ` of up to ${grouped(unfinished.rounds)} more rounds` : '';
  const points = Math.max(1, Math.round(100 * margin));
  return {
    players: each((name, player) =>
      cardsHeld(game, player) === 0 ? settled(name, false) : sampled(name, wins[player - 1]!, games),
    ),
    others: [
      sampled('Draw', draws, games),
      ...(unfinished?.games ? [sampled('Not over', unfinished.games, games)] : []),
    ],
    isCurrent: round === game.rounds,
    when: round === 0 ? 'at the deal' : `after round ${grouped(round)}`,
    basis: `From ${grouped(games)} games${extent}, and good to about ${plural(points, 'point')} either way.`,
  };
}
