<script lang="ts">
  import { charmLines, compile, formatStage, isEndless, LANES, REALMS } from '@campus/battle';
  import { grouped, plural } from '@campus/input';
  import CopyButton from '../../ui/CopyButton.svelte';
  import { download, fileNameOf } from '../../ui/files';
  import Icon from '../../ui/Icon.svelte';
  import { linkTo } from '../../ui/links';
  import { LONGEST_LINK } from '../../ui/compression';
  import { router } from '../../ui/router.svelte';
  import { backdropOf } from '../art/pictures';
  import { realmOfEnemies } from '../game/game';
  import { help } from '../help/help.svelte';
  import { givesStars, teamField } from '../replay/link';
  import RealmRule from '../team/RealmRule.svelte';
  import { historyTeamStore, TeamPicker } from '../team/team-picker.svelte';
  import TeamPickerPage from '../team/TeamPickerPage.svelte';
  import Waves from '../team/Waves.svelte';
  import GameFrame from '../view/GameFrame.svelte';
  import { briefingOf, newBattleOf, type SharedStage } from './link';
  import { STAGE_FILES, stageMode } from './mode';

  const { shared }: { shared: SharedStage } = $props();
  const { stage, file } = $derived(shared);
  const { encounter } = $derived(stage);
  const { layout } = $derived(encounter.board);
  const { roster } = $derived(encounter);
  const hash = $derived(briefingOf(file));

  // One who tries a stage again, or a new version of it, keeps the team.
  const lastTeam = stageMode.save.current?.battle.team;
  const picker = new TeamPicker(
    historyTeamStore((picked = lastTeam) =>
      picked?.every((name) => roster.includes(name)) ? picked : roster.slice(0, LANES),
    ),
  );

  $effect(() => {
    help.encounter = encounter;
    return () => (help.encounter = undefined);
  });

  const begin = () => router.go(newBattleOf(file, teamField(encounter, picker.team)));
  const save = () => download(`${fileNameOf(stage.name) || 'stage'}.json`, formatStage(stage), 'application/json');
</script>

<GameFrame title={stage.name} onstart={begin} onexit={() => router.go(STAGE_FILES)}>
  <TeamPickerPage
    {picker}
    units={compile(encounter).roster.units}
    elements={encounter.elements}
    title={stage.name}
    backdrop={backdropOf((realmOfEnemies(encounter) ?? REALMS[0]!).style)}
    back={{ label: 'Stages', hash: STAGE_FILES }}
    begin={{ label: 'Begin battle', act: begin }}
  >
    {#snippet subtitle()}
      {isEndless(encounter) ? 'Waves without end' : plural(encounter.waves.length, 'wave')}, on a board of {layout.length}
      × {layout[0]!.length}{encounter.par && givesStars(encounter) ? `. Par is ${plural(encounter.par, 'move')}` : ''}
    {/snippet}
    {#snippet story()}
      {#if stage.idea}<p>{stage.idea}</p>{/if}
      <RealmRule {encounter} />
      {#each encounter.charms ?? [] as charm, i (i)}
        <p><b>{charm.name}, {charm.holder ? `held by ${charm.holder}` : 'yours'}.</b> {charmLines(charm).join(' ')}</p>
      {/each}
      {#each Object.entries(encounter.wounds ?? {}) as [name, health] (name)}
        {#if health > 0 && roster.includes(name)}<p><b>{name}</b> begins wounded, by {grouped(health)} health.</p>{/if}
      {/each}
    {/snippet}
    {#snippet aside()}
      <div class="share">
        {#if hash.length <= LONGEST_LINK}
          <CopyButton label="Copy its link" text={() => linkTo(hash)} />
        {:else}
          <p>This stage is too large for a link. Send its file.</p>
        {/if}
        <button onclick={save}><Icon name="download" />Save its file</button>
      </div>
    {/snippet}
    {#snippet foes()}<Waves {encounter} />{/snippet}
  </TeamPickerPage>
</GameFrame>

<style>
  b {
    color: var(--gold);
  }
  .share {
    --control: 36px;
    display: grid;
    flex: none;
    gap: 6px;
    max-width: 14em;

    @media (width < 600px) {
      grid-template-columns: 1fr 1fr;
      max-width: none;
    }
  }
</style>
