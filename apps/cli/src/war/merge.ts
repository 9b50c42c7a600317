import { Merger } from '@campus/batches';
import { listed } from '@campus/input';
import { reportPage } from '@campus/reports';
import { LIMITS, type Summary } from '@campus/war-engine';
import { check } from '../failure';
import { readFile, refuseLostBytes, RESULT_MEGABYTES, type TextFile } from '../input/read-file';
import type { CommandValues } from '../input/settings';
import { writeIfWanted } from '../output/output-file';
import { print, printJson } from '../output/print';
import { CENSUS } from './enumerate';
import { differenceOf, rangeOf, readShard, type Job, type RangedResult, type ResultKind, type Shard } from './job';
import type { MERGE_SETTINGS } from './settings';
import { SUMMARY } from './sim';

interface ShardFile extends Shard {
  readonly name: string;
  readonly kind: ResultKind<RangedResult>;
  readonly job: Job;
}

function parseShardFile(file: TextFile): [ShardFile, RangedResult] {
  const stored = check.record('The shard', check.json('The shard', file.text));
  refuseLostBytes(file);
  const kind: ResultKind<RangedResult> = 'deals' in stored ? CENSUS : SUMMARY;
  const result = kind.parse(stored);
  if (stored.shard === undefined) check.fail('This is a whole run, not a shard: it was made without --shard.');
  const label = check.record('shard', stored.shard);
  const shard = readShard('its shard', label.index, label.count);
  const games = check.integer('shard.total', label.total, 1, LIMITS.games);
  if (JSON.stringify(result.ranges) !== JSON.stringify([rangeOf(shard, games)])) {
    check.fail(`Shard ${shard.index}/${shard.count} is truncated: its run did not finish. Run it again.`);
  }
  const job = { command: kind.command, ...kind.jobOf(result), games, 'number of shards': shard.count };
  return [{ ...shard, name: file.name, kind, job }, result];
}

/** Refuses any set of files that is not each shard of one job, once. */
function checkSet(files: readonly ShardFile[]): void {
  // The job that most files are of is taken for the right one.
  const keyOf = (file: ShardFile): string => JSON.stringify(file.job);
  const votes = new Map<string, number>();
  for (const file of files) votes.set(keyOf(file), (votes.get(keyOf(file)) ?? 0) + 1);
  const majority = files.reduce((best, file) => (votes.get(keyOf(file))! > votes.get(keyOf(best))! ? file : best));

  const names = new Map<number, string>();
  for (const { name, job, index, count } of files) {
    const difference = differenceOf(job, majority.job, `in ${majority.name}`);
    if (difference) check.fail(`${name} is a shard of another job: ${difference}.`);
    if (names.has(index)) {
      check.fail(`Shard ${index}/${count} is repeated: it is in ${names.get(index)} and in ${name}.`);
    }
    names.set(index, name);
  }
  const missing = Array.from({ length: majority.count }, (_, i) => i + 1).filter((index) => !names.has(index));
  if (missing.length === 0) return;
  const some = [
    ...missing.slice(0, 10).map((index) => `${index}/${majority.count}`),
    ...(missing.length > 10 ? [`${missing.length - 10} more`] : []),
  ];
  check.fail(missing.length === 1 ? `Shard ${some[0]} is missing.` : `Shards ${listed(some, 'and')} are missing.`);
}

export async function merge(
  { json, report, encoding }: CommandValues<typeof MERGE_SETTINGS>,
  paths: readonly string[],
): Promise<void> {
  const files: ShardFile[] = [];
  const indexes = new Set<number>();
  let merger: Merger<RangedResult> | undefined;
  for (const path of paths) {
    const [file, result] = await readFile(path, { encoding, megabytes: RESULT_MEGABYTES }, parseShardFile);
    files.push(file);
    // Results are merged as they come, so memory stays flat. One that does not fit is refused below, by name.
    const fits = !differenceOf(file.job, files[0]!.job) && !indexes.has(file.index);
    if (fits) (merger ??= new Merger(file.kind.merge)).add(result);
    indexes.add(file.index);
  }
  checkSet(files);

  const { kind } = files[0]!;
  const result = merger!.result()!;
  if (report && kind !== SUMMARY) check.fail('--report is for the shards of "war sim".');
  await writeIfWanted(report, () => reportPage([{ name: 'War', summary: result as Summary<number> }], 'War'));
  await (json ? printJson(result) : print(kind.toText(result)));
}
