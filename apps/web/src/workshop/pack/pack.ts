// A pack as the Workshop keeps it: drafts in order. Every draft is whole, and takes nothing from its pack.
import type { BotName, Shared } from '@campus/match3-engine';
import { titleOf, type Draft } from '../draft/draft';

/** A bot, or a skill from 0 to 1. */
export type Player = BotName | number;

/** A draft in its pack. */
export interface Entry {
  readonly id: string;
  readonly draft: Draft;
  /** The name of the file that it came from, by which curves and results know it. */
  readonly file: string | null;
  /** The name of the file that it last left as. */
  readonly exportedAs: string | null;
  /** The share of attempts that should win it. */
  readonly winRate: number | null;
  /** Whether its pack's file said that it takes nothing shared. */
  readonly standalone: boolean;
  /** In milliseconds since 1970, or 0 if that is not known. */
  readonly changedAt: number;
}

export interface DraftPack {
  readonly id: string;
  readonly name: string;
  /** For whom it is measured and tuned. */
  readonly player: Player;
  /** What its file shares. A new level starts with it, and an export leaves it out of each level again. */
  readonly shared: Shared;
  /** `$schema` and `meta`, which are exported as they came. */
  readonly otherKeys: Readonly<Record<string, unknown>>;
  readonly levels: readonly Entry[];
}

/** Of a level, and of a pack. */
export const LONGEST_NAME = 100;

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

export const newEntry = (draft: Draft, more: Partial<Entry> = {}): Entry => ({
  id: newId(),
  draft,
  file: null,
  exportedAs: null,
  winRate: null,
  standalone: false,
  changedAt: Date.now(),
  ...more,
});

export const newPack = (name: string, more: Partial<DraftPack> = {}): DraftPack => ({
  id: newId(),
  name,
  player: 'greedy',
  shared: {},
  otherKeys: {},
  levels: [],
  ...more,
});

/** For a level that comes with no pack. It is made when it is needed. */
export const LOOSE = newPack('My levels', { id: 'drafts' });

export const nameOf = ({ name }: DraftPack): string => name.trim() || 'Untitled pack';

export const withEntry = (pack: DraftPack, id: string, change: (entry: Entry) => Entry): DraftPack => ({
  ...pack,
  levels: pack.levels.map((entry) => (entry.id === id ? change(entry) : entry)),
});

export const withoutEntry = (pack: DraftPack, id: string): DraftPack => ({
  ...pack,
  levels: pack.levels.filter((entry) => entry.id !== id),
});

/** Puts it at an index, or last. If it is in the pack already, it moves. */
export function withEntryAt(pack: DraftPack, entry: Entry, index = Infinity): DraftPack {
  return { ...pack, levels: withoutEntry(pack, entry.id).levels.toSpliced(index, 0, entry) };
}

/** A long name gives way to the mark, and is not cut inside a character. */
export function withNameMarked(draft: Draft, mark: string): Draft {
  const start = titleOf(draft).slice(0, LONGEST_NAME - mark.length);
  return { ...draft, name: start.replace(/[\uD800-\uDBFF]$/, '') + mark };
}

export const copyOfEntry = ({ draft, winRate }: Entry): Entry =>
  newEntry(withNameMarked(draft, ' (copy)'), { winRate });
