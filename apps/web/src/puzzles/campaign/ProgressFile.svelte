<script lang="ts">
  import { download } from '../../ui/download';
  import Icon from '../../ui/Icon.svelte';
  import OpenButton from '../../ui/OpenButton.svelte';
  import { readFile } from '../../ui/read-file';
  import { progress } from './progress';

  const MAX_MEGABYTES = 1;

  let outcome = $state.raw<{ text: string; failed: boolean } | null>(null);

  async function importFrom(file: File) {
    try {
      progress.importText(await readFile(file, MAX_MEGABYTES));
      outcome = { text: `Imported ${file.name}, keeping the better result of each stage.`, failed: false };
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
    {outcome?.text ?? 'Progress is saved in this browser. An import keeps the better result of each stage.'}
  </p>
  <button onclick={() => download('campus-campaign.json', progress.exportText(), 'application/json')}>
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
