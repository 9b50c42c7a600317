// Times `campus level tune` and `generate` on two threads, and measures what they made on another seed.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checksum, CLI } from './measure.js';

function filesIn(name) {
  const folder = fileURLToPath(new URL(`../examples/${name}`, import.meta.url));
  return readdirSync(folder)
    .sort()
    .map((file) => join(folder, file));
}

/** The game's first 24 levels have the standard mechanics, and the cookbook's have the others. */
const EXAMPLES = [...filesIn('levels').slice(0, 24), ...filesIn('mechanics')];

/** For each thread. Without a limit, garbage that waits for collection would hide what is kept. */
const HEAP_MB = 48;
const TELL_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

/** A whole process, start-up included. */
function campus(cwd, command, limits = []) {
  const start = performance.now();
  const args = [...limits, '--import', TELL_USAGE, CLI, 'level', ...command.split(' '), '--threads', 2, '--json'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8', maxBuffer: Infinity });
  if (status !== 0) throw new Error(stderr);
  const { maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1));
  return {
    ...JSON.parse(stdout),
    seconds: Math.round((performance.now() - start) / 1000),
    MB: Math.round(maxRSS / 1024),
  };
}

/** The example levels again and again, on a curve that falls from 90% with a peak at every fifth level. */
function fill(folder, count) {
  mkdirSync(join(folder, 'levels'), { recursive: true });
  const rows = Array.from({ length: count }, (_, i) => {
    writeFileSync(join(folder, 'levels', `${i}.json`), readFileSync(EXAMPLES[i % EXAMPLES.length]));
    return `${i}.json,${Math.round(90 - (45 * i) / count - [0, 6, 12, 18, 30][i % 5])}%`;
  });
  writeFileSync(join(folder, 'curve.csv'), ['file,winRate', ...rows].join('\n'));
}

function rowOf(folder, command) {
  const { levels, seconds, MB } = campus(folder, `${command} --seed 1 --out made`, [`--max-old-space-size=${HEAP_MB}`]);
  const measured = campus(folder, 'sim made --seed 2').levels;
  const misses = measured.map(({ winRate }, i) => Math.abs(winRate.value - levels[i].wantedWinRate));
  return {
    seconds,
    'peak MB': MB,
    'within 5 points': misses.filter((miss) => miss <= 0.05).length,
    'worst miss': Number((100 * Math.max(...misses)).toFixed(1)),
    ...(levels[0].attempts && {
      'attempts a level': Math.round(levels.reduce((sum, { attempts }) => sum + attempts, 0) / levels.length),
      'not by moves alone': levels.filter(({ changes }) => changes.some(({ path }) => path.length > 1)).length,
    }),
    checksum: checksum(measured.map(({ wins }) => wins)),
  };
}

export function benchmark() {
  const scratch = mkdtempSync(join(tmpdir(), 'campus-bench-'));
  try {
    const tuned = [200, 800].map((count) => {
      const folder = join(scratch, String(count));
      fill(folder, count);
      return [`tune ${count}, 2 threads`, rowOf(folder, 'tune levels --curve curve.csv')];
    });
    return Object.fromEntries([
      ...tuned,
      ['generate 100, 2 threads', rowOf(scratch, 'generate --count 100 --win-rate 40%')],
    ]);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
