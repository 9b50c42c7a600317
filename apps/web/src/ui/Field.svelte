<script lang="ts">
  interface Props {
    label: string;
    value: string;
    /** Makes it a drop-down list. */
    choices?: readonly string[];
    placeholder?: string;
    /** Why the value is refused; it is shown beside the field. */
    error?: string | undefined;
  }

  let { label, value = $bindable(), choices, placeholder, error }: Props = $props();
  const id = $props.id();
  const status = $derived({ id, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-error` });
</script>

<div>
  <label for={id}>{label}</label>
  {#if choices}
    <select bind:value {...status}>
      {#each choices as choice (choice)}<option>{choice}</option>{/each}
    </select>
  {:else}
    <input bind:value {placeholder} autocomplete="off" autocapitalize="off" spellcheck="false" {...status} />
  {/if}
  <p id="{id}-error" aria-live="polite">{error}</p>
</div>

<style>
  label,
  p {
    display: block;
    color: var(--muted);
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }
  p {
    color: var(--danger);
  }
  [aria-invalid='true'] {
    border-color: var(--danger);
  }
</style>
