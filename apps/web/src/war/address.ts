import { hashOf, newSeed, type Query } from '../ui/links';
import { lastHashInTab } from './saved-form';
import { savedTable } from './saved-table';

/** Where an address with no seed leads: a bare one to the last game, this tab's first, and any other to a new deal. */
export function completeAddress(query: Query): string {
  const latest = Object.keys(query).length === 0 ? (lastHashInTab() ?? savedTable.current?.places[0]?.hash) : undefined;
  return latest ?? hashOf('/war', { ...query, seed: newSeed() });
}
