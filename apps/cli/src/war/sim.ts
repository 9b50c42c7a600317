import { reportPage } from '@campus/reports';
import type { Rules } from '@campus/war-engine';
import { check } from '../failure';
import { pickSeed } from '../input/common-settings';
import type { Values } from '../input/setting';
import { RowFile, ROWS_PER_CHUNK } from '../output/row-file';
import { titled, writeBeside } from '../output/write-beside';
import { withCheckpoint } from './checkpoint';
import { csvHeader } from './csv-rows';
import { SUMMARY } from './kinds';
import { longRun } from './long-run';
import { rulesOf } from './rule-settings';
import { DEFAULT_GAMES, type SIM_SETTINGS } from './settings';
import { trialOf } from './trial';

/** A game of 100,000 rounds takes the kernel about a millisecond. */
export const areGamesBrief = (rules: Rules<number>): boolean => rules.maxRounds <= 100_000;

export async function sim(values: Values<typeof SIM_SETTINGS>): Promise<void> {
  const { games = DEFAULT_GAMES, p1Holds, cycles = false, csv, report, shard } = values;
  const rules = rulesOf(values);
  if (shard && values.seed === undefined) check.fail('--shard needs --seed, so that all the shards play one job.');
  const trial = trialOf({ rules, p1Holds, cycles });
  await withCheckpoint(values.checkpoint, (checkpoint) => {
    const saved = checkpoint?.saved;
    const seed = values.seed ?? (typeof saved?.job.seed === 'string' ? saved.job.seed : saved ? '' : pickSeed());
    const options = { seed, rules, p1Holds, cycles };

    return RowFile.during(csv, { header: csvHeader(cycles), texts: [seed] }, (rows) =>
      longRun({
        kind: SUMMARY,
        job: SUMMARY.jobOf({ ...trial, seed, rules }),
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
          await writeBeside(report, () => reportPage([{ name: 'War', summary }], titled('War', isPartial)), isPartial);
        },
      }),
    );
  });
}
