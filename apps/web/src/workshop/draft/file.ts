// From a level to a draft, and back to the file that the CLI takes.
import { parseCount } from '@campus/input';
import type { Goal, Level } from '@campus/match3-engine';
import { check } from '../../storage/store.svelte';
import { BLANK, resized, type Draft, type DraftGoal, type Signs } from './draft';
import { specialsOf, splitRow } from './signs';

const mapValues = <Key extends string, From, To>(record: Readonly<Record<Key, From>>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries<From>(record).map(([key, value]) => [key, change(value)])) as Record<Key, To>;

function draftGoalOf(goal: Goal): DraftGoal {
  if ('clear' in goal) return { subject: goal.clear, count: '' };
  if ('cover' in goal) return { subject: goal.cover, count: '' };
  return 'score' in goal
    ? { subject: 'score', count: String(goal.score) }
    : { subject: goal.collect, count: String(goal.count) };
}

export function draftOf(level: Level): Draft {
  const { colors, gravity, refill, specials, slide, tap, portals, queues, relics } = level;
  const split = (rows: readonly string[] = []): Signs => rows.map((row) => splitRow(row, specialsOf(level)));
  const tiles = split(level.tiles);
  const draft: Draft = {
    ...{ colors, gravity, refill, specials, slide, tap, portals, queues, tiles },
    name: level.name ?? '',
    moves: String(level.moves),
    jelly: split(level.jelly),
    locks: split(level.locks),
    flow: split(level.flow),
    weights: mapValues(level.weights, String),
    exits: level.exits ?? null,
    entries: relics?.entries ?? null,
    relics: relics ? { count: String(relics.count), atOnce: String(relics.atOnce) } : BLANK.relics,
    goals: level.goals.map(draftGoalOf),
    boosters: mapValues(level.boosters, (count) => String(count || '')),
    stars: level.stars?.map(String) ?? BLANK.stars,
  };
  return resized(draft, tiles.length, tiles[0]!.length);
}

const isEmpty = (text: string): boolean => text.trim() === '';

/** What is no number stays text, for the engine to refuse in its own words. */
function wholeOf(text: string): number | string {
  try {
    return parseCount(check, 'It', text, 0);
  } catch {
    return text;
  }
}

const weightOf = (text: string): number | string => (/^\d*\.?\d+(e-\d+)?$/.test(text.trim()) ? Number(text) : text);

export const isCounted = ({ subject }: DraftGoal): boolean => subject === 'score' || subject.length === 1;

function goalOf(goal: DraftGoal): object {
  const { subject, count } = goal;
  if (!isCounted(goal)) return { clear: subject };
  return subject === 'score' ? { score: wholeOf(count) } : { collect: subject, count: wholeOf(count) };
}

/** The signs stand in columns. */
function rowsOf(signs: Signs): string[] {
  const width = Math.max(...signs.flat().map(({ length }) => length));
  return signs.map((line) =>
    line
      .map((sign) => sign.padEnd(width))
      .join(' ')
      .trimEnd(),
  );
}

/** Not yet checked. What is left at its default is left out. */
export function fileOf(draft: Draft): Readonly<Record<string, unknown>> {
  const { colors, gravity, refill, specials, slide, tap, portals, queues, exits, entries, relics, stars } = draft;
  const layer = (signs: Signs) => (signs.flat().some((sign) => sign !== '.') ? rowsOf(signs) : undefined);
  const filled = (record: Readonly<Record<string, string>>, read: (text: string) => unknown, keys?: string) => {
    const given = Object.entries(record).filter(([key, text]) => !isEmpty(text) && (keys?.includes(key) ?? true));
    return given.length > 0 ? mapValues(Object.fromEntries(given), read) : undefined;
  };
  return {
    format: { name: 'campus-level', version: 1 },
    name: isEmpty(draft.name) ? undefined : draft.name,
    ...{ colors, moves: wholeOf(draft.moves), gravity, refill, specials, slide, tap },
    tiles: rowsOf(draft.tiles),
    jelly: layer(draft.jelly),
    locks: layer(draft.locks),
    flow: layer(draft.flow),
    portals: portals.length > 0 ? portals : undefined,
    queues: queues.length > 0 ? queues : undefined,
    weights: filled(draft.weights, weightOf, colors),
    exits: exits ?? undefined,
    relics: hasSupply(draft) ? { ...filled(relics, wholeOf), entries: entries ?? undefined } : undefined,
    goals: draft.goals.map(goalOf),
    boosters: filled(draft.boosters, wholeOf),
    stars: stars.every(isEmpty) ? undefined : stars.map(wholeOf),
  };
}

/** Whether relics wait to enter. */
export const hasSupply = ({ relics }: Draft): boolean => !isEmpty(relics.count) && wholeOf(relics.count) !== 0;
