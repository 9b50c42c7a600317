import type { Feature } from '../ui/feature';
import cover from './cover.svg';

export const lab: Feature = {
  routes: [{ path: '/lab', load: () => import('./Laboratory.svelte') }],
  homeCard: {
    name: 'War laboratory',
    game: 'War',
    blurb: 'Play a million games of War in a second, and compare rules.',
    cover: `url("${cover}") center / cover`,
    hash: '#/lab',
    labels: ['Open the laboratory'],
  },
};
