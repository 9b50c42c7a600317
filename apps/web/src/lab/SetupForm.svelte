<script lang="ts">
  import { grouped } from '@campus/input';
  import { untrack } from 'svelte';
  import Field from '../ui/Field.svelte';
  import Icon from '../ui/Icon.svelte';
  import OpenButton from '../ui/OpenButton.svelte';
  import SeedField from '../ui/SeedField.svelte';
  import Switch from '../ui/Switch.svelte';
  import RuleFields from '../war/RuleFields.svelte';
  import { experiment } from './experiment.svelte';
  import { newForm, readForm, savedForm } from './form';

  const form = $state(structuredClone(savedForm.current) ?? newForm());
  const { batches, errors } = $derived(readForm(form));

  $effect(() => {
    const typed = $state.snapshot(form);
    untrack(() => savedForm.update(() => typed));
  });

  function run(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (batches) void experiment.run(batches);
    else event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }
</script>

<form class="panel" onsubmit={run} novalidate>
  <div class="pair">
    <Field label="Games" bind:value={form.games} error={errors.games} />
    <SeedField bind:seed={form.seed} error={errors.seed} />
  </div>
  <Field
    label="Player 1 holds"
    placeholder="an even share, at random"
    bind:value={form.p1Holds}
    error={errors.p1Holds}
  />
  <RuleFields
    legend={form.isComparing ? 'Rules A' : 'House rules'}
    conflicts={{ players: errors.firstPlayers }}
    bind:texts={form.first}
  />
  <Switch label="Compare with other rules" bind:checked={form.isComparing} />
  {#if form.isComparing}
    <RuleFields legend="Rules B" conflicts={{ players: errors.secondPlayers }} bind:texts={form.second} />
  {/if}
  <Switch label="Look for endless games" help="This can take as long again" bind:checked={form.cycles} />

  <div class="pair">
    <button class="primary"><Icon name="play" />Run</button>
    <button type="button" aria-disabled={!experiment.isRunning} onclick={() => experiment.cancel()}>Cancel</button>
  </div>
  {#if experiment.isRunning}
    <label class="note">
      <progress value={experiment.played} max={experiment.planned}></progress>
      {grouped(experiment.played)} of {grouped(experiment.planned)} games
    </label>
  {/if}
  <p class="note" role="status">{experiment.status}</p>

  <OpenButton label="Open results…" multiple describedBy="file-error" onopen={(files) => experiment.open(files)} />
  <p id="file-error" class="note error" aria-live="polite">{experiment.fileError}</p>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 16px;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--gold);
  }
  .note {
    color: var(--muted);
    font-size: 0.85rem;
    overflow-wrap: anywhere;

    &:empty {
      margin-top: -10px;
    }
  }
  .error {
    color: var(--danger);
  }
</style>
