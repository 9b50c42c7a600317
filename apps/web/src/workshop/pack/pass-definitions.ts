// How a definition gets from one level of a pack to the others.
import type { Shared } from '@campus/match3-engine';
import { isSame } from '../../storage/same';
import { defined, definitionOf, definitionsIn, isStandard, markOf, type Definition } from '../draft/definitions';
import type { Draft } from '../draft/draft';
import { review } from '../draft/review';
import { areValid } from './definitions';
import type { DraftPack, Entry } from './pack';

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
const isAlike = (a: Definition, b: Definition): boolean => isSame({ ...a.traits, mark: '' }, { ...b.traits, mark: '' });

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
  if (!isSame(meaningIn(source), meaningIn(draft))) return null;
  const traits = { ...own.traits, ...(markOf(theirs) && { mark: markOf(theirs) }) };
  const next = defined(draft, { ...own, traits } as Definition, name);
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
