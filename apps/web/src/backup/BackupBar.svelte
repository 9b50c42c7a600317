<!-- The way to a backup from the pages that show what has been won or made. It is part of its page, and covers nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import { BACKUP } from './feature';
  import { reminder } from './reminder.svelte';

  const { hasWork }: { hasWork: boolean } = $props();
  let outcome = $state('');

  $effect(() => {
    if (hasWork) untrack(() => void reminder.protectWork());
  });

  async function backUp() {
    outcome = await import('./file').then(
      ({ saveBackup }) => saveBackup(),
      () => 'No backup was made, since its code could not be loaded. Check the connection, and reload.',
    );
  }
</script>

<section class={['panel', { isDue: reminder.isDue }]} aria-label="Backup">
  <p aria-live="polite">
    {#if outcome}
      {outcome}
    {:else if reminder.isDue}
      This browser may erase your games, stars and drafts. Keep a copy.
    {:else}
      Games, stars and drafts are saved in this browser only.
    {/if}
  </p>
  <div>
    <button class={{ primary: reminder.isDue }} onclick={backUp}><Icon name="download" />Back up everything</button>
    <a class="button" href={BACKUP}>Restore</a>
    {#if reminder.isDue}<button onclick={() => reminder.settle()}>Not now</button>{/if}
  </div>
</section>

<style>
  section,
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  section {
    --control: 36px;
    z-index: 1;
    padding: 6px;
    font-size: 14px;
  }
  p {
    flex: 1 1 260px;
    padding: 0 8px;
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  .isDue {
    border-color: var(--gold);

    p {
      color: var(--text);
    }
  }
  button,
  a {
    padding: 0 0.7em;
  }
</style>
