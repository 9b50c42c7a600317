import type { Feature } from '../ui/feature';
import cover from './cover.svg';

export const WAR_SAVE = 'campus-war-table';

export const war: Feature = {
  routes: [{ path: '/war', load: () => import('./WarTable.svelte') }],
  homeCard: {
    name: 'War table',
    game: 'War',
    blurb: 'The card game, flip by flip, with your own hands and house rules.',
    cover: `url("${cover}") center / cover`,
    hash: '#/war',
    labels: ['Play War'],
    saves: { names: [WAR_SAVE], load: () => import('./saved-table') },
  },
};
