import { applyMove, createGame, createSimulator, formatBoard, legalMoves } from '@campus/match3-engine';
import { measure } from './measure.js';

const BOARDS = {
  '8 × 8, 6 colours': {},
  '6 × 9, 3 colours': { rows: 6, cols: 9, colors: 'RGB', gravity: 'up' },
  '8 × 8, specials': { specials: true },
};
const SIMULATOR_MOVES = 200_000;
const EVENT_MOVES = 20_000;

// Scatters the choices without a generator, so that every run plays the same moves.
const pick = (turn, count) => (Math.imul(turn, 0x9e3779b1) >>> 8) % count;

function withSimulator(start, moves) {
  const simulator = createSimulator(start);
  for (let turn = 0; turn < moves; turn++) simulator.play(pick(turn, simulator.listMoves()));
  return formatBoard(simulator.toGame().board);
}

function withEvents(start, moves) {
  let game = start;
  for (let turn = 0; turn < moves; turn++) {
    const legal = legalMoves(game.board);
    game = applyMove(game, legal[pick(turn, legal.length)]).game;
  }
  return formatBoard(game.board);
}

export function benchmark() {
  const rows = Object.entries(BOARDS).map(([name, options]) => {
    const start = createGame({ ...options, seed: 1 });
    const simulator = measure(SIMULATOR_MOVES, () => withSimulator(start, SIMULATOR_MOVES));
    const events = measure(EVENT_MOVES, () => withEvents(start, EVENT_MOVES));
    if (withEvents(start, 2000) !== withSimulator(start, 2000)) throw new Error(`The two paths differ on ${name}.`);
    return [
      name,
      { 'simulator moves/s': simulator.perSecond, 'applyMove moves/s': events.perSecond, checksum: simulator.checksum },
    ];
  });
  return Object.fromEntries(rows);
}
