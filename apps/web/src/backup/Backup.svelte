<script lang="ts">
  import { plural } from '@campus/input';
  import Icon from '../ui/Icon.svelte';
  import OpenButton from '../ui/OpenButton.svelte';
  import Page from '../ui/Page.svelte';
  import { readFile } from '../ui/files';
  import { updates } from '../update/updates.svelte';
  import { MAX_MEGABYTES, readBackup, saveBackup, unreadOf } from './file';
  import { PARTS } from './parts';
  import { reminder } from './reminder.svelte';
  import { restore } from './restore';
  import SpareGames from './SpareGames.svelte';
  import { spares, STORES } from './spares';

  const id = $props.id();
  let saved = $state('');
  let outcome = $state.raw({ text: '', failed: false });

  const contents = $derived.by(() => {
    // A restore may add to what is kept aside, which nothing follows.
    void outcome;
    const [waiting, unread] = [spares.current?.games.length, STORES.flatMap(unreadOf).length];
    return [
      ...PARTS.map((part) => part.store.current && part.summary?.(part.store.current)),
      waiting && plural(waiting, 'spare game'),
      unread && `${plural(unread, 'save')} that could not be opened`,
    ].filter(Boolean);
  });

  async function restoreFrom(file: File) {
    try {
      const { isChanged, newSpares } = restore(readBackup(await readFile(file, MAX_MEGABYTES)));
      const spared = newSpares > 0 ? ` It brought ${plural(newSpares, 'spare game')}, listed below.` : '';
      const text = isChanged ? `Restored ${file.name}.${spared}` : `This browser already has all of ${file.name}.`;
      outcome = { text, failed: false };
      void reminder.protectWork();
    } catch (error) {
      const { message } = error as Error;
      outcome = { text: `${file.name} was not restored. ${message} Nothing has changed.`, failed: true };
      updates.noteRefusal(message);
    }
  }
</script>

<Page title="Back up and restore" --widest="1100px">
  <div class="sections">
    <div>
      <section class="panel" aria-label="Restoring">
        <h2>Restore</h2>
        <p>A backup is added to what this browser has, and nothing is lost.</p>
        <ul>
          <li>The best stars and scores count.</li>
          <li>Of a draft that differs, both versions stay.</li>
          <li>Of two games, one waits here as a spare.</li>
          <li>Files of exported progress open too.</li>
        </ul>
        <OpenButton label="Restore from a file" describedBy={id} onopen={([file]) => restoreFrom(file!)} />
        <p {id} role="status" class={['outcome', { failed: outcome.failed }]}>{outcome.text}</p>
      </section>
      <SpareGames />
    </div>
    <section class="panel" aria-label="Back up">
      <h2>Back up</h2>
      <p>One file keeps all that you have won or made, and carries it to another browser.</p>
      {#if contents.length > 0}
        <ul aria-label="In this browser">
          {#each contents as line (line)}<li>{line}</li>{/each}
        </ul>
      {:else}
        <p class="muted">This browser holds nothing yet.</p>
      {/if}
      <button class="primary" onclick={() => (saved = saveBackup())}><Icon name="download" />Back up everything</button>
      <p aria-live="polite" class="outcome">{saved}</p>
    </section>
  </div>
</Page>

<style>
  .sections {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    align-items: start;
    gap: 12px;

    > div {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 12px;
    }
    :global(section) {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 10px;
      padding: clamp(10px, 3vw, 20px);
      overflow-wrap: anywhere;
    }
    :global(h2) {
      font-size: 1.35rem;
    }
    :global(p:empty) {
      margin-top: -10px;
    }
  }
  ul {
    padding-left: 1.2em;
  }
  ul,
  .muted {
    color: var(--muted);
  }
  .outcome {
    color: var(--gold);
  }
  .failed {
    color: var(--danger);
  }
</style>
