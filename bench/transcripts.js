import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { checkTranscript, playGame, transcript } from '@campus/war-engine';
import { measure } from './measure.js';

const megabytes = (bytes) => Number((bytes / 1e6).toFixed(1));

function gameOf(maxRounds) {
  const rules = { pickup: 'player1-first', maxRounds };
  let gameIndex = 0;
  while (playGame({ seed: 1, gameIndex, rules }).rounds < maxRounds) gameIndex++;
  return [...transcript({ seed: 1, gameIndex, rules })].join('\n');
}

/** The peak memory of a new process that reads the text, and checks it if told to. */
function peakBytes(text, isChecked) {
  const script = `
    import { readFileSync } from 'node:fs';
    import { checkTranscript } from '@campus/war-engine';
    const text = readFileSync(0, 'utf8');
    if (${isChecked}) checkTranscript(text);
    console.log(process.resourceUsage().maxRSS);`;
  const cwd = fileURLToPath(new URL('.', import.meta.url));
  return 1024 * Number(spawnSync(process.execPath, ['--input-type=module', '-e', script], { cwd, input: text }).stdout);
}

export function benchmark() {
  const rows = [10_000, 100_000].map((rounds) => {
    const text = gameOf(rounds);
    const { perSecond, checksum } = measure(rounds, () => checkTranscript(text));
    const figures = {
      'text MB': megabytes(text.length),
      ms: Math.round((1000 * rounds) / perSecond),
      'peak MB, reading': megabytes(peakBytes(text, false)),
      'peak MB, checking': megabytes(peakBytes(text, true)),
      checksum,
    };
    return [`${rounds} rounds`, figures];
  });
  return Object.fromEntries(rows);
}
