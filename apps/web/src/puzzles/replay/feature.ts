import { SAVE_NAMES } from '../../storage/save-names';
import type { Feature } from '../../ui/feature';
import cover from '../art/realms/valhalla.svg';

export const replay: Feature = {
  routes: [{ path: '/replay', alsoAt: ({ path }) => path === '/takeover', load: () => import('./Replay.svelte') }],
  homeCard: {
    name: 'From a replay',
    game: 'Campuses and Puzzles',
    blurb: 'A battle that you have taken over.',
    cover: `url("${cover}") center 70% / cover`,
    hash: '#/takeover',
    labels: [],
    saves: { names: [SAVE_NAMES.takeover], load: () => import('./takeover') },
  },
};
