<script lang="ts">
  import { compile, isUnlocked, STAGES, unlockedBy, type CampaignStage } from '@campus/battle';
  import { router } from '../../ui/router.svelte';
  import Stars from '../../ui/Stars.svelte';
  import { backdropOf } from '../art/pictures';
  import RealmRule from '../team/RealmRule.svelte';
  import { TeamPicker } from '../team/team-picker.svelte';
  import TeamPickerPage from '../team/TeamPickerPage.svelte';
  import Waves from '../team/Waves.svelte';
  import { MAP, newBattleOf } from './mode';
  import { progress } from './progress';
  import Rewards from './Rewards.svelte';
  import { campaignTeam } from './team';

  const { stage }: { stage: CampaignStage } = $props();

  const picker = new TeamPicker(campaignTeam);
  const encounter = $derived(stage.encounter);
</script>

<TeamPickerPage
  {picker}
  units={[...compile(encounter).units.character.values()]}
  lockOf={(name) => (isUnlocked(progress.current, name) ? undefined : `Win ${unlockedBy(name)?.name} to unlock`)}
  title={stage.name}
  backdrop={backdropOf(stage.realm.style)}
  back={{ label: 'Map', hash: MAP }}
  begin={{ label: 'Begin battle', act: () => router.go(newBattleOf(stage)) }}
>
  {#snippet subtitle()}
    {stage.realm.name}, stage {STAGES.indexOf(stage) + 1}
    <span><Stars count={progress.current.stars[stage.id] ?? 0} /></span>
  {/snippet}
  {#snippet story()}
    <RealmRule {encounter} />
    {#if stage.idea}<p>{stage.idea}</p>{/if}
  {/snippet}
  {#snippet aside()}<Rewards {stage} />{/snippet}
  {#snippet foes()}<Waves {encounter} />{/snippet}
</TeamPickerPage>

<style>
  span {
    display: flex;
    font-size: 1.2em;
  }
</style>
