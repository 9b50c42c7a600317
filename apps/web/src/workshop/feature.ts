import { SAVE_NAMES } from '../storage/save-names';
import type { Feature } from '../ui/feature';
import cover from './cover.svg';

export const workshop: Feature = {
  routes: [
    { path: '/workshop', load: () => import('./Workshop.svelte') },
    { path: '/workshop/packs', load: () => import('./pack/pages/PackListPage.svelte') },
    { path: '/workshop/pack', load: () => import('./pack/pages/PackPage.svelte') },
    { path: '/workshop/play', load: () => import('./PlayDraft.svelte') },
  ],
  homeCard: {
    name: 'Workshop',
    game: 'Levels',
    blurb: 'Draw a level or a whole game, and see at once how hard it is.',
    cover: `url("${cover}") center / cover`,
    hash: '#/workshop',
    labels: ['Open the Workshop'],
    saves: { names: [SAVE_NAMES.drafts], load: () => import('./library/drafts.svelte') },
  },
};
