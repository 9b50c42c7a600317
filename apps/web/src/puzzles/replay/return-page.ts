// Leaving a replay leads back to the battle from whose end it was opened.
import { SAVE_NAMES } from '../../storage/save-names';
import { check, Store } from '../../storage/store.svelte';
import { parseQuery } from '../../ui/links';
import type { Game } from '../game/game';
import { replayHash } from './link';

/** The page of each save's battle. A game that was taken over may end just as its original did, so it comes last. */
const PAGES = {
  [SAVE_NAMES.classic]: '#/classic',
  [SAVE_NAMES.campaign]: '#/campaign/battle',
  [SAVE_NAMES.expedition]: '#/expedition/run',
  [SAVE_NAMES.stage]: '#/stages/battle',
  [SAVE_NAMES.takeover]: '#/takeover',
};

/** By save, the checksum of the replay that this tab last opened from it. */
const returnPages = new Store<{ sums: Readonly<Record<string, unknown>> }>({
  format: { name: 'campus-replay-openers', version: 1 },
  title: 'way back from a replay',
  area: 'sessionStorage',
  read: (stored) => ({ sums: check.record('sums', stored.sums) }),
});

/** Called as a battle's page is left. It does nothing unless that is for the battle's own replay. */
export function rememberReturnPage(save: string, game: Game): void {
  // While a component is destroyed, the router still gives it the address that it had.
  const { sum } = parseQuery(location.hash);
  if (sum === undefined || sum !== parseQuery(replayHash(game) ?? '').sum) return;
  returnPages.update((latest) => ({ sums: { ...latest?.sums, [save]: sum } }));
}

/** Undefined for a link that came from elsewhere. */
export const returnPageOf = (sum: string): string | undefined =>
  Object.entries(PAGES).find(([save]) => returnPages.current?.sums[save] === sum)?.[1];
