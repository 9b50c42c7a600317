// What a thread can do with War, beside the engine's own `simulate` and `enumerate`.
import { csvText } from '@campus/input';
import type { Meetings } from '@campus/reports';
import {
  PICKUPS,
  simulate,
  type GameRecord,
  type Pickup,
  type SimulateOptions,
  type Summary,
} from '@campus/war-engine';

export const csvHeader = (cycles: boolean): string =>
  `seed,game,winner,reason,rounds,wars,aces,strength${cycles ? ',endless' : ''}\n`;

/** `simulate`, with a line of CSV for each game if that is wanted. A draw's winner is 0. */
export function simulateRows({ withRows, ...options }: SimulateOptions<number> & { withRows: boolean }): {
  summary: Summary<number>;
  rows: string;
} {
  const seed = csvText(String(options.seed));
  const lines: string[] = [];
  const onGame = ({ gameIndex, winner, reason, rounds, wars, aces, strength, endless }: GameRecord<number>): void => {
    lines.push(
      `${seed},${gameIndex},${winner ?? 0},${reason},${rounds},${wars},${aces},${strength}${endless === null ? '' : `,${endless}`}\n`,
    );
  };
  return { summary: simulate<number>(withRows ? { ...options, onGame } : options), rows: lines.join('') };
}

/** A deal's square is at most 32², so up to here their sum stays below 2^53. */
export const MAX_MATRIX_DEALS = 1e12;

export interface Pairings {
  readonly deals: number;
  /** How each pickup did against each, in the order of `PICKUPS`. In its own place is how it did against all. */
  readonly meetings: readonly (readonly Meetings[])[];
}

type Deals = Pick<SimulateOptions<number>, 'seed' | 'rules' | 'p1Holds' | 'firstIndex' | 'games'>;

/** Player 1's points in each game: 2 for a win and 1 for a draw. */
function pointsOf(deals: Deals, pickups: readonly Pickup[]): Uint8Array {
  const points = new Uint8Array(deals.games);
  let game = 0;
  simulate<number>({
    ...deals,
    rules: { ...deals.rules, pickups },
    onGame: ({ winner }) => (points[game++] = winner === null ? 1 : winner === 1 ? 2 : 0),
  });
  return points;
}

/** Sums up a pickup's points in several games of each deal. */
function meetingsOf(seatings: readonly Uint8Array[], deals: number): Meetings {
  const games: [number, number, number] = [0, 0, 0];
  let sumOfSquares = 0;
  for (let deal = 0; deal < deals; deal++) {
    let total = 0;
    for (const points of seatings) {
      games[points[deal]!]!++;
      total += points[deal]!;
    }
    sumOfSquares += total * total;
  }
  const [losses, draws, wins] = games;
  return { wins, draws, losses, sumOfSquares };
}

/** Plays every pickup against every other on a range of deals. All is counted in integers, so ranges add up exactly. */
export function playPairings(deals: Deals): Pairings {
  const asFirst = PICKUPS.map((first) =>
    PICKUPS.map((second) => (first === second ? null : pointsOf(deals, [first, second]))),
  );
  const meetings = PICKUPS.map((_, own) => {
    const seatings = PICKUPS.map((_, other) =>
      own === other ? [] : [asFirst[own]![other]!, asFirst[other]![own]!.map((points) => 2 - points)],
    );
    return seatings.map((both, other) => meetingsOf(own === other ? seatings.flat() : both, deals.games));
  });
  return { deals: deals.games, meetings };
}

const add = (a: Meetings, b: Meetings): Meetings => ({
  wins: a.wins + b.wins,
  draws: a.draws + b.draws,
  losses: a.losses + b.losses,
  sumOfSquares: a.sumOfSquares + b.sumOfSquares,
});

export const mergePairings = (parts: readonly Pairings[]): Pairings =>
  parts.reduce((a, b) => ({
    deals: a.deals + b.deals,
    meetings: a.meetings.map((row, own) => row.map((cell, other) => add(cell, b.meetings[own]![other]!))),
  }));

function tryKernel(): string | null {
  try {
    simulate({ games: 1, seed: 0, rules: { maxRounds: 1 }, engine: 'kernel' });
    return null;
  } catch (error) {
    const { message } = error as Error;
    const advice = /memory/i.test(message)
      ? ' It reserves 10 GB of address space a thread: raise ulimit -v, or set NODE_OPTIONS=--disable-wasm-trap-handler.'
      : '';
    return `Note: ${message} The results are the same without it, but come over 100 times more slowly.${advice}`;
  }
}

let note: string | null | undefined;

/** Why this thread plays War slowly, if it does. Under a limit on memory, some threads may and others not. */
export const kernelNote = (): string | null => (note === undefined ? (note = tryKernel()) : note);
