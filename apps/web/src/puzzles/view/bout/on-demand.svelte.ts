import type { Venue } from '../../game/game';

let parts = $state.raw<typeof import('./parts')>();

/** Undefined unless the battle is a bout, and until they have come. */
export function partsFor({ bout }: Venue): typeof parts {
  if (bout && !parts) void import('./parts').then((loaded) => (parts = loaded));
  return bout && parts;
}
