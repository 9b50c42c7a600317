/** The most that the engine takes. */
export const LIMITS = Object.freeze({
  /** Cards in a game. */
  cards: 1040,
  /** Ranks in a deck. */
  ranks: 249,
  /** Rounds in a game. */
  rounds: 1e9,
  /** Games of one seed. */
  games: 1e15,
  /** Players in a game. */
  players: 52,
  /** Characters in a transcript that is checked. */
  transcript: 1e8,
});
