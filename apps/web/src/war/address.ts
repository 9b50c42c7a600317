import { hashOf, newSeed, type Query } from '../ui/links';
import { savedTable } from './saved-table';

/** Where an address with no seed leads: a bare one to the game last on the table, and any other to a new deal. */
export function completeAddress(query: Query): string {
  const latest = Object.keys(query).length === 0 ? savedTable.current?.places[0]?.hash : undefined;
  return latest ?? hashOf('/war', { ...query, seed: newSeed() });
}
