<script lang="ts">
  import type { ProgressStore } from '../storage/progress-store';
  import { download } from './download';
  import Icon from './Icon.svelte';
  import OpenButton from './OpenButton.svelte';
  import { readFile } from './read-file';

  interface Props {
    progress: Pick<ProgressStore<object>, 'name' | 'importText' | 'exportText'>;
    /** What an import keeps. */
    keeps: string;
  }

  const { progress, keeps }: Props = $props();
  const MAX_MEGABYTES = 1;

  let outcome = $state.raw<{ text: string; failed: boolean } | null>(null);

  async function importFrom(file: File) {
    try {
      progress.importText(await readFile(file, MAX_MEGABYTES));
      outcome = { text: `Imported ${file.name}, keeping ${keeps}.`, failed: false };
    } catch (error) {
      outcome = {
        text: `${file.name} was not imported. ${(error as Error).message} Nothing has changed.`,
        failed: true,
      };
    }
  }
</script>

<footer class={['panel', { told: outcome }]}>
  <p role="status" class={{ failed: outcome?.failed }}>
    {outcome?.text ?? `Progress is saved in this browser. An import keeps ${keeps}.`}
  </p>
  <button onclick={() => download(`${progress.name}.json`, progress.exportText(), 'application/json')}>
    <Icon name="download" />Export progress
  </button>
  <OpenButton label="Import progress" onopen={([file]) => importFrom(file!)} />
</footer>

<style>
  footer {
    --control: 36px;
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding: 6px;
    font-size: 14px;
  }
  /* An import scrolls the map to the next stage, and its message must stay in view. */
  .told {
    position: sticky;
    bottom: 0;
  }
  p {
    flex: 1 1 260px;
    padding: 0 8px;
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  .failed {
    color: var(--danger);
  }
  footer > :global(:is(button, label)) {
    padding: 0 0.7em;
  }
</style>
