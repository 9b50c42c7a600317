<!-- The seed and the attempts, and the command that gives the same figures. -->
<script lang="ts">
  import CopyButton from '../../ui/CopyButton.svelte';
  import Field from '../../ui/Field.svelte';
  import SeedField from '../../ui/SeedField.svelte';
  import { ATTEMPT_COUNTS, setup } from './setup';

  const { command }: { command: string } = $props();
</script>

<div>
  <SeedField placeholder="1" bind:seed={() => setup.typed.seed.trim(), (seed) => setup.update({ seed })} />
  <Field
    label="Attempts"
    choices={ATTEMPT_COUNTS.map(String)}
    bind:value={() => String(setup.current.attempts), (text) => setup.update({ attempts: Number(text) })}
  />
</div>
<p class="caption">The CLI gives the same figures for the exported file. No bot uses a booster.</p>
<code>{command}</code>
<CopyButton label="Copy the command" text={() => command} />

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  code {
    padding: 6px 8px;
    border-radius: 8px;
    background: var(--night);
    font-size: 12px;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
