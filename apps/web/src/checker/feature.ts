import type { Feature } from '../ui/feature';
import cover from './cover.svg';

export const checker: Feature = {
  routes: [{ path: '/check', load: () => import('./Checker.svelte') }],
  homeCard: {
    name: 'War checker',
    game: 'War',
    blurb: 'Wrote your own War? Paste what it prints, and see its first mistake.',
    cover: `url("${cover}") center / cover`,
    hash: '#/check',
    labels: ['Check a transcript'],
  },
};
