import { SAVE_NAMES } from '../../storage/save-names';
import type { Feature } from '../../ui/feature';
import cover from '../art/realms/underwild.svg';

export const stages: Feature = {
  routes: [{ path: '/stages', alsoAt: ({ path }) => path === '/stages/battle', load: () => import('./Stages.svelte') }],
  homeCard: {
    name: 'Stage file',
    game: 'Campuses and Puzzles',
    blurb: '',
    cover: `url("${cover}") center 70% / cover`,
    hash: '#/stages',
    labels: [],
    saves: { names: [SAVE_NAMES.stage], load: () => import('./mode') },
  },
};
