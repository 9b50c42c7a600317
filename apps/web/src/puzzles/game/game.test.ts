import { expect, test } from 'vitest';
import { fixture } from '../../../test/fixtures';
import { openTab } from '../../../test/tabs';

const SAVES = {
  classic: async () => (await import('../classic/mode')).classicMode,
  campaign: async () => (await import('../campaign/mode')).campaignMode,
  takeover: async () => (await import('../replay/takeover')).takeoverMode,
  stage: async () => (await import('../stage/mode')).stageMode,
  expedition: async () => (await import('../expedition/save')).expeditionMode,
};

test.each([
  ['classic-save-v1.json', 'classic', 'merged'],
  ['campaign-save-v1.json', 'campaign', 'merged'],
  ['campaign-save-v2.json', 'campaign', 'merged'],
  ['campus-classic-save-v1.json', 'classic', 'merged'],
  ['campus-campaign-save-v1.json', 'campaign', 'merged'],
  ['takeover-save-v1.json', 'takeover', 'merged'],
  ['expedition-battle-v1.json', 'expedition', 'merged'],
  ['campus-classic-save-v2.json', 'classic', 'side-by-side'],
  ['campus-campaign-save-v2.json', 'campaign', 'side-by-side'],
  ['takeover-save-v2.json', 'takeover', 'side-by-side'],
  ['expedition-battle-v2.json', 'expedition', 'side-by-side'],
  ['takeover-save-v3.json', 'takeover', 'side-by-side'],
  ['expedition-battle-v3.json', 'expedition', 'side-by-side'],
  ['stage-save-v1.json', 'stage', 'side-by-side'],
])('%s opens in the %s save with burns %s', async (name, mode, burns) => {
  const document = JSON.parse(fixture(name));
  const { puzzle, teams } = (document.expedition ?? document).battle;
  (mode === 'takeover' ? sessionStorage : localStorage).setItem(document.format.name, fixture(name));
  const { battle } = (await openTab(SAVES[mode])).save.current;
  const healthsIn = ({ player, computer }) => [...player, ...computer].map(({ health }) => health);
  // A board's level is worked out from the encounter.
  expect(battle.puzzle).toEqual({ ...puzzle, level: battle.puzzle.level });
  expect([battle.encounter.burns, healthsIn(battle.teams)]).toEqual([burns, healthsIn(teams)]);
});
