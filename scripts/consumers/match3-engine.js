const { applyMove, createGame, findMatches, rankMoves } = library;

const [best] = rankMoves(createGame({ seed: 7, specials: true }));
const { game, events } = applyMove(createGame({ seed: 7, specials: true }), best.move);
if (events[1]?.type !== 'match' || findMatches(game.board).length > 0) throw new Error('The move did not settle.');

const level = library.parseLevel({ colors: 'RGB', moves: 1, tiles: ['RRGR'], goals: [{ collect: 'R', count: 3 }] });
if (library.playtest({ level, attempts: 5, seed: 1 }).wins !== 5) throw new Error('The level was not won.');
