const { applyMove, createGame, findMatches, rankMoves } = library;

const [best] = rankMoves(createGame({ seed: 7, specials: true }));
const { game, events } = applyMove(createGame({ seed: 7, specials: true }), best.move);
if (events[1]?.type !== 'match' || findMatches(game.board).length > 0) throw new Error('The move did not settle.');
