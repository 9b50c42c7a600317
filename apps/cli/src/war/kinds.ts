import { shown } from '@campus/input';
import {
  mergeCensuses,
  mergeSummaries,
  parseCensus,
  parseSummary,
  type Census,
  type GameRange,
  type Summary,
} from '@campus/war-engine';
import { censusText } from './census-text';
import { summaryText } from './summary-text';

export interface Covering {
  readonly ranges: readonly GameRange[];
}

/** What shards, checkpoints and `merge` need to know of a kind of result. */
export interface Kind<Result extends Covering> {
  readonly command: string;
  readonly noun: string;
  parse(json: unknown): Result;
  merge(this: void, parts: readonly Result[]): Result;
  toText(this: void, result: Result): string;
  jobOf(result: Result): Job;
}

/** All that decides a result's games, flat and named as the flags. */
export type Job = Readonly<Record<string, unknown>>;

export const SUMMARY: Kind<Summary<number>> = {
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

export const CENSUS: Kind<Census<number>> = {
  command: 'war enumerate',
  noun: 'deal',
  parse: parseCensus<number>,
  merge: mergeCensuses<number>,
  toText: censusText,
  jobOf: ({ rules }) => ({ ...rules }),
};

/** The first setting in which `found` differs from `wanted`, in words; null if there is none. */
export function differenceOf(found: Job, wanted: Job, where = 'here'): string | null {
  // As JSON, since some are lists, and both ways, since a rule at its standard value may be left out.
  const json = (value: unknown): string => JSON.stringify(value ?? null);
  const key = Object.keys({ ...wanted, ...found }).find((each) => json(found[each]) !== json(wanted[each]));
  const said = (value: unknown): string => {
    if (value === null || value === undefined) return 'not set';
    return typeof value === 'object' ? json(value) : shown(value);
  };
  return key === undefined ? null : `its ${key} is ${said(found[key])}, and ${where} it is ${said(wanted[key])}`;
}
