import { SAVE_NAMES } from '../../storage/save-names';
import type { Feature } from '../../ui/feature';
import cover from './cover.svg';

export const expedition: Feature = {
  routes: [
    { path: '/expedition', load: () => import('./lobby/ExpeditionLobby.svelte') },
    { path: '/expedition/run', load: () => import('./run/ExpeditionRun.svelte') },
    { path: '/expedition/chronicle', load: () => import('./chronicle/ExpeditionChronicle.svelte') },
  ],
  homeCard: {
    name: 'Expedition',
    game: 'Campuses and Puzzles',
    blurb: 'A new map every run, with charms to find and one life.',
    cover: `url("${cover}") 90% 50% / cover`,
    hash: '#/expedition',
    labels: ['Play the Expedition', 'Lobby'],
    saves: { names: [SAVE_NAMES.expedition, SAVE_NAMES.chronicle], load: () => import('./save') },
  },
};
