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
  /** All that decides its games, flat and named as the flags. */
  settingsOf(result: Result): Settings;
}

export type Settings = Readonly<Record<string, unknown>>;

export const SUMMARY: Kind<Summary> = {
  command: 'war sim',
  noun: 'game',
  parse: parseSummary,
  merge: mergeSummaries,
  toText: summaryText,
  settingsOf: ({ seed, rules, p1Holds, endless }) => ({ seed, ...rules, p1Holds, cycles: endless !== null }),
};

export const CENSUS: Kind<Census> = {
  command: 'war enumerate',
  noun: 'deal',
  parse: parseCensus,
  merge: mergeCensuses,
  toText: censusText,
  settingsOf: ({ rules }) => ({ ...rules }),
};

/** The first setting in which `found` differs from `wanted`, in words; null if there is none. */
export function differenceOf(found: Settings, wanted: Settings, where = 'here'): string | null {
  const key = Object.keys(wanted).find((each) => found[each] !== wanted[each]);
  const said = (value: unknown): string => (value === null || value === undefined ? 'not set' : shown(value));
  return key === undefined ? null : `its ${key} is ${said(found[key])}, and ${where} it is ${said(wanted[key])}`;
}
