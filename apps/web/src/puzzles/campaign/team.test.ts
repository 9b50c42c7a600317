import { expect, test } from 'vitest';
import { openTab } from '../../../test/tabs';

const open = () =>
  openTab(
    () => import('../team/team-picker.svelte'),
    () => import('./team'),
    () => import('./progress'),
  );

test('a half-picked team outlives a reload, but not the stars that unlocked it', async () => {
  const { TeamPicker, campaignTeam, progress } = await open();
  progress.add({ stars: { 'atlantis-2': 1 } });
  const picker = new TeamPicker(campaignTeam);
  picker.pick('Winter Valkyrie');
  picker.swap(0, 2);
  expect((await open()).pickedTeam()).toEqual(['Kelp Warden', 'Coral Lancer', 'Winter Valkyrie']);
  expect(new (await open()).TeamPicker(campaignTeam).lane).toBe(1);
  localStorage.removeItem('campus-campaign');
  expect((await open()).pickedTeam()).toEqual(['Tide Oracle', 'Coral Lancer', 'Kelp Warden']);
});
