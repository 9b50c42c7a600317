// Times `campus level sim` on a folder of many levels, by turns with a program that has the library do the same.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checksum, CLI, median, RUNS } from './measure.js';

const LEVELS = 300;
const ATTEMPTS = 100;
const EXAMPLES = fileURLToPath(new URL('../examples/levels', import.meta.url));

const PROGRAM = `
  import { readFileSync } from 'node:fs';
  import { join } from 'node:path';
  import { parseLevel, playtest } from '@campus/match3-engine';

  const [folder, bot] = process.argv.slice(1);
  const playtests = Array.from({ length: ${LEVELS} }, (_, i) => {
    const level = parseLevel(readFileSync(join(folder, i + '.json'), 'utf8'));
    return playtest({ level, attempts: ${ATTEMPTS}, seed: 1, bot });
  });
  console.log(JSON.stringify({ levels: playtests }));`;

/** The first 24 example levels again and again, each time with another budget. */
function fill(folder) {
  const names = readdirSync(EXAMPLES).sort().slice(0, 24);
  for (let i = 0; i < LEVELS; i++) {
    const level = JSON.parse(readFileSync(join(EXAMPLES, names[i % names.length]), 'utf8'));
    const moves = level.moves - 6 + Math.floor(i / names.length);
    writeFileSync(join(folder, `${i}.json`), JSON.stringify({ ...level, name: `Level ${i}`, moves }, null, 2));
  }
}

/** A whole process, start-up included. */
function timed(args) {
  const start = performance.now();
  const output = execFileSync(process.execPath, args, {
    cwd: fileURLToPath(new URL('.', import.meta.url)),
    stdio: 'pipe',
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - start) / 1000;
  return { seconds, checksum: checksum(JSON.parse(output).levels.map(({ scores }) => scores)) };
}

function rowsOf(folder, bot) {
  const sim = [CLI, 'level', 'sim', folder, '--bot', bot, '--attempts', ATTEMPTS, '--seed', 1, '--json', '--threads'];
  const ways = {
    library: ['--input-type=module', '--eval', PROGRAM, folder, bot],
    'level sim, 1 thread': [...sim, 1],
    'level sim, 2 threads': [...sim, 2],
  };
  const rounds = Array.from({ length: RUNS }, () => Object.values(ways).map(timed));
  const figure = (read) => Number(median(rounds.map(read)).toFixed(2));
  return Object.keys(ways).map((way, i) => [
    `${LEVELS} levels, ${bot}: ${way}`,
    {
      seconds: figure((round) => round[i].seconds),
      'times the library': figure((round) => round[i].seconds / round[0].seconds),
      checksum: rounds[0][i].checksum,
    },
  ]);
}

export function benchmark() {
  const folder = mkdtempSync(join(tmpdir(), 'campus-bench-'));
  try {
    fill(folder);
    return Object.fromEntries(['greedy', 'random'].flatMap((bot) => rowsOf(folder, bot)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
