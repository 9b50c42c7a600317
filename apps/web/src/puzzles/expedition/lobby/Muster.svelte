<!-- The team for a run is picked here. Nothing is saved, or given up, until it sets out. -->
<script lang="ts">
  import { CHARACTERS, editionOf, NEWEST_EDITION, REALMS, startExpedition, unitOf } from '@campus/battle';
  import Dialog from '../../../ui/Dialog.svelte';
  import { router } from '../../../ui/router.svelte';
  import { backdropOf } from '../../art/realms';
  import { TeamPicker, type Names } from '../../team/team-picker.svelte';
  import TeamSheet from '../../team/TeamSheet.svelte';
  import { isSameTrail, LOBBY, RUN, type Trail } from '../addresses';
  import { highestOpenRank } from '../chronicle/chronicle';
  import { editionName, trailText } from '../days';
  import { isRunning, placeText } from '../run';
  import { begin, save } from '../save';
  import Bosses from './Bosses.svelte';

  const { trail }: { trail: Trail } = $props();
  const edition = $derived(editionOf(trail));
  const drawn = $derived(startExpedition(trail));
  const hardships = $derived(edition.ranks.slice(1, trail.rank).map(({ text }) => text));

  let picked = $state.raw(router.memory?.team as Names | undefined);
  const team = $derived(picked ?? drawn.party.map(({ name }) => name));
  const picker = new TeamPicker({
    read: () => team,
    update: (change) => router.remember({ team: (picked = change(team)) }),
  });

  let isAsking = $state(false);

  function setOut() {
    if (begin(trail, team)) router.replace(RUN);
  }

  function ask() {
    save.catchUp();
    isAsking = isRunning(save.current);
    if (!isAsking) setOut();
  }
</script>

<TeamSheet
  {picker}
  units={CHARACTERS.map(({ name }) => unitOf(edition, { name, training: 0 }))}
  title="Pick your team"
  backdrop={backdropOf(REALMS[0]!.style)}
  back={{ label: 'Lobby', hash: LOBBY }}
  begin={{ label: 'Set out', act: ask }}
>
  {#snippet place()}{trailText(trail)}{/snippet}
  {#snippet story()}
    <p>{hardships.join(' ') || 'You can change lanes between battles, and meet recruits on the way.'}</p>
    {#if edition !== NEWEST_EDITION}
      <p class="guest">
        This link is of the {editionName(trail.edition)}, and plays with its rules, foes and charms. New runs use the
        {editionName(NEWEST_EDITION.number)}.
      </p>
    {/if}
    {#if trail.rank > highestOpenRank()}
      <p class="guest">You have not opened rank {trail.rank}, but this link lets you play it, and a win counts.</p>
    {/if}
  {/snippet}
  {#snippet foes()}<Bosses expedition={drawn} />{/snippet}
</TeamSheet>

{#if isAsking && isRunning(save.current)}
  {const { expedition } = $derived(save.current)}
  <Dialog title="Give up the run under way?" onclose={() => (isAsking = false)}>
    <p class="warning">
      {isSameTrail(expedition, trail) ? 'You are already on this very run' : 'You are on another run'}, in
      {placeText(expedition)}. If you set out anew, it ends there, and the chronicle says that it was given up.
    </p>
    {#snippet actions()}
      <button onclick={() => (isAsking = false)}>Back</button>
      <button onclick={setOut}>Give up and set out</button>
      <button class="primary" onclick={() => router.go(RUN)}>Continue that run</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .guest {
    color: var(--gold);
  }
  .warning {
    text-align: center;
  }
</style>
