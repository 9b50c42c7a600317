<!-- The team for a run is picked here. Nothing is saved, or given up, until it sets out. -->
<script lang="ts">
  import {
    CHARACTERS,
    compile,
    editionOf,
    encounterOf,
    NEWEST_EDITION,
    realmAt,
    REALMS,
    recipeAt,
    startExpedition,
    unitOf,
  } from '@campus/battle';
  import Dialog from '../../../ui/Dialog.svelte';
  import { router } from '../../../ui/router.svelte';
  import { backdropOf } from '../../art/pictures';
  import Lineup from '../../team/Lineup.svelte';
  import { historyTeamStore, TeamPicker } from '../../team/team-picker.svelte';
  import TeamPickerPage from '../../team/TeamPickerPage.svelte';
  import { highestOpenRank } from '../chronicle/chronicle';
  import { isRunning, locationText } from '../run';
  import { editionName, isSameRunOptions, LOBBY, RUN, runOptionsText, type RunOptions } from '../run-options';
  import { begin, save } from '../save';

  const { options }: { options: RunOptions } = $props();
  const edition = $derived(editionOf(options));
  const drawn = $derived(startExpedition(options));
  const hardships = $derived(edition.ranks.slice(1, options.rank).map(({ text }) => text));

  const bossAt = (row: number, foe: string) =>
    compile(encounterOf(recipeAt(drawn, foe, row))).waves[0]!.find(({ isBoss }) => isBoss)!;
  const bosses = $derived(
    drawn.map.flatMap((sites, row) =>
      sites.filter(({ kind }) => kind === 'boss').map(({ id }) => ({ unit: bossAt(row, id), tag: realmAt(row).name })),
    ),
  );

  const picker = new TeamPicker(historyTeamStore((picked) => picked ?? drawn.party.map(({ name }) => name)));

  let isAsking = $state(false);

  function setOut() {
    if (begin(options, picker.team)) router.replace(RUN);
  }

  function ask() {
    save.catchUp();
    isAsking = isRunning(save.current);
    if (!isAsking) setOut();
  }
</script>

<TeamPickerPage
  {picker}
  units={CHARACTERS.map(({ name }) => unitOf(edition, { name, training: 0 }))}
  title="Pick your team"
  backdrop={backdropOf(REALMS[0]!.style)}
  back={{ label: 'Lobby', hash: LOBBY }}
  begin={{ label: 'Set out', act: ask }}
>
  {#snippet subtitle()}{runOptionsText(options)}{/snippet}
  {#snippet story()}
    <p>{hardships.join(' ') || 'You can change lanes between battles, and meet recruits on the way.'}</p>
    {#if edition !== NEWEST_EDITION}
      <p class="link-note">
        This link is of the {editionName(options.edition)}, and plays with its rules, foes and charms. New runs use the
        {editionName(NEWEST_EDITION.number)}.
      </p>
    {/if}
    {#if options.rank > highestOpenRank()}
      <p class="link-note">
        You have not opened rank {options.rank}, but this link lets you play it, and a win counts.
      </p>
    {/if}
  {/snippet}
  {#snippet foes()}<Lineup title="The bosses ahead" entries={bosses} isOnly />{/snippet}
</TeamPickerPage>

{#if isAsking && isRunning(save.current)}
  {const { expedition } = $derived(save.current)}
  <Dialog title="Give up the run under way?" onclose={() => (isAsking = false)}>
    <p class="warning">
      {isSameRunOptions(expedition, options) ? 'You are already on this very run' : 'You are on another run'}, in
      {locationText(expedition)}. If you set out anew, it ends there, and the chronicle says that it was given up.
    </p>
    {#snippet actions()}
      <button onclick={() => (isAsking = false)}>Back</button>
      <button onclick={setOut}>Give up and set out</button>
      <button class="primary" onclick={() => router.go(RUN)}>Continue that run</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .link-note {
    color: var(--gold);
  }
  .warning {
    text-align: center;
  }
</style>
