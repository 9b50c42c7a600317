import { simulate, type Game } from '@campus/war-engine';

/** One seed for all, so that a position always has the same odds. */
const SEED = 'odds';
const FEWEST_GAMES = 50;
const MOST_GAMES = 10_000;
/** Long games are fewer. Work is counted in rounds and not in time, so that every device gives the same figures. */
const ROUNDS_IN_ALL = 10_000_000;
/** No game is followed further, however far off its cap is. */
const MOST_ROUNDS_AHEAD = 100_000;

/** How games that were played on from a position came out. */
export interface Estimate {
  readonly round: number;
  readonly games: number;
  readonly wins: readonly number[];
  readonly draws: number;
  /** Set if the cap is further off than games are followed: the games that had not ended after so many more rounds. */
  readonly unfinished: { readonly games: number; readonly rounds: number } | null;
  /** How far the widest of the 95% intervals reaches, as a share. */
  readonly margin: number;
}

export default function estimate(game: Game<number>): Estimate {
  const maxRounds = Math.min(game.rules.maxRounds, game.rounds + MOST_ROUNDS_AHEAD);
  const isCut = maxRounds < game.rules.maxRounds;
  const from: Game<number> = isCut ? { ...game, rules: { ...game.rules, maxRounds, atCap: 'draw' } } : game;

  const sample = simulate<number>({ games: FEWEST_GAMES, seed: SEED, from });
  const sampleRounds = Number(sample.rounds.sum) + sample.capped * (maxRounds - game.rounds);
  const games = Math.min(MOST_GAMES, FEWEST_GAMES * Math.floor(ROUNDS_IN_ALL / sampleRounds));
  const { wins, draws, capped, winRates, drawRate } = simulate<number>({ games, seed: SEED, from });
  return {
    round: game.rounds,
    games,
    wins,
    draws: isCut ? draws - capped : draws,
    unfinished: isCut ? { games: capped, rounds: MOST_ROUNDS_AHEAD } : null,
    margin: Math.max(...[...winRates, drawRate].flatMap(({ value, low, high }) => [value - low, high - value])),
  };
}
