import { SAVE_NAMES } from '../storage/save-names';
import type { Feature } from '../ui/feature';
import cover from './cover.svg';

export const levels: Feature = {
  routes: [
    { path: '/levels', load: () => import('./game/Levels.svelte') },
    { path: '/levels/daily', load: () => import('./daily/DailyLevel.svelte') },
    { path: '/levels/shared', load: () => import('./shared/SharedLevel.svelte') },
  ],
  homeCard: {
    name: 'Levels',
    game: 'Levels',
    blurb: 'Forty-eight puzzles, from the Quad to the Fair.',
    cover: `url("${cover}") center / cover`,
    hash: '#/levels',
    labels: ['Play the levels', 'All levels'],
    shortcut: { label: 'Level of the day', hash: '#/levels/daily' },
    saves: {
      names: [SAVE_NAMES.attempts, SAVE_NAMES.levelProgress, SAVE_NAMES.dailyAttempts],
      load: () => import('./save-summary'),
    },
  },
};
