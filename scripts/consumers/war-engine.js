const { playGame, simulate } = library;

const summary = simulate({ games: 10_000, seed: 7, engine: 'kernel' });
const longest = playGame({ seed: 7, gameIndex: summary.longest?.gameIndex });
if (longest.rounds !== summary.rounds.max || summary.games !== 10_000) throw new Error('The longest game differs.');
