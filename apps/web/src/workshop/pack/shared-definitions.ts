// The pieces, layers and special tiles that a pack's levels have among them, and how one gets from a level to the others.
import { isDeepEqual } from '@campus/input';
import type { Shared } from '@campus/match3-engine';
import {
  definitionOf,
  definitionsIn,
  isStandard,
  markOf,
  problemOfDefinitions,
  withDefinitions,
  type Definition,
} from '../draft/definitions';
import { BLANK, type Draft } from '../draft/draft';
import { withDefinition } from '../draft/edit-definitions';
import { review } from '../draft/review';
import type { DraftPack, Entry } from './pack';

const blankWith = (shared: Shared): Draft => withDefinitions(BLANK, definitionsIn({ ...BLANK, ...shared }));

const areValid = (shared: Shared): boolean => problemOfDefinitions(blankWith(shared)) === null;

/** Those that the pack's file shares, or else those of most of its levels. */
function specialsOf({ shared, levels }: DraftPack): Draft['specials'] {
  const all = levels.map(({ draft }) => draft.specials);
  const isUsual = (specials: Draft['specials']) =>
    2 * all.filter((each) => isDeepEqual(each, specials)).length > all.length;
  const last = all.findLast((each) => typeof each === 'object');
  return shared.specials ?? (last && isUsual(last) && areValid({ specials: last }) ? last : true);
}

/**
 * What a new level starts with: all that the pack shares, and the further definitions of each level in turn, if they fit
 * with the earlier ones. A level's go together, since one may name another.
 */
export function sharedBy(pack: DraftPack): Shared {
  let all = { pieces: [], layers: [], ...pack.shared, specials: specialsOf(pack) };
  for (const { draft } of pack.levels) {
    const known = [...all.pieces, ...all.layers].map(({ name }) => name);
    const isNew = ({ name }: { name: string }): boolean => !known.includes(name);
    const [pieces, layers] = [draft.pieces.filter(isNew), draft.layers.filter(isNew)];
    const next = { ...all, pieces: [...all.pieces, ...pieces], layers: [...all.layers, ...layers] };
    if (pieces.length + layers.length > 0 && areValid(next)) all = next;
  }
  return all;
}

export function blankFor(pack: DraftPack): Draft {
  const shared = sharedBy(pack);
  const points = Object.entries(shared.scoring ?? {}).map(([key, value]) => [key, String(value)] as const);
  return { ...blankWith(shared), scoring: { ...BLANK.scoring, ...Object.fromEntries(points) } };
}

const ownIn = (draft: Draft): Definition[] => definitionsIn(draft).filter(({ traits }) => !isStandard(traits));

/** The names that a draft has no definition for, each with the first level that has one. */
export function lackedBy(draft: Draft, { levels }: DraftPack): Map<string, Draft> {
  const lacked = new Map<string, Draft>();
  for (const { draft: source } of levels) {
    for (const { traits } of ownIn(source)) if (!lacked.has(traits.name)) lacked.set(traits.name, source);
  }
  for (const { traits } of definitionsIn(draft)) lacked.delete(traits.name);
  return lacked;
}

/** A mark is a level's own affair. */
const isAlike = (a: Definition, b: Definition): boolean =>
  isDeepEqual({ ...a.traits, mark: '' }, { ...b.traits, mark: '' });

/** The names that other levels define otherwise than a draft does, each with those levels. */
export function differingFrom(draft: Draft, { levels }: DraftPack): Map<string, Entry[]> {
  const pairs = ownIn(draft).map((own) => {
    const differs = (entry: Entry): boolean => {
      const theirs = definitionOf(entry.draft, own.traits.name);
      return theirs?.list === own.list && !isAlike(own, theirs);
    };
    return [own.traits.name, levels.filter(differs)] as const;
  });
  return new Map(pairs.filter(([, entries]) => entries.length > 0));
}

/** Null if it would bring a mistake, or if a sign in it would mean another piece there. */
function withDefinitionOf(source: Draft, name: string, draft: Draft): Draft | null {
  const [own, theirs] = [definitionOf(source, name)!, definitionOf(draft, name)!];
  const effects = own.list === 'pieces' ? (own.traits.onBreak ?? []) : [];
  const signs = effects.flatMap((effect) => ('piece' in effect ? effect.piece : [])).join('');
  const meaningIn = (each: Draft) =>
    [...signs].map((sign) => definitionsIn(each).find((other) => markOf(other) === sign)?.traits.name);
  if (!isDeepEqual(meaningIn(source), meaningIn(draft))) return null;
  const traits = { ...own.traits, ...(markOf(theirs) && { mark: markOf(theirs) }) };
  const next = withDefinition(draft, { ...own, traits } as Definition, name);
  return review(next).mistakes.length > review(draft).mistakes.length ? null : next;
}

/** New levels start with what is shared, so it follows too, unless it would then be refused. */
function sharedWith(shared: Shared, own: Definition): Shared {
  const old = shared[own.list];
  if (typeof old !== 'object') return shared;
  const isIt = (each: string | Definition['traits']) => typeof each === 'object' && each.name === own.traits.name;
  const next = { ...shared, [own.list]: old.map((each) => (isIt(each) ? own.traits : each)) };
  return areValid(next) ? next : shared;
}

/** Gives every level that has a definition of this name the one that `source` has, where that fits. */
export function withPassedOn(pack: DraftPack, source: Draft, name: string): DraftPack {
  const differing = new Set(differingFrom(source, pack).get(name));
  const levels = pack.levels.map((entry) => {
    const draft = differing.has(entry) && withDefinitionOf(source, name, entry.draft);
    return draft ? { ...entry, draft, changedAt: Date.now() } : entry;
  });
  return { ...pack, levels, shared: sharedWith(pack.shared, definitionOf(source, name)!) };
}
