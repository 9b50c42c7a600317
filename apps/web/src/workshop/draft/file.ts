// From a level to a draft, and back to the file that the CLI takes.
import { parseCount } from '@campus/input';
import type { Goal, Level } from '@campus/match3-engine';
import { check } from '../../storage/store.svelte';
import {
  BLANK,
  isBlank,
  OPTIONAL_LISTS,
  ownLayer,
  signsOf,
  type Draft,
  type DraftGoal,
  type LayerName,
  type OptionalList,
  type Signs,
} from './draft';
import { splitRow } from './signs';

const mapValues = <Key extends string, From, To>(record: Readonly<Record<Key, From>>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries<From>(record).map(([key, value]) => [key, change(value)])) as Record<Key, To>;

export function draftGoalOf(goal: Goal): DraftGoal {
  if ('clear' in goal) return { verb: 'clear', subject: goal.clear, count: '' };
  if ('cover' in goal) return { verb: 'cover', subject: goal.cover, count: '' };
  return 'score' in goal
    ? { verb: 'score', subject: '', count: String(goal.score) }
    : { verb: 'collect', subject: goal.collect, count: String(goal.count) };
}

export function draftOf(level: Level): Draft {
  const { colors, gravity, refill, specials, slide, tap, pieces, layers, buried, portals, queues, relics } = level;
  const { walls = [], belts = [], curtains = [], drops = [], starters = [], finale = [] } = level;
  const tiles = level.tiles.map((row) => splitRow(row, level));
  const maps = new Map(Object.entries(level.layerMaps));
  const blankKeys: string[] = OPTIONAL_LISTS.filter((key) => level[key]?.length === 0);
  function read(layer: LayerName, rows: readonly string[] | undefined): Signs {
    const signs = rows?.map((row) => splitRow(row, level)) ?? tiles.map((line) => line.map(() => '.'));
    if (rows && isBlank(signs)) blankKeys.push(layer);
    return signs;
  }
  const fields: Omit<Draft, 'otherKeys'> = {
    ...{ colors, gravity, refill, specials, slide, tap, pieces, layers, buried, portals, queues, tiles, blankKeys },
    ...{ walls, belts, curtains, drops, starters, finale },
    name: level.name ?? '',
    budget: level.seconds ? 'seconds' : 'moves',
    moves: String(level.moves || BLANK.moves),
    seconds: String(level.seconds ?? BLANK.seconds),
    endless: level.endless ?? null,
    jelly: read('jelly', level.jelly),
    locks: read('locks', level.locks),
    flow: read('flow', level.flow),
    layerMaps: Object.fromEntries(layers.map(({ name }) => [name, read(ownLayer(name), maps.get(name))])),
    weights: mapValues(level.weights, String),
    exits: level.exits ?? null,
    entries: relics?.entries ?? null,
    relics: relics
      ? { count: String(relics.count), atOnce: String(relics.atOnce), piece: relics.piece ?? '' }
      : BLANK.relics,
    goals: level.goals.map(draftGoalOf),
    boosters: mapValues(level.boosters, (count) => String(count || '')),
    scoring: mapValues({ secondLeft: '', ...level.scoring }, String),
    stars: level.stars?.map(String) ?? BLANK.stars,
    lesson: { ...BLANK.lesson, ...level.lesson },
  };
  const others = Object.entries(level).filter(([key]) => key !== 'format' && !(key in fields));
  return { ...fields, otherKeys: Object.fromEntries(others) };
}

/** A draft of one of our levels, whose `$schema` is a path that holds only in our repository. */
export function copyOf(level: Level): Draft {
  const draft = draftOf(level);
  return {
    ...draft,
    otherKeys: Object.fromEntries(Object.entries(draft.otherKeys).filter(([key]) => key !== '$schema')),
  };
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

const weightOf = (text: string): number | string =>
  /^\d*\.?\d+(e[-+]\d+)?$/.test(text.trim()) && Number(text) < Infinity ? Number(text) : text;

/** One that any level can have, to stand until its designer chooses. */
export const usualGoalOf = ({ colors, weights }: Draft): DraftGoal => ({
  verb: 'collect',
  subject: [...colors].find((letter) => /[A-Z]/.test(letter) && weightOf(weights[letter] ?? '') !== 0) ?? 'R',
  count: '15',
});

function lessonOf({ title, text, move }: Draft['lesson']): object | undefined {
  const words = Object.entries({ title, text }).filter(([, each]) => !isEmpty(each));
  return move || words.length > 0 ? { ...Object.fromEntries(words), ...(move && { move }) } : undefined;
}

export function goalOf({ verb, subject, count }: DraftGoal): object {
  if (verb === 'score') return { score: wholeOf(count) };
  return verb === 'collect' ? { collect: subject, count: wholeOf(count) } : { [verb]: subject };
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
  const { colors, gravity, refill, specials, slide, tap, endless, exits, entries, stars, otherKeys } = draft;
  const { piece, ...supply } = draft.relics;
  const layer = (name: LayerName) =>
    isBlank(signsOf(draft, name)) && !draft.blankKeys.includes(name) ? undefined : rowsOf(signsOf(draft, name));
  const maps = draft.layers.map(({ name }) => [name, layer(ownLayer(name))] as const).filter(([, rows]) => rows);
  const some = (items: readonly unknown[]) => (items.length > 0 ? items : undefined);
  const optional = (key: OptionalList) => (draft.blankKeys.includes(key) ? draft[key] : some(draft[key]));
  const filled = (record: Readonly<Record<string, string>>, read: (text: string) => unknown, keys?: string) => {
    const given = Object.entries(record).filter(([key, text]) => !isEmpty(text) && (keys?.includes(key) ?? true));
    return given.length > 0 ? mapValues(Object.fromEntries(given), read) : undefined;
  };
  return {
    // Editors look for it at the top.
    $schema: otherKeys.$schema,
    format: { name: 'campus-level', version: 2 },
    name: isEmpty(draft.name) ? undefined : draft.name,
    colors,
    [draft.budget]: endless ? undefined : wholeOf(draft[draft.budget]),
    endless: endless ?? undefined,
    ...{ gravity, refill, specials, slide, tap },
    pieces: some(draft.pieces),
    layers: some(draft.layers),
    tiles: rowsOf(draft.tiles),
    jelly: layer('jelly'),
    locks: layer('locks'),
    layerMaps: maps.length > 0 ? Object.fromEntries(maps) : undefined,
    buried: some(draft.buried),
    flow: layer('flow'),
    portals: some(draft.portals),
    ...Object.fromEntries(OPTIONAL_LISTS.map((key) => [key, optional(key)])),
    queues: some(draft.queues),
    weights: filled(draft.weights, weightOf, colors),
    exits: exits ?? undefined,
    relics: hasSupply(draft)
      ? { ...filled(supply, wholeOf), entries: entries ?? undefined, piece: piece || undefined }
      : undefined,
    goals: draft.goals.map(goalOf),
    boosters: filled(draft.boosters, wholeOf),
    scoring: filled(draft.scoring, wholeOf),
    stars: stars.every(isEmpty) ? undefined : stars.map(wholeOf),
    lesson: lessonOf(draft.lesson),
    ...otherKeys,
  };
}

/** Whether relics wait to enter. */
export const hasSupply = ({ relics }: Draft): boolean => !isEmpty(relics.count) && wholeOf(relics.count) !== 0;
