<script lang="ts">
  import { decodeText } from '@campus/input';
  import { download } from '../../ui/download';
  import Icon from '../../ui/Icon.svelte';
  import Emblem from './Emblem.svelte';
  import { progress } from './progress.svelte';

  const MAX_MEGABYTES = 1;

  let outcome = $state.raw<{ text: string; failed: boolean } | null>(null);

  async function textOf(file: File): Promise<string> {
    if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`It is larger than ${MAX_MEGABYTES} MB.`);
    if (file.size === 0) throw new Error('It is empty.');
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (text === null) throw new Error('It is not a text file.');
    return text;
  }

  async function importFrom(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      progress.importText(await textOf(file));
      outcome = { text: `Imported ${file.name}, keeping the better result of each stage.`, failed: false };
    } catch (error) {
      outcome = {
        text: `${file.name} was not imported. ${(error as Error).message} Nothing has changed.`,
        failed: true,
      };
    }
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
  }
</script>

<footer class={['panel', { told: outcome }]}>
  <p role="status" class={{ failed: outcome?.failed }}>
    {outcome?.text ?? 'Progress is saved in this browser. An import keeps the better result of each stage.'}
  </p>
  <button onclick={() => download('campus-campaign.json', progress.exportText(), 'application/json')}>
    <Icon name="download" />Export progress
  </button>
  <label class="button">
    <Emblem name="upload" />Import progress
    <input
      class="unseen"
      type="file"
      accept=".json,application/json"
      onchange={(event) => importFrom(event.currentTarget)}
    />
  </label>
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
  label {
    position: relative;

    &:has(:focus-visible) {
      outline: 3px solid #fff;
    }
  }
  button,
  label {
    padding: 0 0.7em;
  }
</style>
