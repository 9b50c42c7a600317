import blue from '@campus/match3-view/art/blue.svg';
import green from '@campus/match3-view/art/green.svg';
import red from '@campus/match3-view/art/red.svg';
import { SAVE_NAMES } from '../../storage/save-names';
import type { Feature } from '../../ui/feature';

export const classic: Feature = {
  routes: [
    {
      path: '/classic',
      alsoAt: ({ path, query }) => path === '/' && Boolean(query.seed),
      load: () => import('./Classic.svelte'),
    },
  ],
  homeCard: {
    name: 'Classic',
    game: 'Campuses and Puzzles',
    blurb: 'Three heroes, three lanes, one board. How many waves can you clear?',
    cover: [
      `url("${red}") 50% 50% / auto 70% no-repeat`,
      `url("${blue}") 16% 60% / auto 52% no-repeat`,
      `url("${green}") 84% 60% / auto 52% no-repeat`,
      'radial-gradient(circle, #4b3f9e, #14173a 75%)',
    ].join(),
    hash: '#/classic?new',
    labels: ['Play Classic', 'New game'],
    saves: { names: [SAVE_NAMES.classic, SAVE_NAMES.shared, SAVE_NAMES.preferences], load: () => import('./mode') },
  },
};
