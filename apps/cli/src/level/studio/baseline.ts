// What `level sim --json` printed, read back.
import { parseLevel, playerOf, type Baseline, type PlayerOptions } from '@campus/match3-engine';
import { check, from } from '../../failure';
import { readFile } from '../../input/read-file';
import { SUMMARY_FORMAT } from '../summary';

/** Some 10,000 levels. */
const MEGABYTES = 400;

interface BaselineFile {
  /** The options that give its player again. */
  readonly player: PlayerOptions;
  /** Those that each level was given beside its own. */
  readonly starters: string[] | undefined;
  readonly levels: readonly (Baseline & { readonly file: string; readonly name: string })[];
}

function levelOf(stored: unknown): BaselineFile['levels'][number] {
  const given = check.record('A level', stored);
  const file = check.text("A level's file", given.file);
  return from(file, () => {
    const attempts = check.integer('attempts', given.attempts, 1, 1e9);
    const pace = given.pace === undefined ? undefined : check.record('pace', given.pace);
    return {
      file,
      name: check.text('name', given.name),
      // A copy, so that its compiled form need not be kept.
      level: structuredClone(parseLevel(given.level)),
      seed: check.seed(given.seed),
      ...playerOf(playerOptionsIn(given)),
      ...(pace && {
        pace: { move: check.positive('pace.move', pace.move), step: check.nonNegative('pace.step', pace.step) },
      }),
      attempts,
      wins: check.integer('wins', given.wins, 0, attempts),
      movesPlayed: check.integer('movesPlayed', given.movesPlayed, 0),
    };
  });
}

/** A result names a bot beside its skill, but options take only one of the two. */
function playerOptionsIn({ bot, skill, boosters }: Readonly<Record<string, unknown>>): PlayerOptions {
  const options = { ...(skill === undefined ? { bot: check.text('bot', bot) } : { skill }), boosters } as PlayerOptions;
  // It refuses what is no player.
  playerOf(options);
  return options;
}

function parseBaseline(text: string): BaselineFile {
  const summary = check.record('The baseline', check.json('The baseline', text));
  check.format(summary.format, SUMMARY_FORMAT);
  if (summary.partial) check.fail('It is from a run that was interrupted, so levels may be missing.');
  const starters = summary.starters === undefined ? undefined : check.list('starters', summary.starters);
  return {
    player: playerOptionsIn(summary),
    starters: starters?.map((name) => check.text('A starter', name)),
    levels: check.list('levels', summary.levels).map(levelOf),
  };
}

export function readBaseline(path: string): Promise<BaselineFile> {
  const advice = 'Make one with: campus level sim LEVELS --json > baseline.json';
  return readFile(path, { encoding: null, megabytes: MEGABYTES }, ({ text }) =>
    from('', () => parseBaseline(text), advice),
  );
}
