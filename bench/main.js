// Usage: npm run bench [-- SUITE...]
import { cpus } from 'node:os';

const SUITES = ['war', 'transcripts', 'match3', 'levels', 'folder', 'studio', 'battle'];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
if (chosen.some((suite) => !SUITES.includes(suite))) {
  console.error(`The suites are: ${SUITES.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, on ${cpus()[0]?.model}, one thread unless a row says otherwise`);
for (const suite of chosen) console.table((await import(`./${suite}.js`)).benchmark());
