import { execFileSync } from 'node:child_process';
import { CLI, measure } from './measure.js';

const BATCHES = {
  'Classic, random': ['--bot', 'random', '--games', 50_000],
  'Classic, greedy': ['--bot', 'greedy', '--games', 10_000],
  'Classic, lookahead': ['--bot', 'lookahead', '--games', 200],
  'underwild-4, lookahead': ['--stage', 'underwild-4', '--bot', 'lookahead', '--games', 200],
  'Expedition, lookahead': ['--expedition', '--bot', 'lookahead', '--games', 100],
};

// The battle package is private, so it is timed through the CLI.
const simulate = (flags) =>
  execFileSync(process.execPath, [CLI, 'battle', 'sim', '--threads', 1, '--seed', 1, '--json', ...flags], {
    encoding: 'utf8',
    stdio: 'pipe',
  });

export function benchmark() {
  const rows = Object.entries(BATCHES).map(([name, flags]) => {
    const { perSecond, checksum } = measure(flags.at(-1), () => simulate(flags));
    return [name, { 'games/s': perSecond, checksum }];
  });
  return Object.fromEntries(rows);
}
