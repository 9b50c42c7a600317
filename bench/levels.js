import { readdirSync, readFileSync } from 'node:fs';
import { act, legalActions, parseLevel, playtest, startLevel } from '@campus/match3-engine';
import { measure } from './measure.js';

const LEVEL = parseLevel({
  colors: 'RGBYP',
  moves: 30,
  specials: true,
  slide: true,
  tiles: [
    '#???$???#',
    '?????????',
    '?????????',
    '?????????',
    '??2???2??',
    '?????????',
    '?????????',
    '?????????',
    '#??131??#',
  ],
  jelly: [
    '.........',
    '.........',
    '.........',
    '.........',
    '...111...',
    '..11211..',
    '..12221..',
    '...111...',
    '.........',
  ],
  locks: [
    '.........',
    '.........',
    '.........',
    '1.......1',
    '.........',
    '.........',
    '.........',
    '.........',
    '.........',
  ],
  goals: [{ clear: 'jelly' }, { clear: 'crates' }],
});
const ATTEMPTS = { random: 4000, greedy: 2000, lookahead: 100 };

const FOLDER = new URL('../examples/mechanics/', import.meta.url);
const MECHANICS = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.json'))
  .sort()
  .map((name) => parseLevel(readFileSync(new URL(name, FOLDER), 'utf8')));

function everyMechanic(bot, attempts) {
  const playtests = MECHANICS.map((level) => playtest({ level, attempts, seed: 1, bot }));
  const total = (key) => playtests.reduce((sum, each) => sum + each[key], 0);
  return { attempts: total('attempts'), movesPlayed: total('movesPlayed'), wins: total('wins') };
}

function withEvents() {
  let [movesPlayed, wins] = [0, 0];
  for (let index = 0; index < 150; index++) {
    let attempt = startLevel(LEVEL, { seed: 1, index });
    while (attempt.status === 'playing') {
      const actions = legalActions(attempt);
      attempt = act(attempt, actions[movesPlayed++ % actions.length]).attempt;
    }
    wins += Number(attempt.status === 'won');
  }
  return { attempts: 150, movesPlayed, wins };
}

function rowOf(work) {
  const { attempts, movesPlayed, wins } = work();
  const { perSecond, checksum } = measure(movesPlayed, work);
  const attemptsPerSecond = Number(((perSecond * attempts) / movesPlayed).toPrecision(3));
  return { 'moves/s': perSecond, 'attempts/s': attemptsPerSecond, won: `${wins} of ${attempts}`, checksum };
}

const botRows = (name, play) =>
  Object.entries(ATTEMPTS).map(([bot, attempts]) => [`${name}, ${bot}`, rowOf(() => play(bot, attempts))]);

export function benchmark() {
  return Object.fromEntries([
    ...botRows('playtest', (bot, attempts) => playtest({ level: LEVEL, attempts, seed: 1, bot })),
    ...botRows('every mechanic', (bot, attempts) => everyMechanic(bot, attempts / 20)),
    ['legalActions and act', rowOf(withEvents)],
  ]);
}
