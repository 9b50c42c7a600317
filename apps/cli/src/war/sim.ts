import { reportPage } from '@campus/reports';
import { mergeSummaries, parseSummary, type Rules, type Summary } from '@campus/war-engine';
import { check } from '../failure';
import { pickSeed, type Values } from '../input/settings';
import { markPartial, RowFile, ROWS_PER_CHUNK, writeIfWanted } from '../output/output-file';
import { withCheckpoint } from './checkpoint';
import { rulesOf } from './game-settings';
import { dryRun, type ResultKind } from './job';
import { runJob } from './run-job';
import { DEFAULT_GAMES, type SIM_SETTINGS } from './settings';
import { summaryText } from './summary-text';
import { csvHeader } from './tasks';

export const SUMMARY: ResultKind<Summary<number>> = {
  command: 'war sim',
  noun: 'game',
  parse: parseSummary<number>,
  merge: mergeSummaries<number>,
  toText: summaryText,
  jobOf: ({ seed, rules, p1Holds, from, endless }) => ({
    seed,
    ...rules,
    p1Holds,
    from,
    cycles: endless !== null,
  }),
};

/** A game of 100,000 rounds takes the kernel about a millisecond. */
export const areGamesBrief = (rules: Rules<number>): boolean => rules.maxRounds <= 100_000;

export async function sim(values: Values<typeof SIM_SETTINGS>): Promise<void> {
  const { games = DEFAULT_GAMES, p1Holds, cycles = false, csv, report, shard } = values;
  const rules = rulesOf(values);
  if (shard && values.seed === undefined) check.fail('--shard needs --seed, so that all the shards play one job.');
  const checked = dryRun({ rules, p1Holds, cycles });
  await withCheckpoint(values.checkpoint, (checkpoint) => {
    const saved = checkpoint?.saved;
    const seed = values.seed ?? (typeof saved?.job.seed === 'string' ? saved.job.seed : saved ? '' : pickSeed());
    const options = { seed, rules, p1Holds, cycles };

    return RowFile.during(csv, { header: csvHeader(cycles), texts: [seed] }, (rows) =>
      runJob({
        kind: SUMMARY,
        job: SUMMARY.jobOf({ ...checked, seed, rules }),
        total: games,
        values,
        checkpoint,
        work: {
          task: 'simulateRows',
          options: { ...options, withRows: rows.isOpen },
          maxChunk: rows.isOpen ? ROWS_PER_CHUNK : Infinity,
          areGamesBrief: areGamesBrief(rules),
        },
        async receive(delivered) {
          await rows.write(delivered.rows);
          return delivered.summary;
        },
        async writeFiles(summary, isPartial) {
          await rows.commit(isPartial);
          await writeIfWanted(
            report,
            () => reportPage([{ name: 'War', summary }], markPartial('War', isPartial)),
            isPartial,
          );
        },
      }),
    );
  });
}
