<script lang="ts">
  interface Props {
    label: string;
    value: string;
    /** Makes it a drop-down list. */
    choices?: readonly string[];
    /** What stands for nothing. In a list it is a choice of its own. */
    placeholder?: string | undefined;
    /** Shown on hover. */
    help?: string;
    disabled?: boolean;
    /** Why the value is refused; it is shown beside the field. */
    error?: string | undefined;
    /** What to know of a value that is not refused; it is shown in the same place. */
    note?: string | undefined;
  }

  let { label, value = $bindable(), choices, placeholder, help, disabled, error, note }: Props = $props();
  const id = $props.id();
  const shared = $derived({
    id,
    disabled,
    title: help,
    'aria-invalid': Boolean(error),
    'aria-describedby': `${id}-error`,
  });
</script>

<div>
  <label class="caption" for={id}>{label}</label>
  {#if choices}
    <select bind:value {...shared}>
      {#if placeholder}<option value="">{placeholder}</option>{/if}
      {#each choices as choice (choice)}<option>{choice}</option>{/each}
    </select>
  {:else}
    <input bind:value {placeholder} autocomplete="off" autocapitalize="off" spellcheck="false" {...shared} />
  {/if}
  <p id="{id}-error" class={['caption', error ? 'error' : 'note']} aria-live="polite">{error ?? note}</p>
</div>

<style>
  .note {
    color: var(--gold);
  }
  :disabled {
    opacity: 0.45;
  }
</style>
