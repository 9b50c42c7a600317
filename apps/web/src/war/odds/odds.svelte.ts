import { grouped, plural } from '@campus/input';
import type { Game } from '@campus/war-engine';
import { runInWorker } from '../../workers/pool';
import { cardsHeld } from '../recording';
import type { Estimate } from './estimate';

const MOST_KEPT = 200;

/** The odds of one game's positions. One is worked out at a time, and those passed meanwhile never are. */
export class LiveOdds {
  /** The odds of the position asked for, or until they are known, of one that was asked for before it. */
  latest = $state.raw<Estimate | null>(null);
  error = $state('');
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing follows it
  readonly #known = new Map<number, Estimate>();
  #wanted: readonly Game<number>[] = [];
  readonly #open = new AbortController();
  #isBusy = false;

  /** The next position is worked out in spare time, so that a flip finds its odds ready. */
  request(game: Game<number>, next?: Game<number>): void {
    this.#wanted = next ? [game, next] : [game];
    this.#update();
  }

  close(): void {
    this.#open.abort();
  }

  #update(): void {
    this.latest = this.#known.get(this.#wanted[0]!.rounds) ?? this.latest;
    const unknown = this.#wanted.find(({ result, rounds }) => !result && !this.#known.has(rounds));
    if (!unknown || this.#isBusy) return;
    this.#isBusy = true;
    runInWorker('estimateOdds', unknown, this.#open.signal).then(
      (estimate) => this.#receive(estimate),
      ({ message }: Error) => (this.error = message),
    );
  }

  #receive(estimate: Estimate): void {
    this.#isBusy = false;
    this.#known.set(estimate.round, estimate);
    if (this.#known.size > MOST_KEPT) this.#known.delete(this.#known.keys().next().value!);
    // Fast play outruns the worker, and then late figures are better than none.
    if (estimate.round < this.#wanted[0]!.rounds) this.latest = estimate;
    this.#update();
  }
}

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
