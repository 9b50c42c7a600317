import { SAVE_NAMES } from '../../storage/save-names';
import type { Feature } from '../../ui/feature';
import cover from '../art/realms/atlantis.svg';

export const campaign: Feature = {
  routes: [
    { path: '/campaign', load: () => import('./CampaignMap.svelte') },
    { path: '/campaign/battle', load: () => import('./CampaignBattle.svelte') },
  ],
  homeCard: {
    name: 'Campaign',
    game: 'Campuses and Puzzles',
    blurb: 'Twelve stages in three realms, with abilities, special tiles and bosses.',
    cover: `url("${cover}") center 70% / cover`,
    hash: '#/campaign',
    labels: ['Play the Campaign', 'Map'],
    shortcut: { label: 'Stage files', hash: '#/stages' },
    saves: { names: [SAVE_NAMES.campaign, SAVE_NAMES.shared, SAVE_NAMES.progress], load: () => import('./mode') },
  },
};
