// Undo must not roll back what has happened since, in the editor or in another tab. So it puts no old pack back, but
// applies the difference between two packs to the pack as it is now.
import { isDeepEqual } from '@campus/input';
import { isSameDraft } from '../library/format';
import type { DraftPack, Entry } from './pack';

const byId = ({ levels }: DraftPack) => new Map(levels.map((entry) => [entry.id, entry]));

/** Takes each value that has changed from `from` to `to`, unless it has been changed again. */
function withFields<Value extends object>(now: Value, from: Value, to: Value, keys: readonly (keyof Value)[]): Value {
  const changed = keys.filter((key) => from[key] !== to[key] && isDeepEqual(now[key], from[key]));
  return changed.length > 0 ? { ...now, ...Object.fromEntries(changed.map((key) => [key, to[key]])) } : now;
}

function entryOf(now: Entry, from: Entry, to: Entry): Entry {
  const entry = withFields(now, from, to, ['winRate', 'file', 'standalone']);
  const takesDraft = from.draft !== to.draft && isSameDraft(now.draft, from.draft);
  return takesDraft ? { ...entry, draft: to.draft, changedAt: to.changedAt } : entry;
}

/** Those that have come or moved each go after the one that they follow in `to`. */
export function withInserted(levels: readonly Entry[], inserted: ReadonlyMap<string, Entry>, to: DraftPack): Entry[] {
  const result = levels.filter(({ id }) => !inserted.has(id));
  const staying = new Set(result.map(({ id }) => id));
  let last: string | undefined;
  for (const { id } of to.levels) {
    const entry = inserted.get(id);
    if (entry) result.splice(result.findIndex((each) => each.id === last) + 1, 0, entry);
    if (entry || staying.has(id)) last = id;
  }
  return result;
}

/** Of the levels that both have, those that have another place in `to`. */
function movedIds(from: DraftPack, to: DraftPack): string[] {
  const [old, next] = [byId(from), byId(to)];
  const before = [...old.keys()].filter((id) => next.has(id));
  return [...next.keys()].filter((id) => old.has(id)).filter((id, i) => id !== before[i]);
}

/** A level that has been drawn on since is neither removed nor replaced. `taken` has the ids in all packs. */
export function applyDiff(now: DraftPack, from: DraftPack, to: DraftPack, taken: ReadonlySet<string>): DraftPack {
  const [old, next] = [byId(from), byId(to)];
  const levels = now.levels.flatMap((entry) => {
    const [was, is] = [old.get(entry.id), next.get(entry.id)];
    if (!was) return entry;
    return is ? entryOf(entry, was, is) : isSameDraft(entry.draft, was.draft) ? [] : entry;
  });
  const moved = new Set(movedIds(from, to));
  const inserted = [
    ...levels.filter(({ id }) => moved.has(id)),
    ...to.levels.filter(({ id }) => !old.has(id) && !taken.has(id)),
  ];
  return {
    ...withFields(now, from, to, ['name', 'player', 'shared', 'otherKeys']),
    levels: withInserted(levels, new Map(inserted.map((entry) => [entry.id, entry])), to),
  };
}

/** The ids of the levels that differ between two packs, and that `now` does not have as `to` has them. */
export function notAppliedIn(now: DraftPack, from: DraftPack, to: DraftPack): string[] {
  const [current, old, next] = [byId(now), byId(from), byId(to)];
  const differ = (a?: Entry, b?: Entry): boolean => (a && b ? !isSameDraft(a.draft, b.draft) : a !== b);
  return [...new Set([...old.keys(), ...next.keys()])].filter(
    (id) => differ(old.get(id), next.get(id)) && differ(current.get(id), next.get(id)),
  );
}
